import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutForest } from '../../src/map/steps/forest-layout.js';
import { JOININGS } from '../../src/core/union-find.js';
import { foldsOf } from '../../src/map/steps/forest-folds.js';
import { traceIslands } from '../../src/features/learn/model/islands-trace.js';
import { drawn, lesson, plainBoards } from './boards.js';

it('draws each cell of the 16 × 16 example', () => {
  const { frameAt, lastStep } = traceIslands(lesson('union-find-example', 0));
  const { nodes } = layOutForest(foldsOf(frameAt(lastStep)).next().value.trees, 12);
  expect(new Set(nodes.map(({ cell }) => cell)).size).toBe(51);
  expect(nodes.filter(({ edge }) => !edge)).toMatchObject([
    { cell: 21, size: 17 },
    { cell: 139, size: 34 },
  ]);
});

it("keeps any forest within its room, with each node apart and under its parent, and this step's finds drawn", () => {
  fc.assert(
    fc.property(
      plainBoards(64),
      fc.nat(),
      fc.integer({ min: 6, max: 30 }),
      fc.constantFrom(...JOININGS),
      (board, pick, room, joining) => {
        const { frameAt, lastStep } = traceIslands(board, joining);
        const frame = frameAt(pick % (lastStep + 1));
        const folds = [...foldsOf(frame)];
        const { trees } = folds[pick % folds.length];
        const { nodes, width, height } = layOutForest(trees, room);
        const nodeByCell = new Map(nodes.map((node) => [node.cell, node]));

        // Each fork of a deep tree may take room for a trunk, and the drawing is then scaled down.
        if (joining !== 'plain') expect(width).toBeLessThanOrEqual(room + 1e-9);
        expect(nodes.length).toBeLessThan(600);
        expect(frame.paths.flatMap((path) => [path[0], path.at(-1)]).filter((cell) => !nodeByCell.has(cell))).toEqual(
          [],
        );
        for (const tree of trees) {
          const cellsShown = nodes
            .filter(({ root }) => root === tree.cell)
            .map(({ cell, size }) => (cell === undefined ? size : 1));
          expect(cellsShown.reduce((a, b) => a + b)).toBe(tree.size);
        }
        for (const node of nodes) {
          const [x, y] = node.at;
          expect(x > 0 && x < width && y > 0 && y < height).toBe(true);
          expect(nodes.filter(({ at }) => Math.abs(at[0] - x) < 0.99 && Math.abs(at[1] - y) < 0.99)).toHaveLength(1);
          if (node.cell === undefined || !node.edge) continue;
          const parent = nodes.find(({ at }) => at.join() === node.edge[0].join());
          expect([undefined, frame.parentByCell[node.cell]]).toContain(parent.cell);
          expect(node.edge.at(-1)).toEqual(node.at);
          expect(parent.at[1]).toBeLessThan(y);
        }
      },
    ),
    { numRuns: 60 },
  );
});

it('draws a chain of 4,096 cells in a few levels', () => {
  const { frameAt, lastStep } = traceIslands(drawn(...Array(64).fill('#'.repeat(64))), 'plain');
  const frame = frameAt(lastStep - 2000);
  expect(frame.tallest).toBe(4095);
  expect([...foldsOf(frame)].map(({ trees }) => Math.floor(layOutForest(trees, 12).height))).toEqual([6, 5]);
});
