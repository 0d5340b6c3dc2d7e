import { Refusal } from '../../core/refusal.js';
import { isCourseTerrain, listTerrains, type FolderFile } from '../files/course-folder.js';
import { findTerrains } from '../files/find-terrains.js';
import { inputOf, textOf, type Input } from '../files/input.js';
import { kindOf } from '../files/kinds.js';
import { ESRI_GRID, isAsciiGrid, srtmSizeOf } from '../files/marks.js';
import { besideIn, textBeside } from '../files/side-files.js';
import { withSideFiles } from '../raster/beside.js';
import { ENCODINGS } from '../raster/colours.js';
import { isEarthly, surveyValues } from '../raster/earthly.js';
import type { Declared, Raster } from '../raster/raster.js';
import { readTile } from '../raster/srtm.js';
import { withoutLabels } from '../raster/table-labels.js';
import { splitTable } from '../raster/table.js';
import { withTitle } from '../raster/title.js';
import { orRefusal } from '../refusals.js';
import type { ReadOptions } from '../terrain-file.js';
import { readOldPoints } from './old-points.js';

/** A file as an earlier edition read it. */
export interface Old {
  raster: Raster;
  /** Whether today's reading has its cells in another order. */
  hasMoved: (today: ReadOptions) => Promise<boolean>;
}

const OLD_POINT_COLUMN = /^\s*(x|lon|long|longitude|lat|latitude|easting|northing)\s*$/i;

/** Undefined for what the old readers refused. What edition 1 refused, it may have listed for edition 2 to open. */
export async function readOld(input: Input): Promise<Old | undefined> {
  const old = await orRefusal(() => readEdition(input));
  if (old && !(old instanceof Refusal)) return old;
  return input.options.edition === 1 ? readOld({ ...input, options: { ...input.options, edition: 2 } }) : undefined;
}

async function readEdition(input: Input): Promise<Old | undefined> {
  const { name, size, mark, head, isBinary, options } = input;
  const kind = await kindOf(input);
  if (kind.role === 'archive') return readOldArchive(input, (await kind.read(input)) as FolderFile[]);

  const isFirst = options.edition === 1;
  const hasMark = /^(II|MM|\x89PNG)/.test(mark);
  const isBil = !isFirst && /\.(bil|bip|bsq|flt)$/i.test(name);
  const isGrid = isFirst ? ESRI_GRID.test(head.slice(0, 4096)) : isAsciiGrid(head);
  let raster: Raster;
  if (!hasMark && !isBil && srtmSizeOf(size) && (isBinary || /\.hgt$/i.test(name))) raster = readTile(input);
  else if (isBil) raster = (await kind.read(await withOldHdr(input))) as Raster;
  else if (isGrid || (hasMark && isBinary)) raster = (await kind.read(input)) as Raster;
  else {
    const points = !isFirst && readOldPoints(input);
    if (points) return { ...points, raster: await withPrj(points.raster, input) };
    raster = readOldTable(input);
  }
  if (raster.format === 'colours') raster = withOldColours(raster, options);
  if ((isGrid || isBil) && !isFirst) raster = await withPrj(raster, input);
  raster.isNamedDepth = false;
  if (isFirst) raster = { ...raster, hasNoVoids: true, isDepth: false };

  // A side file can now say that the rows or the columns run the other way.
  const flipsOf = ({ transform }: Raster) =>
    [transform && transform.across[0] < 0, transform && transform.down[1] > 0].map(Boolean).join();
  return { raster, hasMoved: async () => flipsOf(await withSideFiles(raster, input)) !== flipsOf(raster) };
}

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
  const beside = isGzip ? input.beside : besideIn(path, files);
  const old = await readEdition(inputOf(path, await bytes(), input.options, beside));
  const isOther = !isGzip && (await findTerrains(files))[0]?.path !== path;
  return old && isOther ? { ...old, hasMoved: async () => true } : old;
}

/** Beside a text grid or a BIL file, edition 2 read no other file than this. */
function withPrj(raster: Raster, input: Input): Promise<Raster> {
  const beside = (extension: string) => (extension === 'prj' ? input.beside(extension) : undefined);
  return withSideFiles(raster, { ...input, beside });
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
  const noData = isFirst ? undefined : withTitle<Declared>({}, above, input).noData;
  return { format: 'table', ...(isUnchecked ? ground : withoutLabels(ground, names, input)), noData };
}
