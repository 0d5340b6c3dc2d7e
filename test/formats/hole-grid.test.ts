import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EXAMPLE_GRID } from '../../src/formats/holes/example.js';
import { parseHoleGrid, writeHoleGrid, writeRows } from '../../src/formats/holes/grid.js';
import { looksLikeHoleGrid } from '../../src/formats/holes/head.js';
import { countHoles, parseTerrain } from '../../src/index.js';
import { gridOf, holeGrids, spiralGrid } from '../hole-grids.js';

const ROWS = EXAMPLE_GRID.trim().split('\n').slice(1);
const BODY = ROWS.join('\n');
const spaced = (text, gap) => text.replace(/(?<=\w)(?=\w)/g, gap);
const withRow = (at, row) => ROWS.with(at, row).join('\n');

describe('a grid as people save it', () => {
  it.each(
    Object.entries({
      'a comma in the header': `8,10\n${BODY}`,
      'a times sign in the header': `8 x 10\n${BODY}`,
      'a byte-order mark, CRLF and blank lines': `\ufeff8, 10\r\n\r\n${ROWS.join(' \r\n\r\n')}\r\n`,
      'the rows and the columns on two lines': `8\r\n10\r\n${BODY}`,
      'CR alone': EXAMPLE_GRID.replaceAll('\n', '\r'),
      'no header': BODY,
      spaces: `8 10\n${spaced(BODY, ' ')}`,
      'no-break spaces and no header': spaced(BODY, '\u00a0'),
      'digits in fives and no header': BODY.replace(/^\d{5}/gm, '$& '),
      "a spreadsheet's commas": `8,10,,,,,,,,\n${spaced(BODY, ',')}\n,,,,,,,,,\n`,
      'a title': `My grid 2\n=====\n\n${EXAMPLE_GRID}`,
    }),
  )('reads the same with %s', (_, text) => {
    expect(parseHoleGrid(text)).toEqual(gridOf(...ROWS));
    expect(countHoles(text)).toBe(4);
    expect(looksLikeHoleGrid(text)).toBe(true);
  });

  it('reads back at any size, with a header or without, spaced or not', () => {
    fc.assert(
      fc.property(holeGrids, fc.boolean(), fc.constantFrom('', ' ', ',', '\t'), (grid, hasHeader, gap) => {
        const header = hasHeader ? `${grid.rows} ${grid.cols}\n` : '';
        expect(parseHoleGrid(header + spaced(writeRows(grid), gap))).toEqual(grid);
        expect(parseHoleGrid(writeHoleGrid(grid))).toEqual(grid);
        expect(looksLikeHoleGrid(writeHoleGrid(grid))).toBe(true);
      }),
      { numRuns: 500 },
    );
  });

  it('tells a header on two lines from two rows', () => {
    expect(parseHoleGrid('3\n3\n111\n101\n111')).toEqual(gridOf('111', '101', '111'));
    expect(parseHoleGrid('2\n1\n1\n0')).toEqual(gridOf('1', '0'));
    expect(parseHoleGrid('1\n10\n1111100000')).toEqual(gridOf('1111100000'));
    expect(parseHoleGrid('1\n1\n0')).toEqual(gridOf('1', '1', '0'));
    expect(() => parseHoleGrid('3\n4\n111\n101\n111')).toThrow('the header on line 2 promises 4 columns');
    expect(() => parseHoleGrid('111\n121\n111')).toThrow('Expected 0 or 1 on line 2');
  });

  it('tells a header of 0s and 1s from a row', () => {
    expect(parseHoleGrid('1 1\n0')).toEqual(gridOf('0'));
    expect(parseHoleGrid('1 1\n0 1')).toEqual(gridOf('11', '01'));
    expect(() => parseHoleGrid('10 10\n1111\n1001')).toThrow('the header on line 1 promises 10 columns');
  });
});

it('reads the assignment’s own output as its grid', () => {
  const output = `Programming Fundamentals\nNAME: Ada\nPROGRAMMING ASSIGNMENT 3\n\n${BODY}\n\nNumber of holes is 4\n`;
  expect(parseHoleGrid(output)).toEqual(parseHoleGrid(EXAMPLE_GRID));
  expect(looksLikeHoleGrid(output)).toBe(true);
});

describe('a grid with a slip', () => {
  it.each([
    [`8 10\n${withRow(2, '10111')}`, 'The row on line 4 has 5 cells, but the header on line 1 promises 10 columns.'],
    [withRow(0, '111111111'), 'The row on line 2 has 10 cells, but the first row, on line 1, has 9.'],
    [`8 10\n${withRow(2, '1O11111111')}`, 'Expected 0 or 1 on line 4, at character 2, but found "O".'],
    [`8 10\n${spaced(withRow(2, '1211111111'), ' ')}`, 'on line 4, at character 3, but found "2".'],
    [`8 10\n${spaced(withRow(0, '111111111'), ' ')}`, 'The row on line 2 has 9 cells'],
    [withRow(0, 'llOOllOOll'), 'on line 1, but found "l"'],
    [withRow(0, '11xx111111'), 'on line 1, but found "x"'],
    [withRow(0, 'xx11111111'), 'on line 1, but found "x"'],
    [`8\n${BODY}`, 'Expected the rows and columns, such as "8 10", or a row of 0s and 1s on line 1'],
    [`12 10\n${BODY}`, 'The header on line 1 promises 12 rows, but the grid has 8, ending on line 9.'],
    [`7 10\n${BODY}`, 'promises 7 rows, but the grid has 8'],
    [`10 8\n${BODY}`, 'A header gives the rows first, then the columns.'],
    [`0 0\n${BODY}`, 'promises 0 columns'],
    ['3 3\n111\n10\n111', 'The row on line 3 has 2 cells'],
    [`6000 6000\n${BODY}`, 'The limit is 25 million cells.'],
  ])('is known for a grid, and refused with its place (%#)', (text, message) => {
    expect(() => parseHoleGrid(text)).toThrow(message);
    expect(looksLikeHoleGrid(text)).toBe(true);
  });

  it.each([
    ['', 'it is empty'],
    ['Dear diary', 'found none'],
    ['8 10', 'promises 8 rows, but none follow'],
  ])('refuses %j, which has no rows', (text, message) => {
    expect(() => countHoles(text)).toThrow(message);
    expect(looksLikeHoleGrid(text)).toBe(false);
  });

  it('holds a grid with no header to the limit', () => {
    expect(() => parseHoleGrid(`${'1'.repeat(5000)}\n`.repeat(5001))).toThrow('25 million cells on line 5,001');
  });
});

describe('telling a grid from other files', () => {
  it('knows a grid whose rows are longer than what is judged', () => {
    expect(looksLikeHoleGrid(`2 9000\n${'10'.repeat(4500)}\n`)).toBe(true);
    expect(looksLikeHoleGrid(`2 9000\n${'1 0 '.repeat(4500)}\n`)).toBe(true);
    expect(looksLikeHoleGrid(spaced(writeRows(spiralGrid(1500)).slice(0, 9000), ' '))).toBe(true);
  });

  it("says no to the gallery's terrains and to tables of heights", () => {
    const names = readdirSync('public/terrains').filter((name) => name.endsWith('.terrain'));
    const terrains = names.map((name) => readFileSync(`public/terrains/${name}`, 'utf8'));
    const tables = ['10,11,0\n1,100,1', '0.1,1.0\n1.1,0.0', '1,2,3\n4,5,6', 'ncols 2\nnrows 2\ncellsize 1\n0 1\n1 0'];
    expect([...terrains, ...tables].filter(looksLikeHoleGrid)).toEqual([]);
  });

  it('says no to a terrain whose heights are all 0 or 1, however its header is laid out', () => {
    const side = fc.constantFrom(1, 2, 3, 5, 10, 11, 100, 101);
    const gaps = fc.array(fc.constantFrom(' ', '\n'), { minLength: 4, maxLength: 4 });
    const keyword = fc.constantFrom('', 'local\n', 'Bay\nterrain ');
    fc.assert(
      fc.property(keyword, side, side, fc.nat(2), gaps, (keyword, rows, cols, sources, [a, b, c, d]) => {
        const header = `${keyword}${rows}${a}${cols}${b}${sources}${`${c}0${d}0`.repeat(sources)}\n`;
        const text = header + `${Array.from({ length: cols }, (_, col) => col % 2).join(' ')}\n`.repeat(rows);
        expect(parseTerrain(text).rows).toBe(rows);
        expect(looksLikeHoleGrid(text)).toBe(false);
      }),
      { numRuns: 1000 },
    );
  });
});
