import { zipSync } from 'fflate';
import { Refusal } from '../../core/refusal.js';
import { findCached, isCourseTerrain, sortedByPath, type FolderFile } from '../../formats/files/course-folder.js';
import { findTerrains } from '../../formats/files/find-terrains.js';
import { sideFilesOf } from '../../formats/files/side-files.js';
import { fingerprint } from '../../formats/fingerprint.js';
import { checkByteCount } from '../../formats/limits.js';
import { addressIn, WHAT_OPENS } from '../../formats/files/other-files.js';
import { checkSize, readTerrainFile } from '../../formats/files/read-file.js';
import { naming } from '../../formats/refusals.js';
import { decodeText } from '../../formats/text/decode.js';
import { printable } from '../../formats/text/places.js';
import { blobOf } from './blobs.js';

export interface FolderTerrain {
  name: string;
  /** Only if another in the folder has its name. */
  path?: string;
  key: string;
  blob: Blob;
  /** Of a link file. */
  address?: string;
  /** What the link leads to, if the folder's download cache has it whole. */
  cached?: Blob;
}

export interface FolderContents {
  terrains: FolderTerrain[];
  /** The names of links whose only cached copies are damaged. */
  damaged: string[];
  /** Why each file that is past a limit was left out. */
  tooLarge: string[];
  /** A lone raster or Hole Counter grid, which opens at once. */
  only?: FolderTerrain;
}

const LONGEST_LINK_FILE = 8192;

/** With `isArchive`, a lone raster would have opened already, so a lone file is a grid and needs no side files. */
export async function readFolder(
  folderName: string,
  files: FolderFile[],
  { isArchive, onProgress }: { isArchive?: boolean; onProgress?: (fraction: number) => void } = {},
): Promise<FolderContents> {
  const found = await findTerrains(files);
  if (found.length === 0) throw new Refusal(`${folderName}: There is no terrain or grid in it. ${WHAT_OPENS}`);
  const contents: FolderContents = { terrains: [], damaged: [], tooLarge: [] };
  const listed: FolderFile[] = [];
  for (const file of found) {
    await checkSize(file).then(
      () => listed.push(file),
      (error: Error) => contents.tooLarge.push(error.message),
    );
  }
  if (listed.length === 0) throw new Refusal(contents.tooLarge[0]);
  checkByteCount(
    folderName,
    listed.reduce((sum, { size }) => sum + size, 0),
  );

  const names = listed.map(nameOf);
  for (const file of listed) {
    onProgress?.(contents.terrains.length / listed.length);
    const name = nameOf(file);
    const isAlone = isCourseTerrain(file) || /\.zip$/i.test(name) || (isArchive && found.length === 1);
    const bytes = await naming(folderName, () => bundle(file, isAlone ? [] : sideFilesOf(file.path, files)));
    const mayLink = isCourseTerrain(file) && bytes.length <= LONGEST_LINK_FILE;
    const address = mayLink ? addressIn(decodeText(bytes)) : undefined;
    const candidates = address ? await findCached(files, address) : [];
    const cached = await firstWhole(candidates);
    if (candidates.length > 0 && !cached) contents.damaged.push(name);
    const path = names.indexOf(name) < names.lastIndexOf(name) ? printable(file.path) : undefined;
    contents.terrains.push({ name, path, key: fingerprint(bytes), blob: blobOf(bytes), address, cached });
  }
  if (found.length === 1 && !isCourseTerrain(found[0])) contents.only = contents.terrains[0];
  return contents;
}

const nameOf = ({ path }: FolderFile): string => printable(path.slice(path.lastIndexOf('/') + 1));

/** A file and its side files become one zip, so that they are stored and shared as one file. */
async function bundle(file: FolderFile, sideFiles: FolderFile[]): Promise<Uint8Array> {
  if (sideFiles.length === 0) return file.bytes();
  const entries = sortedByPath([file, ...sideFiles]).map(async (each) => [nameOf(each), await each.bytes()]);
  // With one date, the same files always have the same key.
  return zipSync(Object.fromEntries(await Promise.all(entries)), { level: 0, mtime: new Date(2000, 0) });
}

async function firstWhole(candidates: FolderFile[]): Promise<Blob | undefined> {
  for (const { path, size, bytes } of candidates) {
    try {
      checkByteCount(path, size);
      const content = await bytes();
      await readTerrainFile(path, content);
      return blobOf(content);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}
