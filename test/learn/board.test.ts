import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainFlood } from '../../src/core/plain-flood.js';
import { MAX_PACKED_LENGTH, readLink, writeLink } from '../../src/formats/link/share-link.js';
import { resizedBoard, withSourcesToggled } from '../../src/features/learn/model/board-edits.js';
import { boardFromTerrain, partToTake } from '../../src/features/learn/model/board-part.js';
import { packBoard, readLearnLink, unpackBoard, writeLearnLink } from '../../src/features/learn/model/link.js';
import { traceOf, tracesOf } from '../../src/features/learn/model/traces.js';
import { boards, drawn, lesson, terrainBoards } from './boards.js';

function cut(whole, part) {
  const flooded = plainFlood(whole, whole.water);
  const board = boardFromTerrain('Coast', whole, whole.water, part, (cell) => flooded[cell] === 1);
  const inWhole = (cell) => (part.row + Math.floor(cell / part.cols)) * whole.cols + part.col + (cell % part.cols);
  return { board, floodedInWhole: Uint8Array.from(board.heights, (_, cell) => flooded[inWhole(cell)]) };
}

it('floods a part just as the whole floods there', () => {
  fc.assert(
    fc.property(terrainBoards, fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat()), (whole, [a, b, c, d]) => {
      const [row, col] = [a % whole.rows, b % whole.cols];
      const part = { row, col, rows: 1 + (c % (whole.rows - row)), cols: 1 + (d % (whole.cols - col)) };
      const { board, floodedInWhole } = cut(whole, part);
      if (board.note?.includes('No water comes in')) expect(floodedInWhole).not.toContain(1);
      else expect(plainFlood(board, board.water)).toEqual(floodedInWhole);
    }),
  );
});

it('says what it did about a part with no source', () => {
  const noteOf = (part) => cut(lesson('walled-basin', 2), part).board.note.replaceAll('\u00a0', ' ');
  expect(noteOf({ row: 0, col: 2, rows: 3, cols: 4 })).toBe(
    '3 rows and 4 columns, where (0, 0) is row 0, column 2 of the whole. Added 1 source where water comes in at 2 m.',
  );
  expect(noteOf({ row: 4, col: 7, rows: 3, cols: 3 })).toContain(
    'No water comes in at 2 m, so its lowest cell, (1, 1), was made a source.',
  );
});

it('takes a small grid whole, a small view as it is, and of a large view the middle or what is about the selected cell', () => {
  const large = { rows: 500, cols: 500 };
  const [small, wide] = [
    { row: 5, col: 6, rows: 7, cols: 8 },
    { row: 100, col: 100, rows: 40, cols: 200 },
  ];
  expect(partToTake({ rows: 64, cols: 20 }, small)).toEqual({ row: 0, col: 0, rows: 64, cols: 20 });
  expect(partToTake(large, small, { row: 5, col: 6 })).toEqual(small);
  expect(partToTake(large, wide, { row: 0, col: 0 })).toEqual({ row: 100, col: 168, rows: 40, cols: 64 });
  expect(partToTake(large, wide, { row: 100, col: 299 })).toEqual({ row: 100, col: 236, rows: 40, cols: 64 });
});

it('takes the nearest coast where no cell is selected, and the middle where there is none', () => {
  const whole = { row: 0, col: 0, rows: 64, cols: 640 };
  const isWet = (cell) => cell % 640 < 200;
  expect(partToTake(whole, whole, undefined, isWet)).toMatchObject({ col: 168 });
  expect(partToTake(whole, whole, { row: 0, col: 500 }, isWet)).toMatchObject({ col: 468 });
  expect(partToTake(whole, whole, undefined, () => false)).toMatchObject({ col: 288 });
});

it('keeps the sources in their places through a resize, and drops those that fall off', () => {
  const board = withSourcesToggled(drawn('.#.', '#..'), [4, 5]);
  expect(resizedBoard(board, { rows: 3, cols: 2 }, 0)).toMatchObject({
    heights: Float64Array.of(0, 1, 1, 0, 0, 0),
    sourceCells: Int32Array.of(0, 3),
  });
});

const throughAddress = (link) =>
  readLearnLink(readLink(writeLink({ view: 'learn', extras: writeLearnLink(link) })).extras);

it('carries any grid through a link', () => {
  fc.assert(
    fc.property(boards, (board) => {
      const place = {
        algorithm: 'holes',
        variants: ['stack', 'queue'],
        step: 3,
        isPredicting: true,
        isProjecting: true,
      };
      expect(throughAddress({ ...place, board })).toEqual({
        ...place,
        board: {
          ...board,

          water: board.water + 0,
          noDataIsSea: Boolean(board.noDataIsSea),
        },
      });
    }),
  );
});

it('has room in a link for 64 × 64 heights of any digits, all of them sources', () => {
  let seed = 1 + Math.abs(fc.readConfigureGlobal().seed);
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const heights = new Float64Array(4096).map(() => (random() + random() / 2 ** 31 - 0.5) * 10 ** (random() * 8 - 4));
  const board = {
    ...drawn('.'),
    rows: 64,
    cols: 64,
    heights,
    sourceCells: Int32Array.from(heights.keys()),
    isPlain: false,
  };
  const link = { algorithm: 'flood', variants: ['queue'], board, step: 0 };
  for (const value of Object.values(writeLearnLink(link))) expect(value.length).toBeLessThanOrEqual(MAX_PACKED_LENGTH);
  expect(throughAddress(link).board).toMatchObject({ heights, sourceCells: board.sourceCells });
});

it('opens a link of the first format', () => {
  const link = readLearnLink(
    readLink(
      '#/learn?learn.algorithm=islands&learn.step=6&learn.grid=5u82k9q1YqySzJSVWyUnJUSClKLM9TSC_KTFHSUSrKLy9WsjLSUUrOzwEyjHWUyhNLUouUrAyAcqVgHYk55YmVxUC1BTmJmXlKViVFpam1XPYfGFAAIT4DIwA&v=1',
    ).extras,
  );
  expect(link.board).toMatchObject({ title: 'A drawn grid', rows: 2, cols: 3, isPlain: true });
  expect(traceOf(link).frameAt(link.step).sentence).toBe(
    'Size 1 is less than 2, so root 2 hangs under root 0, whose size is now 3.',
  );
});

it('opens a link that names two variants and a contrast’s grid, and refuses variants that are not the algorithm’s', () => {
  const fields = { algorithm: 'flood', with: 'queue,recursion', step: '100', projector: '1', example: 'snake' };
  const link = readLearnLink(fields);
  expect(writeLearnLink(link)).toEqual(fields);
  expect(tracesOf(link).map(({ frameAt }) => frameAt(link.step).sentence.replaceAll('\u00a0', ' '))).toEqual([
    'To the west, (4, 1) is flooded already, so skip it.',
    '(6, 5) has no more sides to try, so its call returns to (6, 6).',
  ]);
  for (const variants of ['plain', 'queue,', 'queue,stack,recursion']) {
    expect(() => readLearnLink({ ...fields, with: variants })).toThrow('variants');
  }
});

const SOUND = { ...drawn('.#'), isPlain: false };

it.each([
  { cols: 0 },
  { cols: 3 },
  { cols: '2' },
  { rows: 65, heights: Array(130).fill(0) },
  { heights: [0, Infinity] },
  { heights: [0, 2], isPlain: true },
  { sourceCells: [2] },
  { water: null },
  { sourceRule: 'never' },
  { title: [] },
  { note: {} },
])('refuses damaged grid %#', (damage) => {
  expect(unpackBoard(packBoard(SOUND)).rows).toBe(1);
  const packed = packBoard({ ...SOUND, ...damage });
  expect(() => unpackBoard(packed)).toThrow('This is not a grid.');
});
