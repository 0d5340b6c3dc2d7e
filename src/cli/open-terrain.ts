import { openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../core/refusal.js';
import { findCached, type FolderFile } from '../formats/files/course-folder.js';
import { download, isCourseAddress } from '../formats/files/download.js';
import { findTerrains } from '../formats/files/find-terrains.js';
import { WHAT_OPENS } from '../formats/files/other-files.js';
import { checkHeader, readFile, readTerrainFile } from '../formats/files/read-file.js';
import { isSideFileOf } from '../formats/files/side-files.js';
import { countOf } from '../formats/numbers.js';
import { naming, orRefusal } from '../formats/refusals.js';
import type { TerrainFile } from '../formats/terrain-file.js';
import { requestWhole } from './http-get.js';
import { readBytes } from './read-bytes.js';
import { adviceFor, type ReadingFlags } from './reading-flags.js';

export type OpeningFlags = ReadingFlags & { offline?: boolean; download?: boolean };

const CACHE_FOLDERS = ['DownloadCache', 'Downloads'];

/** The terrain in a file, or the one that it links to. */
export async function openTerrain(path: string, options: OpeningFlags): Promise<TerrainFile> {
  // Whatever cannot be opened this way, `readBytes` reads or explains.
  const file = await stat(path)
    .then((stats) => (stats.isFile() ? openAsBlob(path) : undefined))
    .catch(() => undefined);
  if (file) await checkHeader(path, file);
  return open(path, await readBytes(path), options);
}

/** `zip` is the files of the archive that this one came out of. */
async function open(name: string, bytes: Uint8Array, options: OpeningFlags, zip?: FolderFile[]): Promise<TerrainFile> {
  const reading = await readFile(name, bytes, options, zip ?? (await sideFilesOnDisk(name)));
  if (reading.kind === 'terrain') return reading.file;
  return naming(name, async () => {
    if (reading.kind === 'link') return follow(reading.address, zip ?? (await cachesBeside(name)), options);
    if (reading.kind === 'grid') {
      throw new Refusal('This is a Hole Counter grid, for "rising-tides holes". A table of heights is named .csv.');
    }
    if (reading.kind === 'question') throw new Refusal([reading.message, ...reading.choices.map(adviceFor)].join(' '));
    const terrains = await findTerrains(reading.files);
    if (terrains.length === 0) throw new Refusal(`This archive holds no terrain or elevation file. ${WHAT_OPENS}`);
    if (terrains.length > 1) {
      throw new Refusal(`This archive holds ${countOf(terrains.length, 'terrain')}. Unpack it, and name one file.`);
    }
    if (zip) throw new Refusal('This archive is inside another. Unpack them, and name one file.');
    return open(terrains[0].path, await terrains[0].bytes(), options, reading.files);
  });
}

async function follow(address: string, neighbours: FolderFile[], options: OpeningFlags): Promise<TerrainFile> {
  for (const entry of await findCached(neighbours, address)) {
    const copy = await orRefusal(async () => readTerrainFile(entry.path, await entry.bytes(), options));
    if (!(copy instanceof Refusal)) return copy;
    console.error(`Skipped a damaged copy. ${copy.message}`);
  }
  const uncached = `This is a link to ${address} and no download cache beside it has that file.`;
  const mayFetch = (target: string) => options.download || isCourseAddress(target);
  if (options.offline) {
    throw new Refusal(
      `${uncached} To download it, ${mayFetch(address) ? 'leave out' : 'use --download in place of'} --offline.`,
    );
  }
  if (!mayFetch(address))
    throw new Refusal(`${uncached} It is not the course’s address. If you trust it, add --download.`);
  const checkRedirect = ({ href }: URL) => {
    if (!mayFetch(href))
      throw new Refusal(`The server redirects to ${href}, outside the course. If you trust that, add --download.`);
  };
  console.error(`Downloading ${address}`);
  const blob = await download(address, { request: (target, signal) => requestWhole(target, signal, checkRedirect) });
  return readTerrainFile(address, new Uint8Array(await blob.arrayBuffer()), options);
}

/** The course's loaders keep their copies in a folder beside `terrains`, or in it. */
async function cachesBeside(path: string): Promise<FolderFile[]> {
  const own = dirname(resolve(path));
  const folders = [dirname(own), own].flatMap((parent) => CACHE_FOLDERS.map((name) => join(parent, name)));
  const isEntry = (name: string) => /\.(key|data|download)$/i.test(name);
  return (await Promise.all(folders.map((folder) => filesIn(relative('.', folder), isEntry)))).flat();
}

/** Their paths start as `path` does, however that is spelled. */
async function sideFilesOnDisk(path: string): Promise<FolderFile[]> {
  const own = basename(path);
  const files = await filesIn(dirname(path), (name) => isSideFileOf(own, name));
  return files.map((file) => ({ ...file, path: path.slice(0, -own.length) + basename(file.path) }));
}

async function filesIn(folder: string, isWanted: (name: string) => boolean): Promise<FolderFile[]> {
  const files: FolderFile[] = [];
  for (const name of (await readdir(folder).catch(() => [])).filter(isWanted)) {
    const file = join(folder, name);
    const stats = await stat(file).catch(() => undefined);
    if (stats?.isFile())
      files.push({ path: file.replaceAll(sep, '/'), size: stats.size, bytes: () => readBytes(file) });
  }
  return files;
}
