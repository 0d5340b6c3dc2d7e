import { Refusal } from '../../core/refusal.js';
import { uprightAt } from '../../geo/transform.js';
import { notUnderstood, textOf, Undecided, type Input } from '../files/input.js';
import { checkCellCount, MAX_CELLS } from '../limits.js';
import { countOf, formatCount } from '../numbers.js';
import { EMPTY, numberInCell } from '../text/cells.js';
import { lineAt, quote } from '../text/places.js';
import { refuseUnclearCells, tidied, visitRows } from '../text/rows.js';
import { regularGridOf } from './regular-grid.js';
import { chooseColumns } from './points-columns.js';
import { pointListOf, type PointList } from './points-layout.js';
import type { Raster } from './raster.js';
import { withTitle } from './title.js';

/** An XYZ file: a line for each point. Points that fill a regular grid are that grid. */
export function readPoints(input: Input): Raster {
  const list = pointListOf(input)!;
  doubtThousands(list, input);
  const valuesIn = columnReader(input, list);
  const { columns, ...named } = chooseColumns(list, valuesIn, input);
  const declared = withTitle(named, list.above.map((cells) => cells.join(list.delimiter)).join('\n'), input);
  return { ...gridOfPoints(valuesIn(columns), input), ...declared };
}

/** 400,000 is split in two when commas part the cells too, and so is 400 000 when spaces do. */
function doubtThousands({ delimiter, numeric }: PointList, input: Input): void {
  const pattern = new RegExp(`(?<=^(?:[\\d.-]+[${delimiter}]){0,3}-?)[1-9]\\d{0,2}[${delimiter}]0\\d\\d(?!\\d)`, 'm');
  const split = /[, ]/.test(delimiter) && numeric.length > 3 && pattern.exec(input.head);
  if (!split) return;
  const found = `${quote(split[0])} on ${lineAt(input.head, split.index)}`;
  notUnderstood(input, `${found}, which may be two cells or have a thousands separator,`);
}

export function gridOfPoints([xs, ys, zs]: Float64Array[], input: Input): Raster {
  const grid = regularGridOf(xs, ys);
  const list = `This is a list of points (x, y, height), ${formatCount(xs.length)} in all`;
  if (!grid || grid.across.count < 2 || grid.up.count < 2) {
    throw new Refusal(
      `${list}, that do not fill a regular grid, one to a cell. Make a grid of it first, with gdal_grid or QGIS.`,
    );
  }
  const { across, up, cellOf } = grid;
  const [rows, cols] = [up.count, across.count];
  checkCellCount(rows, cols);
  if (xs.length < rows * cols) {
    const missing = `${formatCount(rows * cols - xs.length)} of its ${formatCount(rows)} × ${formatCount(cols)} cells`;
    if (!input.options.missingPoints) {
      throw new Undecided({
        title: 'Open a grid with points missing?',
        message: `${list}. They lie on a regular grid, but leave ${missing} empty. It may be a tile at a border, or an unfinished download.`,
        choices: [{ label: 'Open it with gaps', options: { missingPoints: 'no-data' } }],
      });
    }
    input.notes.push({ text: `The file has no point for ${missing}, so those have no data.` });
  }
  const heights = new Float64Array(rows * cols).fill(NaN);
  for (let point = 0; point < xs.length; point++) heights[cellOf(xs[point], ys[point])] = zs[point];
  const north = up.first - up.step / 2 + rows * up.step;
  return {
    format: 'xyz',
    rows,
    cols,
    heights,
    transform: uprightAt(across.first - across.step / 2, north, across.step, up.step),
  };
}

/** Reads whole columns. They must be x, y and height, unless `isLenient`, which gives NaN for whatever is no number. */
export type ColumnReader = (columns: number[], isLenient?: boolean) => Float64Array[];

export function columnReader(input: Input, { delimiter, above, rows }: PointList): ColumnReader {
  const { bytes, options } = input;
  const width = Math.max(rows[0].length, ...above.map(({ length }) => (delimiter === ' ' ? 0 : length)));
  const text = tidied(textOf(bytes), delimiter);
  let room = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) if (text[at + 1] !== '\n') room++;
  if (room > MAX_CELLS + above.length + 1) {
    throw new Refusal(`This list has too many points. The limit is ${MAX_CELLS / 1e6} million.`);
  }
  return (columns, isLenient) => {
    const values = columns.map(() => new Float64Array(room));
    let [skipped, count, firstAt, hasCommas, widerAt] = [0, 0, 0, false, -1];
    const visit = (cells: string[], at: number) => {
      if (skipped++ < above.length || cells.every((cell) => !cell.trim())) return;
      if (count === 0) firstAt = at;
      if (widerAt < 0 && cells.length > width && Number.isFinite(numberInCell(cells[width]))) widerAt = at;
      columns.forEach((col, index) => {
        const number = col < cells.length ? numberInCell(cells[col]) : undefined;
        if (!isLenient && (number === undefined || (index < 2 && !Number.isFinite(number)))) {
          const found = col < cells.length ? quote(cells[col]) : `only ${countOf(cells.length, 'cell')}`;
          throw new Refusal(
            `In this list of points, expected a number in cell ${col + 1} of ${lineAt(text, at)}, but found ${found}.`,
          );
        }
        values[index][count] = number === EMPTY ? NaN : (number ?? NaN);
        hasCommas ||= cells[col]?.includes(',');
      });
      count++;
    };
    visitRows(text, delimiter, visit, isLenient ? undefined : options.onProgress);
    if (!isLenient) refuseUnclearCells(text, firstAt, delimiter, hasCommas);
    if (!isLenient && widerAt >= 0) {
      notUnderstood(input, `The extra number on ${lineAt(text, widerAt)}, which may come of a thousands separator,`);
    }
    return values.map((column) => column.subarray(0, count));
  };
}
