import { Refusal } from '../../core/refusal.js';
import { checkByteCount, LONG_FILE_BYTES, TooManyCells } from '../limits.js';
import { withSideFiles } from '../raster/beside.js';
import { terrainFileOf } from '../raster/raster.js';
import { named, naming } from '../refusals.js';
import type { Reading, ReadingOptions, TerrainFile } from '../terrain-file.js';
import { fileOfBlob, headOf } from './chunks.js';
import { isCourseTerrain, type FolderFile } from './course-folder.js';
import { findTerrains } from './find-terrains.js';
import { inputOf, startOf, Undecided, type Input } from './input.js';
import { kindOf } from './kinds.js';
import { describeLink, WORKBOOK } from './other-files.js';
import { besideIn } from './side-files.js';

/** A zipped tile may be zipped again, but a zip can also hold itself. */
const MOST_ARCHIVES_OF_A_KIND = 2;
/** Room for a few of a table's longest rows. */
const LONG_START_LENGTH = 1 << 20;

/** Reads a file by its content. `neighbours` may hold its side files, such as a `.prj`. A refusal starts with the file's name. */
export async function readFile(
  name: string,
  bytes: Uint8Array,
  options: ReadingOptions = {},
  neighbours: FolderFile[] = [],
): Promise<Reading> {
  return read(inputOf(name, bytes, options, besideIn(name, neighbours)), []);
}

/** `archives` are the kinds of archive that it came out of. */
function read(input: Input, archives: string[]): Promise<Reading> {
  checkByteCount(input.name, input.size);
  return naming(input.name, async () => {
    try {
      const found = await (await kindOf(input)).read(input);
      if (Array.isArray(found)) return await readArchive(input, found, archives);
      if ('kind' in found) return found;
      return { kind: 'terrain', file: await terrainFileOf(await withSideFiles(found, input), input) };
    } catch (error) {
      if (error instanceof Undecided) return { kind: 'question', ...error.question };
      throw error;
    }
  });
}

/** An archive of one elevation file is that file. Any other is a folder. */
async function readArchive(archive: Input, files: FolderFile[], archives: string[]): Promise<Reading> {
  const kind = { PK: 'zip', '\x1f\x8b': 'gzip' }[archive.mark.slice(0, 2)] ?? 'archive';
  if (archives.filter((outer) => outer === kind).length >= MOST_ARCHIVES_OF_A_KIND) {
    throw new Refusal(`This ${kind} is inside two others. Unpack them first.`);
  }
  if (files.some(({ path }) => path === '[Content_Types].xml' || path === 'mimetype')) throw new Refusal(WORKBOOK);
  const isGzip = kind === 'gzip';
  const [only, ...others] = isGzip ? files : await findTerrains(files);
  if (!only || others.length > 0) return { kind: 'folder', files };
  await checkSize(only);
  if (isCourseTerrain(only) && !isGzip) return { kind: 'folder', files };
  const beside = isGzip ? archive.beside : besideIn(only.path, files);
  const reading = await read(inputOf(only.path, await only.bytes(), archive.options, beside), [...archives, kind]);
  // Whoever opens a grid reads its bytes again, and has only the archive's.
  return reading.kind === 'grid' ? { kind: 'folder', files } : reading;
}

/** Spares the reading of a long file that is past a limit. Other faults wait for its reader. */
export function checkHeader(name: string, file: Blob): Promise<void> {
  return checkSize(fileOfBlob(name, file));
}

export async function checkSize(file: FolderFile): Promise<void> {
  if (file.size < LONG_FILE_BYTES) return;
  try {
    const start = startOf(file.path, await headOf(file, LONG_START_LENGTH), file.size);
    await (await kindOf(start)).checkSize?.(file, start);
  } catch (error) {
    if (error instanceof TooManyCells) throw named(file.path, error);
  }
}

/** As `readFile`, where only a terrain will do: for a download or a cache entry. */
export async function readTerrainFile(
  name: string,
  bytes: Uint8Array,
  options: ReadingOptions = {},
): Promise<TerrainFile> {
  const reading = await readFile(name, bytes, options);
  if (reading.kind === 'terrain') return reading.file;
  throw named(name, new Refusal(whyNoTerrain(reading)));
}

export function whyNoTerrain(reading: Exclude<Reading, { kind: 'terrain' }>): string {
  switch (reading.kind) {
    case 'link':
      return describeLink(reading.address);
    case 'grid':
      return 'This is a Hole Counter grid, not a terrain.';
    case 'folder':
      return 'This archive is not a single elevation file. Unpack it, and open one of its files.';
    case 'question':
      return reading.message;
  }
}
