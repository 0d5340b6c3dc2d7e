import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync } from 'fflate';
import { fingerprint } from '../fingerprint.js';

/** The most that one value in a link may expand to. */
export const MAX_UNPACKED_BYTES = 2_000_000;

/** Bytes as short text that is safe in an address, with a check against damage. */
export function pack(bytes: Uint8Array): string {
  return fingerprint(bytes).slice(0, 6) + toBase64url(deflateSync(bytes));
}

/** Throws on damage. */
export function unpack(text: string, mostBytes = MAX_UNPACKED_BYTES): Uint8Array<ArrayBuffer> {
  const bytes = inflateSync(fromBase64url(text.slice(6)), { out: new Uint8Array(mostBytes) }).slice();
  if (!text.startsWith(fingerprint(bytes).slice(0, 6))) throw new Error('The check does not match.');
  return bytes;
}

export const packText = (text: string): string => pack(new TextEncoder().encode(text));
export const unpackText = (packed: string): string => new TextDecoder().decode(unpack(packed));
