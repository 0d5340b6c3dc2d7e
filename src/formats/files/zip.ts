import { Refusal } from '../../core/refusal.js';
import type { FolderFile } from './course-folder.js';
import { viewOf } from './bytes.js';
import { crc32 } from './checksums.js';
import { copy, inflate } from './expand.js';
import { checkByteCount } from '../limits.js';
import { damaged, naming, refusingDamage } from '../refusals.js';
import { printable } from '../text/places.js';
import { expanding } from './chunks.js';

const ENTRY_MARK = 0x02014b50;
const END_MARK = 0x06054b50;
const ZIP64_LOCATOR_MARK = 0x07064b50;
const END_LENGTH = 22;
const LONGEST_COMMENT = 0xffff;
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;

interface Entry {
  isEncrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  start: number;
}

/** The files in a zip. fflate's own listing checks no checksum, and cannot stop an entry that runs past its size. */
export function listZip(zip: Uint8Array): Promise<FolderFile[]> {
  return refusingDamage('zip', () => {
    const view = viewOf(zip);
    const files: FolderFile[] = [];
    const { start, count } = findDirectory(view);
    for (let at = start, index = 0; index < count; index++) {
      if (view.getUint32(at, true) !== ENTRY_MARK) throw damaged('zip', 'its list of files is broken');
      const nameEnd = at + 46 + view.getUint16(at + 28, true);
      const extrasEnd = nameEnd + view.getUint16(at + 30, true);
      const name = new TextDecoder().decode(zip.subarray(at + 46, nameEnd));
      const path = printable(name.replaceAll('\\', '/'));
      const entry = readEntry(view, at, nameEnd, extrasEnd);
      if (!path.endsWith('/')) {
        files.push({
          path,
          size: entry.size,
          bytes: () => expandEntry(zip, path, entry),
          chunks: () => chunksOf(zip, entry),
        });
      }
      at = extrasEnd + view.getUint16(at + 32, true);
    }
    return files;
  });
}

function findDirectory(view: DataView): { start: number; count: number } {
  const last = view.byteLength - END_LENGTH;
  for (let at = last; at >= Math.max(last - LONGEST_COMMENT, 0); at--) {
    if (view.getUint32(at, true) !== END_MARK) continue;
    if (at < 20 || view.getUint32(at - 20, true) !== ZIP64_LOCATOR_MARK) {
      return { count: view.getUint16(at + 10, true), start: view.getUint32(at + 16, true) };
    }
    const end64 = getUint64(view, at - 12);
    return { count: getUint64(view, end64 + 32), start: getUint64(view, end64 + 48) };
  }
  throw damaged('zip', 'its end is missing');
}

function readEntry(view: DataView, at: number, extras: number, extrasEnd: number): Entry {
  while (extras + 4 <= extrasEnd && view.getUint16(extras, true) !== 1) extras += 4 + view.getUint16(extras + 2, true);
  let wide = extras + 4;
  // Zip64's extra field holds, in this order, those that did not fit.
  const [size, packedSize, start] = [24, 20, 42].map((field) => {
    const value = view.getUint32(at + field, true);
    return value === SEE_ZIP64 && wide < extrasEnd ? getUint64(view, (wide += 8) - 8) : value;
  });
  const isEncrypted = (view.getUint16(at + 8, true) & 1) === 1;
  return {
    isEncrypted,
    method: view.getUint16(at + 10, true),
    checksum: view.getInt32(at + 16, true),
    size,
    packedSize,
    start,
  };
}

function getUint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

function packedBytes(zip: Uint8Array, entry: Entry): Uint8Array {
  const view = viewOf(zip);
  const start = entry.start + 30 + view.getUint16(entry.start + 26, true) + view.getUint16(entry.start + 28, true);
  return zip.subarray(start, start + entry.packedSize);
}

async function* chunksOf(zip: Uint8Array, entry: Entry): AsyncGenerator<Uint8Array> {
  const packed = packedBytes(zip, entry);
  yield* entry.method === STORED ? [packed] : expanding(packed, 'deflate-raw');
}

async function expandEntry(zip: Uint8Array, path: string, entry: Entry): Promise<Uint8Array> {
  checkByteCount(path, entry.size);
  return naming(path, () =>
    refusingDamage('zip', () => {
      if (entry.isEncrypted) throw new Refusal('This file has a password. Unpack the zip, and open the file itself.');
      if (entry.method !== STORED && entry.method !== DEFLATED) {
        throw new Refusal(`This file is packed by method ${entry.method}, not Deflate. Unpack the zip first.`);
      }
      const bytes = new Uint8Array(entry.size);
      const length = (entry.method === STORED ? copy : inflate)(packedBytes(zip, entry), bytes);
      if (length === entry.size && crc32(bytes) === entry.checksum) return bytes;
      throw damaged('zip', 'this file does not match its checksum');
    }),
  );
}
