import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Eclipse and Excel on Windows save as Windows-1252, with no mark to say so. Such text is almost never valid UTF-8. */
export const decodeSaved = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
