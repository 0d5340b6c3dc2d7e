import fc from 'fast-check';
import { expect, it } from 'vitest';
import { locationOf } from '../../src/core/grid.js';
import { plainFlood } from '../../src/core/plain-flood.js';
import { plainHoles } from '../../src/core/plain-holes.js';
import { plainIslandRoots } from '../../src/core/plain-islands.js';
import { WeightedQuickUnionUF } from '../../src/core/union-find.js';
import { holeGridOf, landOf } from '../../src/features/learn/model/board.js';
import { traceFlood } from '../../src/features/learn/model/flood-trace.js';
import { traceHoles } from '../../src/features/learn/model/holes-trace.js';
import { pathToRoot } from '../../src/map/steps/forest.js';
import { traceIslands } from '../../src/features/learn/model/islands-trace.js';
import { ALGORITHMS } from '../../src/features/learn/model/trace.js';
import { variantsOf } from '../../src/features/learn/model/variants.js';
import { SPREADS } from '../../src/core/plain-spread.js';
import { trace } from '../../src/features/learn/model/traces.js';
import { boards, drawn, framesOf, lesson } from './boards.js';

const lastFrame = ({ frameAt, lastStep }) => frameAt(lastStep);
const sentencesOf = (trace) => framesOf(trace).map(({ sentence }) => sentence.replaceAll('\u00a0', ' '));

it('ends each run with the result of its algorithm', () => {
  fc.assert(
    fc.property(boards, (board) => {
      expect(lastFrame(traceFlood(board))).toMatchObject({ held: [] });
      expect(Uint8Array.from(lastFrame(traceFlood(board)).orderByCell, Math.sign)).toEqual(
        plainFlood(board, board.water),
      );
      const { count, regionByCell } = plainHoles(holeGridOf(board));
      expect(lastFrame(traceHoles(board))).toMatchObject({ count, holeByCell: regionByCell, held: [] });
      const isLand = landOf(board);
      expect(lastFrame(traceIslands(board)).roots).toEqual(plainIslandRoots(board, (cell) => isLand[cell] === 1));
    }),
  );
});

it("shows at every step the forest that the course's class has after the same unions", () => {
  fc.assert(
    fc.property(boards, (board) => {
      const course = new WeightedQuickUnionUF(board.rows, board.cols);
      const at = (cell) => locationOf(board, cell);
      const cells = [...board.heights.keys()];
      for (const { line, cell, neighbor, parentByCell, sizeByCell } of framesOf(traceIslands(board))) {
        if (line === 'tie' || line === 'smaller') course.union(at(cell), at(neighbor));
        const shown = cells.map((each) => [at(pathToRoot(parentByCell, each).at(-1)), sizeByCell[each]]);
        expect(JSON.stringify(shown)).toBe(
          JSON.stringify(cells.map((each) => [course.find(at(each)), course.getSize(at(each))])),
        );
      }
    }),
    { numRuns: 40 },
  );
});

it('shows at every step the queue, the stack or the calls that the sentences so far have told of', () => {
  fc.assert(
    fc.property(
      boards,
      fc.constantFrom(traceFlood, traceHoles),
      fc.constantFrom(...SPREADS),
      (board, trace, spread) => {
        const held = [];
        for (const frame of framesOf(trace(board, spread))) {
          if (frame.line === 'take' || frame.line === 'return') {
            expect(spread === 'queue' ? held.shift() : held.pop()).toBe(frame.cell);
          } else if (/joins the queue|on the stack|call of its own|starts hole/.test(frame.sentence)) {
            held.push(frame.neighbor ?? frame.cell);
          }
          expect(frame.held.join()).toBe(held.join());
        }
      },
    ),
    { numRuns: 60 },
  );
});

it('gives every step a line of pseudocode and one sentence, and every variant as many steps', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(...ALGORITHMS), (board, algorithm) => {
      const traces = variantsOf(algorithm).map((variant) => trace(algorithm, variant, board));
      expect(new Set(traces.map(({ lastStep }) => lastStep)).size).toBe(1);
      for (const each of traces) {
        const isSound = ({ line, sentence }) =>
          line in each.pseudocode && /\.$/.test(sentence) && !/undefined|NaN|\. /.test(sentence);
        expect(framesOf(each).filter((frame) => !isSound(frame))).toEqual([]);
      }
    }),
    { numRuns: 100 },
  );
});

it("ends the course's example with the roots 21 and 139", () => {
  const { roots, sizeByCell, sentence } = lastFrame(traceIslands(lesson('union-find-example', 0)));
  expect(roots).toEqual([21, 139]);
  expect([sizeByCell[21], sizeByCell[139]]).toEqual([17, 34]);
  expect(sentence).toBe('The roots are 21 and 139, so there are 2 islands.');
});

// Links hold step numbers, so the three runs below must keep their steps and their order.
it('tells a flood with each comparison', () => {
  const board = { ...drawn('....'), heights: Float64Array.of(5, 2, 2.5, -1), water: 2, isPlain: false };
  expect(sentencesOf(traceFlood(board))).toEqual([
    'The water is at 2 m, and will spread from 1 source.',
    'The source (0, 0) floods whatever its height (5 m), and joins the queue.',
    'Take (0, 0) from the front of the queue; its north, south and west are off the grid.',
    'To the east, (0, 1) floods and joins the queue, as 2 m ≤ 2 m.',
    'Take (0, 1) from the front of the queue; its north and south are off the grid.',
    'To the east, (0, 2) stays dry, as 2.5 m > 2 m.',
    'To the west, (0, 0) is flooded already, so skip it.',
    'The queue is empty, with 2 cells flooded and 2 cells dry, 1 of them low but out of the water’s reach.',
  ]);
  expect(sentencesOf(traceFlood({ ...board, sourceRule: 'reached' }))[1]).toBe(
    'The source (0, 0) stays dry, as 5 m > 2 m.',
  );
});

it('tells each find and union, and then the count', () => {
  expect(sentencesOf(traceIslands(drawn('#.#', '.#.')))).toEqual([
    'Each cell starts as its own parent, and its number is row × 3 + column.',
    'Visit cell 0 at (0, 0), which has 1 land neighbour; its north and west are off the grid.',
    'In union(0, 4), find(0) gives root 0, of size 1, and find(4) gives root 4, of size 1.',
    'The sizes tie at 1, so the neighbour’s root 4 hangs under root 0, whose size is now 2.',
    'Visit cell 2 at (0, 2), which has 1 land neighbour; its north and east are off the grid.',
    'In union(2, 4), find(2) gives root 2, of size 1, and find(4) gives root 0, of size 2.',
    'Size 1 is less than 2, so root 2 hangs under root 0, whose size is now 3.',
    'Visit cell 4 at (1, 1), which has 2 land neighbours; its south is off the grid.',
    'In union(4, 0), both finds lead to root 0, in 1 hop, so nothing is joined.',
    'In union(4, 2), both finds lead to root 0, in 2 hops, so nothing is joined.',
    'find(0) takes 0 hops to root 0, which is new: island 1.',
    'find(2) takes 1 hop to root 0, which is counted already.',
    'find(4) takes 1 hop to root 0, which is counted already.',
    'The only root is 0, so there is 1 island.',
  ]);
});

it('tells the scan, and the flood of each hole', () => {
  expect(sentencesOf(traceHoles(drawn('#', '.', '.')))).toEqual([
    'The scan starts at the top left and looks for a space.',
    '(0, 0) is solid, so the scan moves on.',
    '(1, 0) is a space with no number, so it starts hole 1.',
    'Take (1, 0) from the front of the queue; its east and west are off the grid.',
    'To the north, (0, 0) is solid, so skip it.',
    'To the south, (2, 0) is a new space of hole 1, so it joins the queue.',
    'Take (2, 0) from the front of the queue; its east, south and west are off the grid.',
    'To the north, (1, 0) is in hole 1 already, so skip it.',
    '(2, 0) is in hole 1 already, so the scan moves on.',
    'The scan is over, and it found 1 hole.',
  ]);
});

it('tells of each call and each return', () => {
  expect(sentencesOf(traceFlood(drawn('..'), 'recursion')).slice(1)).toEqual([
    'The source (0, 0) floods, and gets a call of its own; its north, south and west are off the grid.',
    'To the east, (0, 1) is water, so it floods and gets a call of its own; its north, east and south are off the grid.',
    'To the west, (0, 0) is flooded already, so skip it.',
    '(0, 1) has no more sides to try, so its call returns to (0, 0).',
    '(0, 0) has no more sides to try, so its call returns.',
    'Every call has returned, with 2 cells flooded and 0 cells dry.',
  ]);
});

it('takes a lake on a drawn grid for water, though no source reaches it', () => {
  expect([...landOf(drawn('.###', '.#.#', '.###'))].join('')).toBe('011101010111');
});
