import type { GridSize } from '../../core/grid.js';
import { Refusal } from '../../core/refusal.js';
import { uprightAt } from '../../geo/transform.js';
import { notUnderstood, type Input } from '../files/input.js';
import { ESRI_GRID, GEOCLAW_GRID, GRASS_GRID } from '../files/marks.js';
import { parseTypedNumber } from '../numbers.js';
import { GAP_WORD } from '../text/cells.js';
import { SEPARATORS } from '../text/number-scanner.js';
import { lineAt, quote } from '../text/places.js';
import type { Declared } from './raster.js';
import { declaredUnit, unitNamed } from './vertical.js';

/** The header of an ASCII grid in Esri's, GRASS's or GeoClaw's words, or the `.hdr` of a BIL file. */
export interface GridHeader {
  /** By Esri's name for the key. */
  numbers: Partial<Record<string, number>>;
  /** The values of all other keys, by the key in lower case. */
  others: Map<string, string>;
  /** Where it starts, below any title. */
  start: number;
  /** Where the heights start. */
  end: number;
}

// prettier-ignore
const SPELLINGS_BY_KEY = {
  ncols: 'ncols|cols|mx', nrows: 'nrows|rows|my', cellsize: 'cellsize', dx: 'dx|xdim|xcellsize', dy: 'dy|ydim|ycellsize',
  xllcorner: 'xllcorner|west', yllcorner: 'yllcorner|south', east: 'east', north: 'north',
  xllcenter: 'xllcent(?:er|re)|xlower|xll|ulxmap', yllcenter: 'yllcent(?:er|re)|ylower|yll', ulymap: 'ulymap',
  nodata: 'no_?data(?:_?value)?|null(?=\\s*:)', multiplier: 'multiplier',
};
const KEY = `(${Object.values(SPELLINGS_BY_KEY).join('|')})`;
const KEY_THEN_VALUE = new RegExp(`[${SEPARATORS}]*${KEY}[${SEPARATORS}:=]+([^${SEPARATORS}]+(?:,\\d+)?)`, 'iy');
const VALUE_THEN_KEY = new RegExp(`\\s*(\\S+)[ \\t]+(?:([\\d.]\\S*)[ \\t]+)?${KEY}\\b.*`, 'iy');
const OTHER_LINE = new RegExp(
  `[${SEPARATORS}]*(?!(?:${GAP_WORD})(?![^${SEPARATORS}]))([a-z#][\\w#]*)[ \\t,;":=]*(.*)`,
  'iy',
);
const IS_GAP = new RegExp(`^(?:${GAP_WORD})$`, 'i');
/** Comments, statistics and labels, and the parts of a coordinate system that `declaredIn` does without. */
const HARMLESS_KEY =
  /^(#.*|byteorder|type|proj|projection|zone|datum|spheroid|parameters|[xy]shift|(min|max)_?(value|x|y)|variable|bandname|version|creat(ed|or)|month|[zxy]?units)$/;
const HEAD_LENGTH = 8192;

/** `from` is for a header that can have no title. */
export function readGridHeader(text: string, from?: number): GridHeader {
  const head = text.slice(0, HEAD_LENGTH);
  const isValueFirst = GEOCLAW_GRID.test(head);
  const firstKey = [isValueFirst ? GEOCLAW_GRID : ESRI_GRID, GRASS_GRID]
    .map((key) => head.search(key))
    .find((at) => at >= 0);
  const start = from ?? firstKey ?? 0;
  const header: GridHeader = { numbers: {}, others: new Map(), start, end: start };

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = header.end;
    const match = pattern.exec(head);
    if (match) header.end = pattern.lastIndex;
    return match;
  }

  function set(name: string, typed: string): void {
    const [key] = Object.entries(SPELLINGS_BY_KEY).find(([, all]) => new RegExp(`^(${all})\\b`, 'i').test(`${name}:`))!;
    const place = lineAt(head, header.end - 1);
    const value = IS_GAP.test(typed) ? NaN : numberIn(typed, key.startsWith('n') && key !== 'north');
    if (value === undefined) throw new Refusal(`Expected a number for ${name} on ${place}, but found ${quote(typed)}.`);
    if (key in header.numbers) throw givenTwice(name);
    header.numbers[key] = value;
  }

  function setOther(name: string, value: string): void {
    const key = name.toLowerCase();
    if (!key.startsWith('#') && (header.others.get(key) ?? value) !== value) throw givenTwice(name);
    header.others.set(key, value);
  }

  const givenTwice = (name: string): Refusal =>
    new Refusal(`The header gives ${name} a second time, on ${lineAt(head, header.end - 1)}.`);

  for (let match; ;) {
    if (isValueFirst && (match = take(VALUE_THEN_KEY))) {
      set(match[2] ? 'dx' : match[3], match[1]);
      if (match[2]) set('dy', match[2]);
    } else if ((match = take(KEY_THEN_VALUE))) set(match[1], match[2]);
    else if ((match = take(OTHER_LINE))) setOther(match[1], match[2].trim());
    else return header;
  }
}

/** GRASS writes degrees as 53:30:15N, and Fortran an exponent with a d. */
function numberIn(typed: string, mayBeThousands: boolean): number | undefined {
  const angle = /^(\d+)(?::(\d+))?(?::([\d.]+))?([nesw])$/i.exec(typed);
  if (!angle) return parseTypedNumber((mayBeThousands ? typed : typed.replace(',', '.')).replace(/d/i, 'e'));
  const [, degrees, minutes = 0, seconds = 0, side] = angle;
  return (Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600) * (/[sw]/i.test(side) ? -1 : 1);
}

/** `what` names the header in a refusal. */
export function sizeIn({ numbers }: GridHeader, what: string): GridSize {
  const [rows, cols] = ['nrows', 'ncols'].map((key) => {
    const count = numbers[key];
    if (count === undefined) throw new Refusal(`${what} has no ${key}.`);
    if (Number.isInteger(count) && count > 0) return count;
    throw new Refusal(`The header's ${key} must be a whole number of at least 1, not ${count}.`);
  });
  return { rows, cols };
}

/** What a header says beside the size. `ownKeys` are those that the caller reads. */
export function declaredIn(
  { numbers, others }: GridHeader,
  { rows, cols }: GridSize,
  input: Input,
  ownKeys?: RegExp,
): Declared {
  for (const key of others.keys()) {
    if (!HARMLESS_KEY.test(key) && !ownKeys?.test(key)) notUnderstood(input, `The header’s key ${quote(key)}`);
  }
  const { cellsize, dx, dy, xllcorner = NaN, yllcorner = NaN, xllcenter, yllcenter, ulymap, nodata } = numbers;
  const cellWidth = cellsize ?? dx ?? ((numbers.east ?? NaN) - xllcorner) / cols;
  const cellHeight = cellsize ?? dy ?? ((numbers.north ?? NaN) - yllcorner) / rows;
  if (cellWidth < 0 || cellHeight < 0) notUnderstood(input, 'The header’s negative cell size');
  const west = xllcenter === undefined ? xllcorner : xllcenter - cellWidth / 2;
  const south = yllcenter === undefined ? yllcorner : yllcenter - cellHeight / 2;
  const north = ulymap === undefined ? south + rows * cellHeight : ulymap + cellHeight / 2;
  // With no projection beside it, "units" could be those of the heights.
  const units = others.get('xunits') ?? others.get('units');
  const isOfHeights = !others.has('projection') && !others.has('zunits') && !others.has('xunits');
  const isInDegrees = /^(dd|deg)/i.test(units ?? '');
  return {
    transform: uprightAt(west, north, cellWidth, cellHeight),
    coordinateUnit: isInDegrees ? 'degrees' : isOfHeights ? undefined : unitNamed(units),
    unit: declaredUnit(isOfHeights && !isInDegrees ? units : others.get('zunits'), input),
    noData: nodata === undefined ? undefined : [nodata],
    scale: numbers.multiplier,
  };
}
