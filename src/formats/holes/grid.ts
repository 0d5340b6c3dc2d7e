import type { HoleGrid } from '../../core/hole-grid.js';
import { labelHoles } from '../../core/holes.js';
import { Refusal } from '../../core/refusal.js';
import { GAP, readHead, withoutCount, type Head } from './head.js';
import { checkByteCount, checkCellCount, MAX_CELLS } from '../limits.js';
import { countOf, formatCount } from '../numbers.js';
import { naming } from '../refusals.js';
import { lineAt, quote } from '../text/places.js';
import { decodeText } from '../text/decode.js';

const [NEWLINE, RETURN, BLANK, COMMA, ZERO, ONE] = Array.from('\n\r ,01', (character) => character.charCodeAt(0));

/** The number of holes in the text of a `grid.txt`. Throws an error that names the line if it is not one. */
export function countHoles(text: string): number {
  if (typeof text !== 'string') throw new TypeError("countHoles takes a file's text, as a string.");
  return labelHoles(parseHoleGrid(text)).count;
}

/** As `parseHoleGrid`, from bytes. A refusal starts with the file's name. */
export async function readHoleGrid(name: string, bytes: Uint8Array): Promise<HoleGrid> {
  checkByteCount(name, bytes.length);
  return naming(name, async () => parseHoleGrid(decodeText(bytes)));
}

export function parseHoleGrid(saved: string): HoleGrid {
  const text = withoutCount(saved);
  const head = readHead(text);
  const { header } = head;
  if (header) checkCellCount(header.rows, header.cols);
  const isSpace = new Uint8Array(Math.min(header ? header.rows * header.cols : MAX_CELLS, text.length - head.end));
  let rows = 0;
  let cols = header?.cols;
  let cells = 0;
  let lastRowAt = head.end;

  for (let at = head.end; at < text.length; at++) {
    const rowAt = at;
    const cellsBefore = cells;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      // A typed array ignores what is written past its end, and the checks below then refuse the grid.
      if (code === ZERO || code === ONE) isSpace[cells++] = ONE - code;
      else if (code === NEWLINE || code === RETURN) break;
      else if (code !== BLANK && code !== COMMA && !GAP.test(text[at])) throw strayRefusal(text, head, rowAt, at);
    }
    const width = cells - cellsBefore;
    if (width === 0) continue;
    cols ??= width;
    if (width !== cols) throw widthRefusal(text, head, rowAt, width, cols);
    if (cells > MAX_CELLS) throw tooLargeRefusal(text, rowAt);
    rows++;
    lastRowAt = rowAt;
  }

  if (header && header.rows !== rows) {
    const found =
      rows === 0 ? 'none follow' : `the grid has ${formatCount(rows)}, ending on ${lineAt(text, lastRowAt)}`;
    throw new Refusal(
      `The header on ${lineAt(text, header.at)} promises ${countOf(header.rows, 'row')}, but ${found}.`,
    );
  }
  if (rows === 0 || !cols) {
    throw new Refusal(`Expected rows of 0s and 1s, but ${text.trim() ? 'found none' : 'it is empty'}.`);
  }
  return { rows, cols, isSpace: cells < isSpace.length ? isSpace.slice(0, cells) : isSpace };
}

function strayRefusal(text: string, head: Head, rowAt: number, at: number): Refusal {
  const stray = String.fromCodePoint(text.codePointAt(at)!);
  const advice = /[\0\ufffd]/.test(stray) ? ' Save the file as plain text in UTF-8.' : '';
  if (rowAt === head.end && !head.header) {
    const [line] = text.slice(rowAt, at + 100).split(/[\r\n]/, 1);
    return new Refusal(
      `Expected the rows and columns, such as "8 10", or a row of 0s and 1s on ${lineAt(text, at)}, ` +
        `but found ${quote(stray)} in ${quote(line)}.${advice}`,
    );
  }
  const place = `${lineAt(text, at)}, at character ${formatCount(at - rowAt + 1)}`;
  return new Refusal(`Expected 0 or 1 on ${place}, but found ${quote(stray)}.${advice}`);
}

function widthRefusal(text: string, { header, end }: Head, rowAt: number, width: number, cols: number): Refusal {
  const expected = header
    ? `the header on ${lineAt(text, header.colsAt)} promises ${countOf(cols, 'column')}`
    : `the first row, on ${lineAt(text, end)}, has ${formatCount(cols)}`;
  const advice = rowAt === end && width === header?.rows ? ' A header gives the rows first, then the columns.' : '';
  return new Refusal(`The row on ${lineAt(text, rowAt)} has ${countOf(width, 'cell')}, but ${expected}.${advice}`);
}

function tooLargeRefusal(text: string, rowAt: number): Refusal {
  return new Refusal(`The grid passes the limit of ${MAX_CELLS / 1e6} million cells on ${lineAt(text, rowAt)}.`);
}

/** The rows of 0s and 1s, each with its line end. */
export function writeRows({ rows, cols, isSpace }: HoleGrid): string {
  const bytes = new Uint8Array(rows * (cols + 1));
  for (let row = 0, cell = 0, at = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) bytes[at++] = ONE - isSpace[cell++];
    bytes[at++] = NEWLINE;
  }
  return decodeText(bytes);
}

/** The text of a `grid.txt`. */
export function writeHoleGrid(grid: HoleGrid): string {
  return `${grid.rows} ${grid.cols}\n${writeRows(grid)}`;
}
