import { COURSES, type Course } from '../../core/assignments/list.js';
import type { LiveEdit } from '../../core/edits.js';
import { isChosen, WHOLE_MAP, type Framing } from '../../core/framing.js';
import type { GridLocation } from '../../core/grid.js';
import { readRecipe, writeRecipe, type Recipe } from '../../core/random-terrain/recipe.js';
import { Refusal } from '../../core/refusal.js';
import type { ReliefView } from '../../core/relief-view.js';
import type { NoDataIsSea, SourceRule } from '../../core/terrain.js';
import { readWindow, writeWindow, type PlaceWindow } from '../../geo/place-window.js';
import { fingerprint } from '../fingerprint.js';
import { formatCount } from '../numbers.js';
import { packEdits, unpackEdits } from './packed-edits.js';
import { unpack } from './packing.js';
import type { ReadOptions } from '../terrain-file.js';
import { printable } from '../text/places.js';

export const VIEWS = ['flood', 'holes', 'learn', 'check'] as const;
export type View = (typeof VIEWS)[number];

export const LAYERS = ['change', 'islands'] as const;
export type Layer = (typeof LAYERS)[number];

/** A part of the Earth, and what it is called. */
export interface PlaceOrigin {
  kind: 'place';
  window: PlaceWindow;
  town: string;
}

/** Where a terrain's heights come from. A file's key is its fingerprint. */
export type Origin =
  | { kind: 'gallery'; id: string }
  | { kind: 'blank'; rows: number; cols: number; height: number }
  | ({ kind: 'random' } & Recipe)
  | PlaceOrigin
  | { kind: 'file'; key: string; name: string };

export interface LinkedTerrain {
  origin: Origin;
  /** A small file itself, packed. */
  packedFile?: string;
  reading: ReadOptions;
  noDataIsSea: NoDataIsSea;
  /** `omitted` where they were too many for a link. */
  edits: LiveEdit[] | 'omitted';
  height: number;
  future: number;
  cell?: GridLocation;
  sourceRule?: SourceRule;
  framing: Framing;
  layers: Layer[];
  relief?: ReliefView;
}

export interface ShareLink {
  view: View;
  course?: Course;
  terrain?: LinkedTerrain;
  /** What the view itself adds, such as its grid. */
  extras: Record<string, string>;
}

const VERSION = '1';
/** Of the readers that a link's file was read with. A link that names none was made with the first. */
const EDITION = '3';
const RELIEF_PARTS = ['turn', 'tilt', 'stretch', 'x', 'y', 'zoom'] as const;
export const MAX_LINK_LENGTH = 64_000;
/** For each of the file, the edits and a view's grid, so that all three fit. */
export const MAX_PACKED_LENGTH = 20_000;

/** The part of an address from `#` on, which a browser sends to no server. */
export function writeLink({ view, course, terrain, extras }: ShareLink): string {
  const fields = {
    course,
    ...(terrain && terrainFields(terrain)),
    ...Object.fromEntries(Object.entries(extras).map(([name, value]) => [`${view}.${name}`, value])),
    // Last, so that a link which was cut short anywhere is known for that.
    v: VERSION,
  };
  const present = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  return `#/${view}?${new URLSearchParams(present).toString().replaceAll('%2C', ',')}`;
}

/** Undefined if they are too many for a link. */
function packEditsForLink(edits: LiveEdit[]): string | undefined {
  const packed = packEdits(edits);
  return packed && packed.length <= MAX_PACKED_LENGTH ? packed : undefined;
}

function terrainFields(terrain: LinkedTerrain): Record<string, string | undefined> {
  const { origin, reading, edits, cell, framing, relief } = terrain;
  return {
    ...(origin.kind === 'gallery' && { gallery: origin.id }),
    ...(origin.kind === 'blank' && { blank: [origin.rows, origin.cols, origin.height].join() }),
    ...(origin.kind === 'random' && { random: writeRecipe(origin) }),
    ...(origin.kind === 'place' && { name: origin.town, place: writeWindow(origin.window) }),
    ...(origin.kind === 'file' && { name: origin.name, file: origin.key }),
    height: String(terrain.height),
    future: String(terrain.future),
    cell: cell && [cell.col, cell.row].join(),
    rule: terrain.sourceRule,
    frame: isChosen(framing) ? [framing.x, framing.y, framing.zoom].map((n) => Number(n.toFixed(6))).join() : undefined,
    aspect: framing.aspect?.toFixed(4),
    layers: terrain.layers.join(),
    '3d': relief && RELIEF_PARTS.map((part) => Number(relief[part].toFixed(4))).join(),
    png: reading.png,
    unit: reading.unit,
    grey: reading.greyRange?.join(),
    table: reading.table,
    values: reading.values,
    first: reading.firstRow,
    missing: reading.missingPoints,
    columns: reading.columns?.join(),
    variable: reading.variable,
    unknown: reading.unknown,
    edition: origin.kind === 'file' ? String(reading.edition ?? EDITION) : undefined,
    earlier: reading.isEarlier && '1',
    nodata: terrain.noDataIsSea === true ? 'sea' : terrain.noDataIsSea || undefined,
    edits: edits === 'omitted' ? edits : edits.length > 0 ? (packEditsForLink(edits) ?? 'omitted') : undefined,
    bytes: terrain.packedFile,
  };
}

const damaged = (why: string): Refusal =>
  new Refusal(`This link is damaged: ${why}. Ask for it again, and copy all of it.`);

export function readLink(hash: string): ShareLink {
  if (hash.length > MAX_LINK_LENGTH) {
    throw new Refusal(
      `This link is too long: it has ${formatCount(hash.length)} characters, and the limit is ${formatCount(MAX_LINK_LENGTH)}.`,
    );
  }
  // A mail or chat program may take the punctuation after a link into it.
  const [, path, query] = /^#?\/?([^?]*)\??(.*?)[.,;:!)\]]{0,3}$/s.exec(hash)!;
  const view = VIEWS.find((name) => name === (path || 'flood'));
  if (!view) throw damaged('it names no view of this app');
  if (!query) return { view, extras: {} };

  const fields = new URLSearchParams(query);
  const version = fields.get('v');
  if (!version) throw damaged('its end is missing');
  if (!/^\d+$/.test(version)) throw damaged('something was added to its end');
  if (version !== VERSION) {
    throw new Refusal(`This link is in format ${version}, from a newer Rising Tides. Update the app to open it.`);
  }
  const extras = [...fields].filter(([name]) => name.startsWith(`${view}.`));
  const terrain = readTerrain(fields);
  return {
    view,
    course: readCourse(fields, view, terrain),
    terrain,
    extras: Object.fromEntries(extras.map(([name, value]) => [name.slice(view.length + 1), value])),
  };
}

/** Links from before the course setting gave Check a rule of its own. Where they gave no rule, they meant Rutgers'. */
function readCourse(fields: URLSearchParams, view: View, terrain?: LinkedTerrain): Course | undefined {
  if (fields.has('course')) {
    const course = COURSES.find((each) => each === fields.get('course'));
    if (course) return course;
    throw damaged('its “course” cannot be read');
  }
  const checkRule = view === 'check' ? fields.get('check.rule') : null;
  if (checkRule === 'reached') return 'stanford';
  if (checkRule && checkRule !== 'always') throw damaged('its rule cannot be read');
  return checkRule || (terrain && (view === 'check' || !terrain.sourceRule)) ? 'rutgers' : undefined;
}

function readTerrain(fields: URLSearchParams): LinkedTerrain | undefined {
  function read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    try {
      return fields.has(name) ? parse(fields.get(name)!) : undefined;
    } catch {
      throw damaged(`its “${name}” cannot be read`);
    }
  }

  const nameOr = (usual: string): string => printable(fields.get('name') || usual);
  const origin =
    read<Origin>('gallery', (id) => ({ kind: 'gallery', id })) ??
    read<Origin>('file', (key) => ({ kind: 'file', key, name: nameOr('Shared terrain') })) ??
    read<Origin>('place', (text) => ({ kind: 'place', window: sound(readWindow(text)), town: nameOr('A place') })) ??
    read<Origin>('random', (text) => ({ kind: 'random', ...sound(readRecipe(text)) })) ??
    read<Origin>('blank', (text) => {
      const [rows, cols, height] = numbers(text, 3);
      return { kind: 'blank', rows: whole(rows, 1), cols: whole(cols, 1), height };
    });
  if (!origin) return undefined;
  const edition = origin.kind === 'file' ? (read('edition', oneOf(['1', '2', EDITION])) ?? '1') : EDITION;

  return {
    origin,
    packedFile: read('bytes', (text) =>
      sound(text, origin.kind === 'file' && fingerprint(unpack(text)) === origin.key),
    ),
    reading: {
      png: read('png', oneOf(['terrarium', 'terrain-rgb', 'gsi'])),
      unit: read('unit', oneOf(['metres', 'feet'])),
      greyRange: read('grey', (text) => numbers(text, 2) as [number, number]),
      table: read('table', oneOf(['heights', 'grid'])),
      values: read('values', oneOf(['heights', 'depths'])),
      firstRow: read('first', oneOf(['heights', 'header'])),
      missingPoints: read('missing', oneOf(['no-data'])),
      columns: read('columns', (text) => numbers(text, 3).map((column) => whole(column, 1))),
      variable: read('variable', printable),
      unknown: read('unknown', oneOf(['skip'])),
      edition: edition === EDITION ? undefined : (Number(edition) as 1 | 2),
      isEarlier: read('earlier', () => sound(true as const, edition !== EDITION)),
    },
    noDataIsSea: read('nodata', (text) => text === 'sea' || oneOf(['edge'])(text)) ?? false,
    edits: read('edits', (text) => (text === 'omitted' ? text : unpackEdits(text))) ?? [],
    height: read('height', (text) => numbers(text, 1)[0]) ?? 0,
    future: read('future', (text) => numbers(text, 1)[0]) ?? 0,
    cell: read('cell', (text) => {
      const [col, row] = numbers(text, 2);
      return { row: whole(row, 0), col: whole(col, 0) };
    }),
    sourceRule: read('rule', oneOf(['always', 'reached'])),
    framing:
      read('frame', (text) => {
        const [x, y, zoom] = numbers(text, 3);
        return { x, y, zoom, aspect: read('aspect', (ratio) => sound(numbers(ratio, 1)[0], Number(ratio) > 0)) };
      }) ?? WHOLE_MAP,
    layers: read('layers', (text) => text.split(',').map(oneOf(LAYERS))) ?? [],
    relief: read('3d', (text) => {
      const [turn, tilt, stretch, x, y, zoom] = numbers(text, RELIEF_PARTS.length);
      return { turn, tilt, stretch, x, y, zoom };
    }),
  };
}

function sound<Value>(value: Value | undefined, isSound = true): Value {
  if (value === undefined || !isSound) throw new Error('Unsound.');
  return value;
}

function numbers(text: string, count: number): number[] {
  const values = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  return sound(values, values.length === count && values.every(Number.isFinite));
}

const whole = (value: number, least: number): number => sound(value, Number.isInteger(value) && value >= least);

function oneOf<const Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => sound(text as Word, words.includes(text as Word));
}
