import fc from 'fast-check';
import { expect, it } from 'vitest';
import { islandsAt } from '../../src/core/curve.js';
import { buildFloodIndex, isFloodedAt } from '../../src/core/flood-index.js';
import { labelHoles } from '../../src/core/holes.js';
import { plainFlood } from '../../src/core/plain-flood.js';
import { plainHoles } from '../../src/core/plain-holes.js';
import { plainIslandRoots } from '../../src/core/plain-islands.js';
import { SPREADS } from '../../src/core/plain-spread.js';
import { JOININGS } from '../../src/core/union-find.js';
import { coarser, countWork } from '../../src/features/learn/growth/count-work.js';
import { measureGrowth } from '../../src/features/learn/growth/growth.js';
import { holeGridOf, landOf } from '../../src/features/learn/model/board.js';
import { contrastOf, CONTRASTS } from '../../src/features/learn/model/contrasts.js';
import { ALGORITHMS } from '../../src/features/learn/model/trace.js';
import { trace } from '../../src/features/learn/model/traces.js';
import { variantsOf } from '../../src/features/learn/model/variants.js';
import { boards, drawn, framesOf, plainBoards, terrainBoards } from './boards.js';

it('gives the index’s answers with every variant', () => {
  fc.assert(
    fc.property(terrainBoards, (board) => {
      const index = buildFloodIndex(board);
      const flooded = Uint8Array.from(board.heights, (_, cell) => Number(isFloodedAt(index, board.water, cell)));
      const { count, regionByCell } = labelHoles(holeGridOf(board));
      for (const spread of SPREADS) {
        expect(plainFlood(board, board.water, undefined, spread)).toEqual(flooded);
        expect(plainHoles(holeGridOf(board), undefined, spread)).toEqual({ count, regionByCell });
      }
      const isLand = (cell) => !flooded[cell] && !Number.isNaN(board.heights[cell]);
      for (const joining of JOININGS) {
        expect(plainIslandRoots(board, isLand, undefined, joining)).toHaveLength(islandsAt(index, board.water));
      }
    }),
  );
});

/** As a student would write it, with real recursion and counters of its own. */
function textbookSpread({ rows, cols, heights, sourceCells }, algorithm, spread) {
  const order = new Int32Array(heights.length);
  let [looks, most, marked] = [0, 0, 0];
  const sides = (cell, r = Math.floor(cell / cols), c = cell % cols) =>
    [r > 0 && cell - cols, c < cols - 1 && cell + 1, r < rows - 1 && cell + cols, c > 0 && cell - 1].filter(
      (side) => side !== false,
    );
  const marks = (cell, isOpen = heights[cell] === 0) => (looks++, isOpen && !order[cell] && (order[cell] = ++marked));
  function fill(cell, depth) {
    most = Math.max(most, depth);
    for (const side of sides(cell)) if (marks(side)) fill(side, depth + 1);
  }
  function drain(waiting) {
    while (waiting.length > 0) {
      most = Math.max(most, waiting.length);
      waiting.push(...sides(spread === 'queue' ? waiting.shift() : waiting.pop()).filter((side) => marks(side)));
    }
  }
  for (const start of algorithm === 'flood' ? sourceCells : heights.keys()) {
    if (!marks(start, algorithm === 'flood' || heights[start] === 0)) continue;
    if (spread === 'recursion') fill(start, 1);
    else drain([start]);
  }
  return { work: [looks, most], orderByCell: order };
}

it('counts the looks, the most cells held and the order as a textbook’s code does', () => {
  fc.assert(
    fc.property(
      plainBoards(12),
      fc.constantFrom('flood', 'holes'),
      fc.constantFrom(...SPREADS),
      (board, algorithm, spread) => {
        const { frameAt, lastStep } = trace(algorithm, spread, board);
        expect(frameAt(lastStep)).toMatchObject(textbookSpread(board, algorithm, spread));
      },
    ),
  );
});

it('shows at each step the most cells that any step so far has held', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom('flood', 'holes'), fc.constantFrom(...SPREADS), (board, algorithm, spread) => {
      let [most, looks] = [0, 0];
      for (const { held, line, work } of framesOf(trace(algorithm, spread, board))) {
        if (!['start', 'take', 'return', 'done'].includes(line)) looks++;
        expect(work).toEqual([looks, (most = Math.max(most, held.length))]);
      }
    }),
    { numRuns: 50 },
  );
});

it('counts the hops and the tallest tree as a textbook’s code does, after every union and every find', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(...JOININGS), (board, joining) => {
      const parent = [...board.heights.keys()];
      const size = parent.map(() => 1);
      let hops = 0;
      function find(cell) {
        if (parent[cell] === cell) return cell;
        hops++;
        const root = find(parent[cell]);
        return joining === 'compressed' ? (parent[cell] = root) : root;
      }
      const depthOf = (cell) => (parent[cell] === cell ? 0 : 1 + depthOf(parent[cell]));
      let roots;
      for (const frame of framesOf(trace('islands', joining, board))) {
        if (['finds', 'same', 'shortcut'].includes(frame.line)) roots = [find(frame.cell), find(frame.neighbor)];
        if (frame.line === 'count') find(frame.cell);
        if (['hang', 'smaller', 'tie'].includes(frame.line)) {
          const [lower, upper] = joining === 'plain' || size[roots[0]] < size[roots[1]] ? roots : roots.reverse();
          parent[lower] = upper;
          size[upper] += size[lower];
        }
        const tallest = Math.max(...parent.map((_, cell) => depthOf(cell)));
        expect(`${frame.work} ${frame.parentByCell}`).toBe(`${hops},${tallest} ${parent}`);
      }
    }),
    { numRuns: 100 },
  );
});

it('counts the same without steps as with them', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(...ALGORITHMS), fc.nat(2), (board, algorithm, nth) => {
      const variant = variantsOf(algorithm)[nth];
      expect(countWork(algorithm, variant, board)).toEqual(trace(algorithm, variant, board).work);
    }),
  );
});

// Links name these grids, and the manual gives these figures.
it('makes each contrast’s point on its own grid', () => {
  const works = CONTRASTS.map(({ id, algorithm, variants, board }) => {
    expect(contrastOf(algorithm, variants).id).toBe(id);
    return `${id}: ${variants.map((variant) => trace(algorithm, variant, board).work).join(' ')}`;
  });
  expect(works).toEqual(['snake: 128,1 128,39', 'lake: 189,14 189,21', 'chain: 286,9 78,1', 'knockout: 94,3 75,1']);
});

it('keeps a terrain whole at full scale, and keeps its sources low in a coarser copy', () => {
  fc.assert(
    fc.property(terrainBoards, (board) => {
      expect(landOf({ ...board, ...coarser(board, 1) })).toEqual(landOf(board));
    }),
  );
  expect(coarser(drawn('.###', '####'), 0.5)).toMatchObject({ rows: 1, cols: 2, heights: Float64Array.of(0, 1) });
});

it('grows to the whole terrain, but stops short of a run that would take too long', async () => {
  const scene = drawn(...Array(16).fill('.'.repeat(16)));
  async function sizesWith(count) {
    let all;
    for await (all of measureGrowth(scene, 0, ['queue', 'recursion'], async (...given) => count(...given)));
    return all;
  }
  expect((await sizesWith((variant, board) => countWork('flood', variant, board))).at(-1)).toEqual({
    cells: 256,
    works: [
      [961, 16],
      [961, 256],
    ],
  });
  expect((await sizesWith((_, { heights }) => [1e6 * heights.length ** 2, 0])).map(({ cells }) => cells)).toEqual([
    4, 16, 36,
  ]);
});

it.each([
  [['queue', 'recursion'], 2970 ** 2],
  [['weighted', 'compressed'], 1415 ** 2],
])('runs %s on as much of the course’s largest terrain as is quick', async (variants, cells) => {
  const scene = { ...drawn('.'), rows: 2970, cols: 2970, heights: new Float64Array(2970 ** 2) };
  let all;
  for await (all of measureGrowth(scene, 0, variants, async () => [0, 0]));
  expect(all.at(-1).cells).toBe(cells);
});
