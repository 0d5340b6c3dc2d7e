import { expect, it } from 'vitest';
import { looksLikeFloodGrid, readFloodGrid } from '../../src/formats/flood-grid.js';

const SIZE = { rows: 2, cols: 3 };

it.each([
  'true true false\nfalse true false\n',
  '110\r\n010',
  '1,1,0\n\n0,1,0\n\n',
  '1;1;0\r0;1;0',
  'TRUE\tTRUE\tFALSE\nFALSE\tTRUE\tFALSE',
  'truetruefalse\nfalsetruefalse',
  'T T F\nF T F',
  '[[true, true, false], [false, true, false]]',
  '[true, true, false]\n[false, true, false]',
  '{{true, true, false}, {false, true, false}}',
  'array([[ True,  True,\n   False],\n  [False,  True, False]], dtype=bool)',
  '[\n  [1, 1, 0],\n  [0, 1, 0]\n]\n',
  '1.000e+00 1.000e+00 0.000e+00\n0.000e+00 1.000e+00 0.000e+00',
  'Flooded at height 2:\n1 1 0\n0 1 0',
  '1 1 0\n0 1 0\n\nProcess finished with exit code 0\n',
  '2 3\n110\n010',
  '[1, 1, 0, 0, 1, 0]',
])('reads %j', (text) => {
  expect([...readFloodGrid(text, SIZE)]).toEqual([1, 1, 0, 0, 1, 0]);
  expect(looksLikeFloodGrid(text)).toBe(true);
});

it.each([
  ['', 'found none'],
  ['1 1 0\n0 2 0', 'in row 1, but found "2"'],
  ['true true false\nflase true false', 'in row 1, but found "flase"'],
  ['1 1 0\nProcess finished\n0 1 0', 'in row 1, but found "Process"'],
  ['1 1 0\n0 0.1 0', 'in row 1'],
  ['1 1 0\n0 1', 'Row 1 has 2 cells, but row 0 has 3'],
  ['1 0\n1 1\n0 0', 'Rows and columns may be swapped'],
  ['110\n010\n000', 'The grid has 3 rows of 3, but the terrain has 2 rows of 3'],
  ['[[ True ... False]\n [False ... False]]', 'shortened'],
])('refuses %j', (text, message) => {
  expect(() => readFloodGrid(text, SIZE)).toThrow(message);
});

it.each(['local\n1\n1\n1\n0 0\n1\n', '3 4\n1\n0 0\n1 5 1 9\n', 'x,y\n2.5,7\n3,1\n', 'II*\0'])(
  'leaves %j to the terrain readers',
  (text) => {
    expect(looksLikeFloodGrid(text)).toBe(false);
  },
);
