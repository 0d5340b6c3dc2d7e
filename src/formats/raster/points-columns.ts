import { Refusal } from '../../core/refusal.js';
import { notUnderstood, Undecided, type Input } from '../files/input.js';
import { quote } from '../text/places.js';
import { axisNamed, heightNamed, isDepthNamed, isInDegrees, unitInName } from './column-names.js';
import { headerOf, type PointList } from './points-layout.js';
import type { ColumnReader } from './points.js';
import type { Declared } from './raster.js';
import { declaredUnit, unitNamed } from './vertical.js';

/** The names that R, QGIS and spreadsheets make up. */
const NO_NAME = /^\W*((v|x|var|field|col|column|unnamed)\W?_?\d+|[a-d]|\d*)\W*$/i;
/** A second header row may give a coordinate's unit or its type, or underline its name. */
const UNDER_A_COORDINATE = /^\W*(deg|°|float|double|real|int|$)/i;
const UNDER_A_HEIGHT = /^(float|double|real|int|$)/i;
/** A word in brackets, unless it has the capitals or digits of a datum's name. */
const BRACKETED_UNIT = /[([]([a-z][^\d)\]]*)[)\]]/;

/** Which columns hold x, y and the height, and what their names say. It asks where it cannot tell. */
export function chooseColumns(list: PointList, read: ColumnReader, input: Input): Declared & { columns: number[] } {
  const { numeric, rows } = list;
  const { names = [], below = [], axes } = headerOf(list) ?? {};
  const columns = input.options.columns?.map((number) => number - 1) ?? findColumns();
  const missing = columns.find((col) => !numeric.includes(col));
  if (missing !== undefined) throw new Refusal(`Column ${missing + 1} of this list of points holds no numbers.`);

  const [x, , z] = columns;
  const declared: Declared = {
    unit: unitInName(names[z] ?? '') ?? declaredUnit(BRACKETED_UNIT.exec(names[z] ?? '')?.[1], input),
    isNamedDepth: isDepthNamed(names[z] ?? ''),
    coordinateUnit: isInDegrees(names[x] ?? '') ? 'degrees' : unitInName(names[x] ?? ''),
  };
  for (const cells of below) {
    const [underX = '', , underZ = ''] = columns.map((col) => cells[col]?.replace(/^\W+|\W+$/g, ''));
    if (unitNamed(underX) || UNDER_A_COORDINATE.test(underX)) {
      declared.coordinateUnit ??= unitNamed(underX);
      if (!UNDER_A_HEIGHT.test(underZ)) declared.unit = declaredUnit(underZ, input);
    } else notUnderstood(input, `The header row ${quote(cells.join(list.delimiter))}`);
  }
  const unitColumn = names.find((name) => /^((z|vertical|elev\w*|height|depth)[ _]?)?units?$/i.test(name));
  if (unitColumn && !input.options.unit) notUnderstood(input, `The column ${quote(unitColumn)}`);
  return { columns, ...declared };

  function findColumns(): number[] {
    const hasId = !axes && numeric.length > 3 && isId(read([numeric[0]], true)[0]);
    const [first, second] = axes ?? numeric.slice(Number(hasId));
    if (!axes && [first, second].some((col) => !NO_NAME.test(names[col] ?? ''))) {
      notUnderstood(input, `The header ${quote(names.join(list.delimiter))}, which names no x and y,`);
    }
    const rest = numeric.filter((col) => col !== first && col !== second && !axisNamed(names[col] ?? ''));
    const later = rest.filter((col) => col > Math.max(first, second));
    const named = (how: string) => rest.filter((col) => heightNamed(names[col] ?? '') === how);
    const byName = [named('surely'), named('perhaps')].find(({ length }) => length > 0);
    // ERDDAP puts the one depth that a layer lies at before the coordinates, and the layer's values after them.
    const isLevel = (col: number) => col < Math.min(first, second) && rows.every((row) => row[col] === rows[0][col]);
    const candidates = byName?.every(isLevel)
      ? [...byName, ...later]
      : (byName ?? withoutCodes(later.length > 0 ? later : rest));
    if (candidates.length === 0) throw new Refusal('This list of points has coordinates, but no column of heights.');
    if (candidates.length === 1)
      return axes ? [first, second, candidates[0]] : inLikelyOrder(first, second, candidates[0]);
    throw new Undecided({
      title: 'Which column holds the heights?',
      message: `In this list of points, columns ${candidates.map((col) => col + 1).join(', ')} could each be the height.`,
      choices: candidates.map((col) => ({
        label: `Use column ${col + 1} (${names[col] ? quote(names[col]) : `first value ${rows[0][col]}`})`,
        options: { columns: (axes ? [first, second, col] : inLikelyOrder(first, second, col)).map((each) => each + 1) },
      })),
    });
  }

  /** After the first, a column that never changes is no height. Nor are whole numbers after fractions: a class or a colour. */
  function withoutCodes(candidates: number[]): number[] {
    if (candidates.length < 2) return candidates;
    const values = read(candidates, true);
    const hasFractions = values.map((column) => column.some((value) => value % 1));
    const changes = (column: Float64Array) => column.some((value) => !Object.is(value, column[0]));
    return candidates.filter((_, at) => at === 0 || (changes(values[at]) && (hasFractions[at] || !hasFractions[0])));
  }

  /** With no names, x comes first, unless the second could be a longitude and no latitude. */
  function inLikelyOrder(first: number, second: number, height: number): number[] {
    const [a, b] = [first, second].map((col) => Math.max(...rows.map((row) => Math.abs(row[col] || 0))));
    const areDegrees = a <= 360 && b <= 360 && rows.some((row) => (row[first]! * 2) % 1);
    const isSwapped = areDegrees && a <= 90 && b > 90;
    const order = isSwapped ? [second, first, height] : [first, second, height];
    // A northing has seven digits in most systems, and an easting six.
    if ((areDegrees && a <= 90) || (a > 1e6 && b < 1e6)) {
      input.notes.push({
        text: `The columns have no names, so column ${order[0] + 1} is taken for x (east) and column ${order[1] + 1} for y (north).`,
        offer: {
          label: 'Swap them',
          options: { columns: [order[1] + 1, order[0] + 1, height + 1] },
          changesSize: true,
        },
      });
    }
    return order;
  }
}

/** In a grid, each x comes again in every row. */
export function isId(values: Float64Array): boolean {
  return values.toSorted().every((value, at, sorted) => value !== sorted[at - 1]);
}
