import { Refusal } from '../../core/refusal.js';
import type { Ground } from '../../core/terrain.js';
import { notUnderstood, Undecided, type Input } from '../files/input.js';
import type { Offer } from '../terrain-file.js';
import { EMPTY } from '../text/cells.js';
import { quote } from '../text/places.js';
import { axisNamed } from './column-names.js';
import { columnOf, rowOf } from './table-layout.js';

const POINT_COLUMN = /^\s*(x|lon|long|longitude|lat|latitude|easting|northing)\s*$/i;
/** So many evenly spaced numbers in a row are no accident. */
const SURE_RUN = 8;
const AS_HEADER: Offer = { label: 'Skip it as a header', options: { firstRow: 'header' }, changesSize: true };
const AS_HEIGHTS: Offer = { label: 'Read it as heights', options: { firstRow: 'heights' }, changesSize: true };

/** Coordinates and the numbers of rows or columns look like heights. `names` is the line above the grid. */
export function withoutLabels(table: Ground, names: string[], input: Input): Ground {
  const { rows, cols, heights } = table;
  const { options, notes } = input;
  doubtPoints(table, names, input);
  if (rows < 2 || cols < 2) return table;
  const [topRow, leftColumn] = [rowOf(table, 0), columnOf(table, 0)];
  const hasNames = names.length === cols && names.slice(1).every((name) => name.trim());
  const isBareCorner = heights[0] === EMPTY && rows > 2 && cols > 2;
  // pandas numbers the rows too, under an empty corner.
  const isIndexed = isBareCorner && isCounting(leftColumn.subarray(1));
  if (options.firstRow === 'header' && !hasNames) {
    notes.push({
      text: `The first row is skipped as a header${isIndexed ? ', and so is the column that numbers the rows' : ''}.`,
      offer: AS_HEIGHTS,
    });
    const rest = heights.subarray(cols);
    return {
      rows: rows - 1,
      cols: cols - Number(isIndexed),
      heights: rest.filter((_, cell) => !isIndexed || cell % cols > 0),
    };
  }

  // A ramp drawn for an exercise counts up too, but so does the line beside it.
  const isNumbering = (line: Float64Array, next: Float64Array) =>
    line.length >= SURE_RUN &&
    isCounting(line) &&
    !isEven(next) &&
    line.every((label, at) => at < 2 || label !== next[at]);
  const hasBoth = isBareCorner && isEven(topRow.subarray(1)) && isEven(leftColumn.subarray(1));
  const isSureHeader = hasBoth ? isIndexed && isCounting(topRow.subarray(1)) : isNumbering(topRow, rowOf(table, 1));
  const inLeft =
    (hasNames && (!names[0].trim() || isCounting(leftColumn))) || isNumbering(leftColumn, columnOf(table, 1));
  const looks = `The first ${hasBoth ? 'row and the first column look' : isSureHeader ? 'row looks' : 'column looks'} like labels, not heights.`;
  if (isSureHeader && !options.firstRow) {
    throw new Undecided({ title: 'Is the first row a header?', message: looks, choices: [AS_HEADER, AS_HEIGHTS] });
  }
  if (!isSureHeader && (hasBoth || inLeft)) throw new Refusal(`${looks} Save the table as a bare grid, without them.`);
  if (areCoordinates(topRow, rowOf(table, 1))) notUnderstood(input, 'The first row, which looks like coordinates,');
  if (areCoordinates(leftColumn, columnOf(table, 1)))
    notUnderstood(input, 'The first column, which looks like coordinates,');
  if (isSureHeader || (topRow[0] === 0 && isCounting(topRow) && !hasNames)) {
    notes.push({
      text: 'The first row counts up, as a header from pandas does. It is read as heights.',
      offer: AS_HEADER,
    });
  }
  return table;
}

/** Scattered points in coordinates of their own show nothing but a table's shape. */
function doubtPoints({ rows, cols }: Ground, names: string[], input: Input): void {
  const isList =
    (cols <= 4 && names.some((name) => POINT_COLUMN.test(name))) || (rows > 100 && (cols === 3 || cols === 4));
  if (isList) {
    throw new Refusal(
      'This looks like a list of points, but it lacks one of x, y and height, or its points do not fill a regular grid. ' +
        'Make a grid of it first, with gdal_grid or QGIS.',
    );
  }
  const axis = cols <= SURE_RUN && names.find((name) => name.trim().length > 1 && axisNamed(name));
  if (axis) notUnderstood(input, `The column ${quote(axis)}, which names a coordinate,`);
  if (cols >= 3 && cols <= SURE_RUN && rows >= 3 * cols) {
    input.notes.push({
      text: `This is read as a map ${cols} cells wide. If it is a list of points, that is wrong: put “x, y, z” above those columns.`,
    });
  }
}

/** Even steps beside uneven heights, and too fine or too large for a ramp that someone drew. The corner may hold anything. */
function areCoordinates(line: Float64Array, next: Float64Array): boolean {
  const labels = line.subarray(1);
  const isOdd = (label: number) => Math.abs(label) > 11_100 || Number(label.toFixed(1)) !== label;
  return (
    line.length >= SURE_RUN &&
    isEven(labels) &&
    !isEven(next.subarray(1)) &&
    labels.some(isOdd) &&
    Math.abs(labels[0] - next[1]) > Math.abs(labels[1] - labels[0])
  );
}

function isCounting(line: Float64Array): boolean {
  return (line[0] === 0 || line[0] === 1) && line.every((label, at) => label === line[0] + at);
}

/** Whether it rises or falls in equal steps, to within the rounding of a printed coordinate. */
function isEven(line: Float64Array): boolean {
  const step = line[1] - line[0];
  return step !== 0 && line.every((value, at) => at === 0 || Math.abs((value - line[at - 1]) / step - 1) < 0.05);
}
