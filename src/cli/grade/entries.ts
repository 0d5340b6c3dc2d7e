import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Parser, type ReadEntry } from 'tar';
import { Refusal } from '../../core/refusal.js';
import type { FolderFile } from '../../formats/files/course-folder.js';
import { fileInGzip } from '../../formats/files/gzip.js';
import { listZip } from '../../formats/files/zip.js';
import { damaged, naming } from '../../formats/refusals.js';
import { printable } from '../../formats/text/places.js';
import { readBytes } from '../read-bytes.js';
import { isClutter } from '../solution/source-files.js';

/** Something on the disk or in an archive. Nothing is ever unpacked to the disk, so no name in an archive can escape. */
export type Entry =
  | { kind: 'file'; name: string; size: number; bytes: () => Promise<Uint8Array> }
  | { kind: 'folder' | 'archive'; name: string; list: () => Promise<Entry[]> }
  /** A symbolic link, which could lead to a classmate's work, and is never followed. */
  | { kind: 'link'; name: string };

export async function entryAt(path: string): Promise<Entry> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new Refusal(`${path}: There is no such folder or file.`);
  const name = basename(resolve(path));
  if (!stats.isDirectory()) return fileEntry(name, stats.size, () => readBytes(path));
  async function list(): Promise<Entry[]> {
    const inside = await readdir(path, { withFileTypes: true }).catch((error: Error) => {
      throw new Refusal(`${path}: This folder cannot be read (${error.message}).`);
    });
    // A pipe would never end.
    const entries = inside
      .filter((each) => (each.isFile() || each.isDirectory() || each.isSymbolicLink()) && !isClutter(each.name))
      .map(async (each): Promise<Entry> =>
        each.isSymbolicLink() ? { kind: 'link', name: each.name } : entryAt(join(path, each.name)),
      );
    return inOrder(await Promise.all(entries));
  }
  return { kind: 'folder', name, list };
}

function fileEntry(name: string, size: number, bytes: () => Promise<Uint8Array>): Entry {
  // Canvas numbers a second hw.tar.gz as hw.tar-1.gz.
  if (!/\.(zip|tar|tgz|tar(-\d+| ?\(\d+\))?\.gz)$/i.test(name)) return { kind: 'file', name, size, bytes };
  async function list(): Promise<Entry[]> {
    const packed = await bytes();
    return entriesOf(await naming(name, () => unpack(name, packed)));
  }
  return { kind: 'archive', name, list };
}

/** Autolab gives every handin the same name, whatever it holds, so the first bytes decide. */
async function unpack(name: string, bytes: Uint8Array): Promise<FolderFile[]> {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const plain = isGzip ? await fileInGzip({ name, bytes }).bytes() : bytes;
  const start = Buffer.from(plain.subarray(0, 262)).toString('latin1');
  const isZip = !start.endsWith('ustar') && (start.startsWith('PK') || /\.zip$/i.test(name));
  return isZip ? listZip(plain) : listTar(plain);
}

/** The page's smaller tar reader misreads the long and accented names that macOS writes. */
function listTar(tar: Uint8Array): Promise<FolderFile[]> {
  const files: FolderFile[] = [];
  return new Promise((resolve, reject) => {
    const parser = new Parser({ strict: true, brotli: false, zstd: false });
    parser.on('entry', (entry: ReadEntry) => {
      const content = entry.concat();
      content.catch(() => {});
      const isLink = entry.type.endsWith('Link');
      if (isLink || entry.type.endsWith('File'))
        files.push({ path: printable(entry.path), isLink, size: entry.size, bytes: () => content });
    });
    parser.on('error', () => reject(damaged('tar', 'its list of files is broken')));
    parser.on('end', () => resolve(files));
    parser.end(Buffer.from(tar.buffer, tar.byteOffset, tar.length));
  });
}

function entriesOf(files: FolderFile[]): Entry[] {
  const entries: Entry[] = [];
  const filesByFolder = new Map<string, FolderFile[]>();
  for (const file of files) {
    const [, name, rest] = /^(?:\.{0,2}\/)*([^/]*)\/?(.*)$/s.exec(file.path)!;
    if (isClutter(name)) continue;
    if (!rest) entries.push(file.isLink ? { kind: 'link', name } : fileEntry(name, file.size, file.bytes));
    else if (filesByFolder.has(name)) filesByFolder.get(name)!.push({ ...file, path: rest });
    else filesByFolder.set(name, [{ ...file, path: rest }]);
  }
  for (const [name, inside] of filesByFolder)
    entries.push({ kind: 'folder', name, list: async () => entriesOf(inside) });
  return inOrder(entries);
}

const byName = new Intl.Collator('en', { numeric: true });
const inOrder = (entries: Entry[]): Entry[] => entries.sort((a, b) => byName.compare(a.name, b.name));
