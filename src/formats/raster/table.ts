import { Refusal } from '../../core/refusal.js';
import type { Ground } from '../../core/terrain.js';
import type { Input } from '../files/input.js';
import { WHAT_OPENS } from '../files/other-files.js';
import { checkCellCount } from '../limits.js';
import { countOf } from '../numbers.js';
import { delimiterOf, EMPTY, numberInCell } from '../text/cells.js';
import { lineAt, quote } from '../text/places.js';
import { refuseUnclearCells, tidied, visitRows } from '../text/rows.js';
import type { Raster } from './raster.js';
import { withoutLabels } from './table-labels.js';
import { withoutPadding } from './table-layout.js';
import { roomForCells } from './table-size.js';
import { withTitle } from './title.js';

const WORD = /^[^\d]*\p{L}|\s\p{L}{3}|^[-=_*#]{2,}$/u;

/** A bare grid of heights, as a spreadsheet saves it. */
export function readTable(saved: string, input: Input): Raster {
  const { ground, names, above } = splitTable(saved, input);
  return withTitle<Raster>({ format: 'table', ...withoutLabels(ground, names, input) }, above, input);
}

/** A table's numbers, the text above them, and the cells of that text's last line. */
export function splitTable(saved: string, input: Input): { ground: Ground; above: string; names: string[] } {
  const delimiter = delimiterOf(saved);
  const heights = new Float64Array(roomForCells(saved, delimiter));
  const text = tidied(saved, delimiter);
  const lineStartByRow: number[] = [];
  let title: { cells: string[]; at: number; numbers: number } | undefined;
  let [cols, count] = [0, 0];
  let [hasHeights, hasCommas] = [false, false];

  function takeRow(cells: string[], at: number, hasLoneQuote: boolean): void {
    if (hasLoneQuote && hasHeights) throw new Refusal(`A quotation mark on ${lineAt(text, at)} has no partner.`);
    let [numbers, hasFault] = [0, false];
    for (let col = 0; col < cells.length; col++) {
      const height = numberInCell(cells[col]);
      if (height === undefined) hasFault = true;
      else if (height !== EMPTY) numbers++;
      heights[count + col] = height ?? EMPTY;
    }
    if (hasFault) {
      // A row of heights with a slip in it is no title.
      if (hasHeights || !cells.some((cell) => WORD.test(cell.trim())) || numbers > Math.max(1, cells.length / 2)) {
        throw notAHeight(cells, at);
      }
      title = { cells, at, numbers };
      count = lineStartByRow.length = 0;
      return;
    }
    if (numbers === 0 && title && !hasHeights && title.cells.filter((cell) => cell.trim()).length < cells.length - 1)
      return;
    if (count > 0 && cells.length !== cols) {
      if (numbers === 0) return;
      if (hasHeights) {
        throw new Refusal(
          `The row on ${lineAt(text, at)} has ${countOf(cells.length, 'cell')}, but those above it have ${cols}. ` +
            'Every row needs the same number; leave a cell empty where there is no data.',
        );
      }
      heights.copyWithin(0, count, count + cells.length);
      count = lineStartByRow.length = 0;
    }
    hasHeights ||= numbers > 0;
    hasCommas ||= cells.some((cell) => cell.includes(','));
    lineStartByRow.push(at);
    cols = cells.length;
    count += cols;
  }

  function notAHeight(cells: string[], at: number): Refusal {
    const col = cells.findIndex((cell) => numberInCell(cell) === undefined);
    return new Refusal(
      `Expected a height in cell ${col + 1} of ${lineAt(text, at)}, but found ${quote(cells[col])}. ` +
        (/^\W*\d{1,3}( \d{3})+([.,]\d+)?\s*$/.test(cells[col])
          ? 'Write numbers with no thousands separator.'
          : 'A table must be a bare grid of heights, with no labels or units.'),
    );
  }

  visitRows(text, delimiter, takeRow, input.options.onProgress);

  if (!hasHeights) throw new Refusal(`No row of this table is made of heights, so it is not a terrain. ${WHAT_OPENS}`);
  if (title && title.numbers > 0 && title.cells.length === cols && title.cells.every((cell) => cell.trim())) {
    throw notAHeight(title.cells, title.at);
  }
  refuseUnclearCells(text, lineStartByRow[0], delimiter, hasCommas);
  const whole: Ground = { rows: count / cols, cols, heights: heights.subarray(0, count) };
  const ground = withoutPadding(whole, (row) => lineAt(text, lineStartByRow[row]));
  checkCellCount(ground.rows, ground.cols);
  return { ground, above: text.slice(0, lineStartByRow[0]), names: title?.cells ?? [] };
}
