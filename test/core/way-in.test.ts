import fc from 'fast-check';
import { expect, it } from 'vitest';
import { floodLevelOf } from '../../src/core/flood-index.js';
import { cellAt, FOUR_WAYS, locationOf, neighborsOf } from '../../src/core/grid.js';
import { plainFlood } from '../../src/core/plain-flood.js';
import { sceneOf } from '../../src/core/terrain.js';
import { wayIn } from '../../src/core/way-in.js';
import { floodOf, scenes, tellingHeights, terrainFrom } from '../arbitraries.js';

it('is a connected path from a source, whose highest cell is the height at which the plain flood arrives', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const flood = floodOf(scene);
      const floods = tellingHeights(scene)
        .sort((a, b) => a - b)
        .map((height) => ({ height, flooded: plainFlood(scene, height) }));

      scene.heights.forEach((_, target) => {
        const level = floods.find(({ flooded }) => flooded[target])?.height;
        const way = wayIn(flood, target);
        if (level === undefined) return expect(way).toBeUndefined();

        const cells = [...way.cells];
        const startsAtSea = scene.noDataIsSea && Number.isNaN(scene.heights[cells[0]]);
        const counted = scene.sourceRule === 'always' || startsAtSea ? cells.slice(1) : cells;
        const places = cells.map((cell) => locationOf(scene, cell));
        expect({
          startsAtSource: startsAtSea || scene.sourceCells.includes(cells[0]),
          end: cells.at(-1),
          isConnected: places
            .slice(1)
            .every(({ row, col }, at) => Math.abs(row - places[at].row) + Math.abs(col - places[at].col) === 1),
          highest: Math.max(...counted.map((cell) => scene.heights[cell])) + 0,
          pass: way.passAt < 0 ? -Infinity : scene.heights[cells[way.passAt]] + 0,
        }).toEqual({ startsAtSource: true, end: target, isConnected: true, highest: level + 0, pass: level + 0 });
      });
    }),
  );
});

it('goes the long way round when that is the lower', () => {
  const terrain = terrainFrom([
    [0, 9, -3],
    [1, 4, 2],
  ]);
  expect(wayIn(floodOf(sceneOf(terrain)), 2)).toEqual({ cells: Int32Array.of(0, 3, 4, 5, 2), passAt: 2 });
});

it('floods in order from its source, so it never leaves water that it comes back to', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const flood = floodOf(scene);
      scene.heights.forEach((_, target) => {
        const steps = [...(wayIn(flood, target)?.cells ?? [])].map((cell) => flood.index.stepByCell[cell]);
        expect(steps).toEqual(steps.toSorted((a, b) => a - b));
      });
    }),
  );
});

it('stays in the bay, though the way over the flats is shorter and no higher', () => {
  const terrain = terrainFrom([
    [0, 2, 2, 2],
    [0, 2, 2, 0],
    [0, 0, 0, 0],
  ]);
  expect([...wayIn(floodOf(sceneOf(terrain)), 3).cells]).toEqual([0, 4, 8, 9, 10, 11, 7, 3]);
});

it('crosses the one cell that parts a hollow from the sea, though the way over the plain is shorter', () => {
  const terrain = terrainFrom([
    [-2, 2, 2, 2, -2],
    [-2, 2, 2, 2, -2],
    [-2, -2, 2, 0, -2],
  ]);
  expect([...wayIn(floodOf(sceneOf(terrain)), 4).cells]).toEqual([0, 5, 10, 11, 12, 13, 14, 9, 4]);
});

it('has the fewest sills, level by level from the highest, and then the fewest cells', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const flood = floodOf(scene);
      const { stepByCell, levelByStep } = flood.index;
      // A way's rank is the steps of its sills, the highest first, and then its length.
      const rankOf = (cells) => [
        ...cells
          .filter((cell) => scene.heights[cell] === floodLevelOf(flood.index, cell))
          .map((cell) => stepByCell[cell])
          .reverse(),
        -1,
        // Between a source and a sea of no data, the search takes whichever it meets.
        scene.noDataIsSea && scene.sourceRule === 'reached' ? 0 : cells.length,
      ];
      const isBetter = (a, b) => a.map((value, at) => value - b[at]).find(Boolean) < 0;

      const bestByCell = new Map();
      const offer = (way) => {
        const [end, before] = [way.at(-1), way.at(-2)];
        if (stepByCell[end] >= levelByStep.length || stepByCell[end] < stepByCell[before]) return;
        if (bestByCell.has(end) && !isBetter(rankOf(way), rankOf(bestByCell.get(end)))) return;
        bestByCell.set(end, way);
        waiting.push(way);
      };
      const waiting = [];
      stepByCell.forEach((step, cell) => (step === 0 || scene.sourceCells.includes(cell)) && offer([cell]));
      for (const way of waiting) {
        for (const next of neighborsOf(scene, locationOf(scene, way.at(-1)), FOUR_WAYS))
          offer([...way, cellAt(scene, next)]);
      }
      for (const [target, best] of bestByCell) expect(rankOf([...wayIn(flood, target).cells])).toEqual(rankOf(best));
    }),
    { numRuns: 300 },
  );
});
