import { Refusal } from '../core/refusal.js';
import { isCourseTerrain, listTerrains, type FolderFile } from './files/course-folder.js';
import { findTerrains } from './files/find-terrains.js';
import { START_LENGTH, startOf, textOf, type Input, type Start } from './files/input.js';
import { kindOf } from './files/kinds.js';
import { ESRI_GRID, isAsciiGrid, srtmSizeOf } from './files/marks.js';
import { addressIn } from './files/other-files.js';
import { readFile, whyNoTerrain } from './files/read-file.js';
import { orRefusal } from './refusals.js';
import { besideIn, textBeside } from './files/side-files.js';
import { withSideFiles } from './raster/beside.js';
import { ENCODINGS } from './raster/colours.js';
import { isEarthly, surveyValues } from './raster/earthly.js';
import { chooseColumns, isId } from './raster/points-columns.js';
import { asUnnamedList, pointListOf, sampleOf } from './raster/points-layout.js';
import { columnReader, gridOfPoints } from './raster/points.js';
import { terrainFileOf, type Raster } from './raster/raster.js';
import { readTile } from './raster/srtm.js';
import { withoutLabels } from './raster/table-labels.js';
import { splitTable } from './raster/table.js';
import { readTitle } from './raster/title.js';
import { unitNamed } from './raster/vertical.js';
import { hasKeyword } from './terrain/title.js';
import type { Question, ReadOptions, TerrainFile } from './terrain-file.js';

// Edits name cells by number, and earlier releases read some files wrongly. This is the only code that knows how.
// Edition 1 of the readers wrote version 1 documents, and edition 2 wrote version 2.

/** The options to keep for a stored file. With no `today` it is now refused, and with no `earlier` its edits can stay. */
export interface Migration {
  today?: ReadOptions;
  earlier?: ReadOptions;
  refusal?: string;
}

/** `ask` gives the number of the user's choice, where today's reader has a question that the old one had not. */
export async function migrate(
  name: string,
  bytes: Uint8Array,
  stored: ReadOptions,
  ask: (question: Question) => Promise<number>,
): Promise<Migration> {
  // Edition 1 had the user guess the encoding of colours.
  const today = { ...stored };
  delete today.edition;
  delete today.png;
  const { text, isBinary } = startOf(name, bytes.subarray(0, START_LENGTH), bytes.length);
  // A .terrain has always been read in the same way, and may be long.
  if (!isBinary && hasKeyword(text) && !isAsciiGrid(text.slice(0, 4096))) return { today };

  const readToday = () => orRefusal(() => readFile(name, bytes, today));
  let reading = await readToday();
  while ('choices' in reading && reading.choices.length > 1) {
    Object.assign(today, reading.choices[await ask(reading)].options);
    reading = await readToday();
  }
  if ('file' in reading && reading.file.format === 'terrain') return { today };
  const old = await readOld(inputOf(name, bytes, stored));
  if (!old) return { today };
  const earlier: ReadOptions = { ...stored, isEarlier: true };
  if (!('file' in reading))
    return { earlier, refusal: reading instanceof Refusal ? reading.message : whyNoTerrain(reading) };
  const { file } = reading;
  const linesUp = old.raster.rows === file.rows && old.raster.cols === file.cols && !(await old.hasMoved(today));
  return linesUp ? { today } : { today, earlier };
}

/** The heights that an earlier version's edits were made on. Of a link file, those are in its download. */
export async function readEarlier(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<TerrainFile | undefined> {
  if (addressIn(textOf(bytes.subarray(0, START_LENGTH)))) return undefined;
  const input = inputOf(name, bytes, options);
  const old = await readOld(input);
  if (!old) throw new Refusal(`${name}: There is no earlier version of this file.`);
  const note = {
    text: 'This is an earlier version: the file as an older Rising Tides read it, kept with its edits. That reading may be wrong.',
    offer: {
      label: 'Read the file afresh',
      options: { edition: undefined, isEarlier: undefined, png: undefined },
      changesSize: true,
    },
  };
  return { ...(await terrainFileOf(old.raster, input)), notes: [note] };
}

interface Old {
  raster: Raster;
  /** Whether today's reading has its cells in another order. */
  hasMoved: (today: ReadOptions) => Promise<boolean>;
}

/** The old readers skipped whatever they did not understand. */
function inputOf(name: string, bytes: Uint8Array, options: ReadOptions): Input {
  return { name, bytes, options: { ...options, unknown: 'skip' }, notes: [], beside: () => undefined, archives: [] };
}

/** Undefined for what the old readers refused. What edition 1 refused, it may have listed for edition 2 to open. */
async function readOld(input: Input): Promise<Old | undefined> {
  const old = await orRefusal(() => readEdition(input));
  if (old && !(old instanceof Refusal)) return old;
  return input.options.edition === 1 ? readOld({ ...input, options: { ...input.options, edition: 2 } }) : undefined;
}

async function readEdition(input: Input): Promise<Old | undefined> {
  const { name, bytes, options } = input;
  const start = startOf(name, bytes.subarray(0, START_LENGTH), bytes.length);
  const kind = await kindOf(start);
  if (kind.role === 'archive') return readOldArchive(input, (await kind.read(input, start)) as FolderFile[]);

  const isFirst = options.edition === 1;
  const hasMark = /^(II|MM|\x89PNG)/.test(start.mark);
  const isBil = !isFirst && /\.(bil|bip|bsq|flt)$/i.test(name);
  const isGrid = (isFirst ? (head: string) => ESRI_GRID.test(head) : isAsciiGrid)(start.text.slice(0, 4096));
  let raster: Raster;
  if (!hasMark && !isBil && srtmSizeOf(bytes.length) && (start.isBinary || /\.hgt$/i.test(name)))
    raster = readTile(input);
  else if (isBil) raster = (await kind.read(await withOldHdr(input), start)) as Raster;
  else if (isGrid || (hasMark && start.isBinary)) raster = (await kind.read(input, start)) as Raster;
  else {
    const points = !isFirst && (await readOldPoints(input, start));
    if (points) return points;
    raster = readOldTable(input);
  }
  if (raster.format === 'colours') raster = withOldColours(raster, options);
  if (isGrid || isBil) raster = await withSideFiles(raster, withPrjOnly(input, !isFirst));
  if (isFirst) raster = { ...raster, hasNoVoids: true, isDepth: false };

  // A side file can now say that the rows or the columns run the other way.
  const flipsOf = ({ transform }: Raster) =>
    [transform && transform.across[0] < 0, transform && transform.down[1] > 0].map(Boolean).join();
  return { raster, hasMoved: async () => flipsOf(await withSideFiles(raster, input)) !== flipsOf(raster) };
}

const withPrjOnly = (input: Input, isRead = true): Input => ({
  ...input,
  beside: (extension) => (isRead && extension === 'prj' ? input.beside(extension) : undefined),
});

/** Each edition knew fewer kinds of file, so it may have found one where there are now several. */
async function readOldArchive(input: Input, files: FolderFile[]): Promise<Old | undefined> {
  const isGzip = input.bytes[0] === 0x1f;
  const isKnown = ({ path }: FolderFile) => /\.(tiff?|asc|hgt|hgt\.zip|png|csv|tsv)$/i.test(path);
  const found =
    input.options.edition === 1
      ? listTerrains(files).filter((file) => isCourseTerrain(file) || isKnown(file))
      : isGzip
        ? files
        : await findTerrains(files.filter(({ path }) => !/\.nc4?$/i.test(path)));
  if (found.length !== 1 || isCourseTerrain(found[0])) return undefined;
  const [{ path, bytes }] = found;
  const old = await readEdition({
    ...input,
    name: path,
    bytes: await bytes(),
    beside: isGzip ? input.beside : besideIn(path, files),
  });
  const isOther = !isGzip && (await findTerrains(files))[0]?.path !== path;
  return old && isOther ? { ...old, hasMoved: async () => true } : old;
}

/** Edition 2 knew no other key for a type than PIXELTYPE, and no unit. */
async function withOldHdr(input: Input): Promise<Input> {
  let hdr = ((await textBeside(input, 'hdr')) ?? '').replace(/^\s*(data_?type|interleaving|[xz]?units)\b.*/gim, '');
  if (/nbits\W+32/i.test(hdr) && !/\.flt$/i.test(input.name)) hdr = `pixeltype signedint\n${hdr}`;
  return { ...input, beside: () => ({ path: '', size: hdr.length, bytes: async () => new TextEncoder().encode(hdr) }) };
}

/** Neither edition knew Japan's encoding or a TIFF's colours. The first took the user's word, whatever heights that gave. */
function withOldColours(raster: Raster, { png }: ReadOptions): Raster {
  for (const { id, heightOf } of ENCODINGS) {
    const heights = raster.heights.map(heightOf);
    const { lowest, highest } = surveyValues(heights);
    const isTaken = png ? id === png : id !== 'gsi' && !raster.mayBePhoto && isEarthly(lowest, highest);
    if (isTaken) return { ...raster, format: 'table', heights };
  }
  throw new Refusal('This is a colour picture.');
}

/** Edition 1 took any other text for a table, even a long list of points in four columns. */
function readOldTable(input: Input): Raster {
  const { ground, names, above } = splitTable(textOf(input.bytes), input);
  const isFirst = input.options.edition === 1;
  const isUnchecked =
    isFirst && ground.cols === 4 && ground.rows > 100 && !names.some((name) => OLD_POINT_COLUMN.test(name));
  const noData = isFirst ? undefined : readTitle(above, input).noData;
  return { format: 'table', ...(isUnchecked ? ground : withoutLabels(ground, names, input)), noData };
}

const OLD_POINT_COLUMN = /^\s*(x|lon|long|longitude|lat|latitude|easting|northing)\s*$/i;
const OLD_NAMES = [
  /^(x|x.?coord\w*|point.x|lon|lng|long|longitude|east|easting|rechts(wert)?|ostwert)$/,
  /^(y|y.?coord\w*|point.y|lat|latitude|north|northing|hoch(wert)?|nordwert)$/,
  /^(z|point.z|h|height|elev|elevation|alt|altitude|h(ö|oe)he|depth|tiefe)(\b|_)/,
];

/** Edition 2 looked for a few names in the last line of a header. Without them it took the first three columns. */
async function readOldPoints(input: Input, start: Start): Promise<Old | undefined> {
  const sample = sampleOf(start);
  if (!sample) return undefined;
  const { numeric, above, delimiter } = sample;
  const names = (above.findLast((cells) => cells.some((cell) => cell.trim())) ?? []).map((cell) =>
    cell.replace(/^\W+/, '').trim().toLowerCase(),
  );
  if (delimiter === ' ' && names[0] === '') names.shift();
  const [x, y, z] = OLD_NAMES.map((name) =>
    numeric.slice(0, 12).find((col) => name.test(names[col]?.replace(/\s*[([].*|_(m|ft|deg)$/, '') ?? '')),
  );
  const isNamed = x !== undefined && y !== undefined;
  const list = isNamed ? sample : asUnnamedList(sample, input.name);
  if (!list) return undefined;

  const read = columnReader(input, list);
  const rest = numeric.filter((col) => col !== x && col !== y);
  const skipped = Number(!isNamed && numeric.length > 3 && isId(read([numeric[0]], true)[0]));
  const columns = isNamed
    ? [x, y, z ?? rest.find((col) => col > Math.max(x, y)) ?? rest.at(-1)!]
    : numeric.slice(skipped, skipped + 3);
  const name = isNamed ? (names[columns[2]] ?? '') : '';
  const vertical = { isDepth: /^(depth|tiefe)/.test(name), unit: unitNamed(/[_([]([^)\]]+)/.exec(name)?.[1]) };
  return {
    raster: await withSideFiles({ ...gridOfPoints(read(columns), input), ...vertical }, withPrjOnly(input)),
    async hasMoved(options) {
      const now = chooseColumns(pointListOf(start)!, read, { ...input, options }).columns;
      return now[0] !== columns[0] || now[1] !== columns[1];
    },
  };
}
