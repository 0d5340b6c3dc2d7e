import type { GridSize } from '../core/grid.js';
import { Refusal } from '../core/refusal.js';
import { countOf, formatCount } from './numbers.js';
import { quote } from './text/places.js';

// A student's flood, as any language prints a grid of truths: by lines, or as nested lists.

const CELL = /true|false|[01]\.0*(?:e\+?0+)?(?![\d.])|[01tf]/gi;
const GAPS = /[\s,;|"'[\](){}]/g;
const NESTED = /[[{(]\s*[[{(]/;
/** As NumPy and Stanford's library shorten a large grid. */
const SHORTENED = /\.\.\.|…/;

const strayIn = (row: string): string => row.replace(CELL, '').replace(GAPS, '');
const isTitle = (line: string): boolean => /\p{L}{2}/u.test(strayIn(line));
/** Such as an IDE's "Process finished with exit code 0". A last row with a slip in it is still a row. */
const isRemark = (line: string): boolean => /^\W*\p{L}{2}/u.test(line) && isTitle(line) && !/true|false/i.test(line);

/** Whether a file's start is such a grid, and no terrain. */
export function looksLikeFloodGrid(start: string): boolean {
  // The end may be cut in the middle of a word.
  const rows = rowsOf(start.replace(/[\w.+]+$/, ''));
  const isTerrain = /^\s*(local|terrain|ncols)\b/i.test(start);
  return !isTerrain && rows.length > 0 && rows.slice(rows.length > 1 ? 1 : 0).every((row) => strayIn(row) === '');
}

function rowsOf(text: string): string[] {
  const start = text.search(NESTED);
  const end = Math.max(...[...']})'].map((closer) => text.lastIndexOf(closer + closer)));
  // Nested lists may wrap a row over several lines, or put every row on one.
  const rows = start < 0 ? text.split(/[\r\n]+/) : text.slice(start, end > start ? end : undefined).split(/[\]})]/);
  const filled = rows.filter((row) => /[^\s,;|"'[\](){}]/.test(row));
  const first = filled.findIndex((row) => !isTitle(row));
  return first < 0 ? [] : filled.slice(first, filled.findLastIndex((row) => !isRemark(row)) + 1);
}

/** 1 for each flooded cell, in row order. Refuses a grid that is not of this size. */
export function readFloodGrid(text: string, size: GridSize): Uint8Array {
  if (SHORTENED.test(text)) {
    throw new Refusal('The grid has “...” in it, so it was shortened when it was printed. Print each row in a loop.');
  }
  const rows = rowsOf(text);
  const isHeader = rows.length === size.rows + 1 && rows[0].match(/\d+/g)?.join() === `${size.rows},${size.cols}`;
  if (isHeader) rows.shift();
  if (rows.length === 0) throw new Refusal('Expected rows of true and false, or of 1 and 0, but found none.');

  const flooded = new Uint8Array(size.rows * size.cols);
  let cells = 0;
  const widths = rows.map((row, at) => {
    const stray = strayIn(row) && row.split(GAPS).find(strayIn);
    if (stray) throw new Refusal(`Expected true, false, 1 or 0 in row ${formatCount(at)}, but found ${quote(stray)}.`);
    const words = row.match(CELL)!;
    for (const [first] of words) flooded[cells++] = Number('1tT'.includes(first));
    return words.length;
  });
  const odd = widths.findIndex((width) => width !== widths[0]);
  if (odd >= 0) {
    throw new Refusal(
      `Row ${formatCount(odd)} has ${countOf(widths[odd], 'cell')}, but row 0 has ${formatCount(widths[0])}.`,
    );
  }
  if (cells === flooded.length && (rows.length === size.rows || rows.length === 1)) return flooded;
  const describe = (count: number, width: number): string => `${countOf(count, 'row')} of ${formatCount(width)}`;
  const advice =
    rows.length === size.cols && widths[0] === size.rows
      ? 'Rows and columns may be swapped.'
      : 'Open the terrain that your program has loaded.';
  throw new Refusal(
    `The grid has ${describe(rows.length, widths[0])}, but the terrain has ${describe(size.rows, size.cols)}. ${advice}`,
  );
}
