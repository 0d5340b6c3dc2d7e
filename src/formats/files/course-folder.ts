import { toHex } from '@exodus/bytes/hex.js';
import { Refusal } from '../../core/refusal.js';
import { orRefusal } from '../refusals.js';

/** A file in a folder or a zip. Its path has forward slashes, and nothing is read or expanded until `bytes` is called. */
export interface FolderFile {
  path: string;
  /** A symbolic link, whose bytes are only the path that it leads to. */
  isLink?: boolean;
  size: number;
  bytes: () => Promise<Uint8Array>;
  /** The bytes a little at a time, unchecked. */
  chunks?: () => AsyncIterable<Uint8Array>;
  slice?: (start: number, end: number) => Promise<Uint8Array>;
}

const HIDDEN = /(^|\/)(\.[^./]|(__MACOSX|node_modules)\/)/;
const TERRAIN = /\.terrain(\.txt)?$/i;
const ELEVATION = /\.((tiff?|asc|hgt|bil|flt|xyz|nc4?)(\.zip|\.gz)?|terrain\.gz|png|[ct]sv(\.gz)?)$/i;
const CACHE_ENTRY = /^((?:.*\/)?([^/]+))\.(?:data|download)$/;
const LONGEST_KEY = 8192;

export function isCourseTerrain({ path }: FolderFile): boolean {
  return TERRAIN.test(path);
}

export const isShown = ({ path }: FolderFile): boolean => !HIDDEN.test(path);

export function sortedByPath(files: FolderFile[]): FolderFile[] {
  const byName = new Intl.Collator('en', { numeric: true });
  return files.toSorted((a, b) => byName.compare(a.path, b.path));
}

/** The files worth offering, by name. Among a course's terrains, pictures and tables in other folders are not. */
export function listTerrains(files: FolderFile[]): FolderFile[] {
  const shown = files.filter(isShown);
  const folderOf = ({ path }: FolderFile) => path.slice(0, path.lastIndexOf('/') + 1);
  const terrainFolders = new Set(shown.filter(isCourseTerrain).map(folderOf));
  const isStray = (file: FolderFile) =>
    /\.(png|csv|tsv)$/i.test(file.path) && terrainFolders.size > 0 && !terrainFolders.has(folderOf(file));
  return sortedByPath(shown.filter((file) => isCourseTerrain(file) || (ELEVATION.test(file.path) && !isStray(file))));
}

/**
 * What the course's Java, Python and C++ loaders may have kept of an address, the surest first. An entry's key decides,
 * as two addresses can share a hash; only without one does its name. Any of them may still be a cut-off download.
 */
export async function findCached(files: FolderFile[], address: string): Promise<FolderFile[]> {
  const fileByPath = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const hashes = [javaHash(address), await sha1(address)];
  const byKey: FolderFile[] = [];
  const byHash: FolderFile[] = [];
  for (const file of files) {
    const entry = CACHE_ENTRY.exec(file.path.toLowerCase());
    if (!entry || file.path.includes('__MACOSX/')) continue;
    const key = await addressInKey(fileByPath.get(`${entry[1]}.key`));
    if (key === address) byKey.push(file);
    else if (!key && hashes.includes(entry[2])) byHash.push(file);
  }
  return [...byKey, ...byHash];
}

async function addressInKey(key: FolderFile | undefined): Promise<string | undefined> {
  if (!key || key.size > LONGEST_KEY) return undefined;
  const bytes = await orRefusal(key.bytes);
  return bytes instanceof Refusal ? undefined : new TextDecoder().decode(bytes).trim();
}

/** Java's `String.hashCode`. */
function javaHash(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return String(hash);
}

/** Empty on a page served over plain HTTP from another computer, where browsers withhold `crypto.subtle`. */
async function sha1(text: string): Promise<string> {
  const digest = await crypto.subtle?.digest('SHA-1', new TextEncoder().encode(text));
  return toHex(new Uint8Array(digest));
}
