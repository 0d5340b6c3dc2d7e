import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core.js';
import { Refusal } from '../../core/refusal.js';
import { checkByteCount } from '../limits.js';
import { damaged, naming } from '../refusals.js';
import { printable } from '../text/places.js';
import { chunksIn } from './chunks.js';
import type { FolderFile } from './course-folder.js';

const STORED_AND_DEFLATED = [0, 8];

/** The files in a zip. A name is only ever a label, as nothing is unpacked to a disk. */
export async function listZip(zip: Uint8Array): Promise<FolderFile[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
    filenameEncoding: 'utf-8',
  });
  const entries = await reader.getEntries().catch(() => {
    throw damaged('zip', 'its end is missing, or its list of files is broken');
  });
  return entries.flatMap((entry) => {
    const path = printable(entry.filename.replaceAll('\\', '/'));
    if (entry.directory || path.endsWith('/')) return [];
    return {
      path,
      isLink: entry.symlink,
      size: entry.uncompressedSize,
      bytes: () => bytesOf(path, entry),
      chunks: () => chunksOfEntry(entry),
    };
  });
}

function chunksOfEntry(entry: FileEntry): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array>();
  entry.getData(writable).catch((error) => writable.abort(error).catch(() => {}));
  return chunksIn(readable);
}

async function bytesOf(path: string, entry: FileEntry): Promise<Uint8Array> {
  checkByteCount(path, entry.uncompressedSize);
  return naming(path, async () => {
    if (entry.encrypted) throw new Refusal('This file has a password. Unpack the zip, and open the file itself.');
    if (!STORED_AND_DEFLATED.includes(entry.compressionMethod)) {
      throw new Refusal(`This file is packed by method ${entry.compressionMethod}, not Deflate. Unpack the zip first.`);
    }
    return entry.getData(new Uint8ArrayWriter()).catch(() => {
      throw damaged('zip', 'this file does not match its size or its checksum');
    });
  });
}
