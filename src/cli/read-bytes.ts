import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../core/refusal.js';
import { checkByteCount, MAX_BYTES } from '../formats/limits.js';
import { named } from '../formats/refusals.js';
import { printable } from '../formats/text/places.js';

const MESSAGE_BY_CODE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
};

/** A file's bytes. One over the limit is refused unread; a pipe, which has no size, is read only that far. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const stats = await stat(path);
    checkByteCount(path, stats.size);
    const bytes = await (stats.isFile() ? readFile(path) : buffer(createReadStream(path, { end: MAX_BYTES })));
    checkByteCount(path, bytes.length);
    return bytes;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw named(path, new Refusal(MESSAGE_BY_CODE[code] ?? `The file cannot be read (${printable(message)}).`));
  }
}
