import { START_LENGTH, type Start } from '../files/input.js';
import { TERRAIN_NAME } from '../files/read-text.js';
import { addsUpAsTerrain } from '../terrain/header.js';
import { delimiterOf, EMPTY, numberInCell } from '../text/cells.js';
import { rowsIn } from '../text/rows.js';
import { axisNamed } from './column-names.js';
import { isEarthly } from './earthly.js';
import { regularGridOf } from './regular-grid.js';

/** The start of a table of numbers that may be a list of points. */
export interface PointList {
  delimiter: string;
  /** The cells of the lines above the first point. */
  above: string[][];
  rows: (number | undefined)[][];
  /** The columns that hold numbers. */
  numeric: number[];
}

/** Any more, and the columns are more likely a map's. A spreadsheet's letters reach X and Y too. */
const MOST_COLUMNS = 12;

/** A number, or a word for no data, such as NaN. */
const isValue = (number: number | undefined): boolean => number !== undefined && number !== EMPTY;

/** Tells a list of points from a narrow table of heights: by its columns' names, their numbers, or its own name. */
export function pointListOf(start: Start): PointList | undefined {
  const list = sampleOf(start);
  return list && (headerOf(list)?.axes ? list : asUnnamedList(list, start.name));
}

export function sampleOf({ name, head, isWhole }: Start): PointList | undefined {
  if (TERRAIN_NAME.test(name)) return undefined;
  const delimiter = delimiterOf(head);
  const lines = rowsIn(head.slice(0, START_LENGTH), delimiter, isWhole);
  const countIn = (cells: string[]) => cells.map(numberInCell).filter(isValue).length;
  let titles = lines.findIndex(
    (cells) =>
      countIn(cells) >= 2 &&
      countIn(cells) >= countIn(lines.at(-1)!) - 1 &&
      (countIn(cells) > 2 || countIn(cells) === cells.filter((cell) => cell.trim()).length),
  );
  if (titles < 0) return undefined;
  // A first point with a slip in its height is no title: the reader must come to it, and say so.
  const first = lines[titles];
  const isPoint = (cells: string[]) =>
    cells.length === first.length && countIn(cells) >= Math.max(countIn(first) - 1, 2);
  while (titles > 0 && isPoint(lines[titles - 1])) titles--;
  const rows = lines
    .slice(titles)
    .filter((cells) => countIn(cells) > 0)
    .map((cells) => cells.map(numberInCell));
  const numeric = [...rows[0].keys()].filter((col) => rows.some((row) => isValue(row[col])));
  return numeric.length < 3 ? undefined : { delimiter, above: lines.slice(0, titles), rows, numeric };
}

export function asUnnamedList(list: PointList, name: string): PointList | undefined {
  const { above, rows, numeric } = list;
  if (numeric.length > MOST_COLUMNS || addsUpAsTerrain(rows.flat().filter(Number.isFinite) as number[]))
    return undefined;
  if (holdsPoints(rows, numeric)) return list;
  // pandas numbers the columns.
  const hasNames = rows.length > 1 && rows[0].filter(Number.isFinite).every((number, col) => number === col);
  const rest = hasNames ? { ...list, above: [...above, []], rows: rows.slice(1) } : list;
  return (hasNames && holdsPoints(rest.rows, numeric)) || /\.xyz(\.txt)?$/i.test(name) ? rest : undefined;
}

/** The row that names the columns, the rows between it and the points, and the columns of x and y if it names both. */
export function headerOf(list: PointList): { names: string[]; below: string[][]; axes?: number[] } | undefined {
  const lines = list.above.filter((cells) => cells.some((cell) => cell.trim())).map((cells) => namesIn(cells, list));
  const numeric = list.numeric.slice(0, MOST_COLUMNS);
  const headers = lines.map((names, at) => {
    const axes = ['x', 'y'].flatMap((axis) => numeric.find((col) => axisNamed(names[col] ?? '') === axis) ?? []);
    return { names, below: lines.slice(at + 1), axes: axes.length === 2 ? axes : undefined };
  });
  const isUnits = ({ names, axes }: (typeof headers)[0]) => axes && /^deg/i.test(names[axes[0]]);
  return (
    headers.findLast((header) => header.axes && !isUnits(header)) ??
    headers.findLast(isUnits) ??
    headers.find(
      ({ names }, at) =>
        at >= headers.length - 2 && names.length === list.rows[0].length && numeric.every((col) => names[col]),
    )
  );
}

function namesIn(cells: string[], { delimiter, rows }: PointList): string[] {
  // Between spaces, "# x (m) y (m)" is two names.
  const parted =
    delimiter === ' '
      ? cells
          .join(' ')
          .replace(/^\W+ /, '')
          .split(/ (?![([])/)
      : cells;
  const names = parted.map((cell) => cell.replace(/^[#/%!\s]+/, '').trim());
  // R names no column for the numbers of its rows.
  const isIndexed = names.length === rows[0].length - 1 && rows.every((row, at) => row[0] === at + 1);
  return isIndexed ? ['', ...names] : names;
}

/** Whether the first two columns are coordinates, or the two after an id. */
function holdsPoints(rows: (number | undefined)[][], numeric: number[]): boolean {
  // The last line may be cut off, which the reader will say.
  const whole = rows.filter((row, at) => at < rows.length - 1 || row.length >= rows[0].length);
  const columns = numeric.slice(0, 4).map((col) => whole.map((row) => row[col] ?? NaN));
  if (columns.flat().every((number) => number === 0 || number === 1)) return false;
  return [0, 1].some((at) => at + 2 < columns.length && areCoordinates(columns[at], columns[at + 1], columns[at + 2]));
}

function areCoordinates(xs: number[], ys: number[], zs: number[]): boolean {
  const count = xs.length;
  const grid = regularGridOf(xs, ys);
  if (grid) {
    const { across, up } = grid;
    const filled = count / (across.count * up.count);
    // One long row of points may be all that the start of a file shows.
    if (Math.min(across.count, up.count) > 1 ? filled === 1 || (count >= 30 && filled >= 0.5) : count > 500)
      return true;
  }
  const [x, y] = [xs, ys].map((values) => ({ least: Math.min(...values), most: Math.max(...values) }));
  const spreads = [x, y].map(({ least, most }) => most - least);
  const isFar = ({ least, most }: typeof x) => least > 11_100 || most < -32_768;
  const isHeight = zs.filter((z) => isEarthly(z, z)).length > count / 2;
  if (isHeight && isFar(y) && (isFar(x) || y.least > 100_000)) return true;
  // Longitudes and latitudes: two narrow bands of fractions, far apart.
  const gap = Math.max(x.least - y.most, y.least - x.most);
  const hasDigits = (digits: number) =>
    [xs, ys].every((values) => values.some((value) => Number(value.toFixed(digits)) !== value));
  return (
    Math.max(-x.least, x.most, -y.least, y.most) <= 360 &&
    Math.min(...spreads) > 0 &&
    gap > 2 * Math.max(...spreads) &&
    (count >= 8 ? hasDigits(0) : count >= 3 && hasDigits(2))
  );
}
