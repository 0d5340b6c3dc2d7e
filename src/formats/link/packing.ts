import { deflateSync, inflateSync } from 'fflate';
import { fingerprint } from '../fingerprint.js';

/** The most that one value in a link may expand to. */
export const MAX_UNPACKED_BYTES = 2_000_000;

/** Bytes as short text that is safe in an address, with a check against damage. */
export function pack(bytes: Uint8Array): string {
  // A base64 library would add 3 kB to the first view.
  const binary = Array.from(deflateSync(bytes), (byte) => String.fromCharCode(byte)).join('');
  return fingerprint(bytes).slice(0, 6) + btoa(binary).replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');
}

/** Throws on damage. */
export function unpack(text: string, mostBytes = MAX_UNPACKED_BYTES): Uint8Array<ArrayBuffer> {
  const binary = atob(text.slice(6).replace(/-/g, '+').replace(/_/g, '/'));
  const deflated = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const bytes = inflateSync(deflated, { out: new Uint8Array(mostBytes) }).slice();
  if (!text.startsWith(fingerprint(bytes).slice(0, 6))) throw new Error('The check does not match.');
  return bytes;
}

export const packText = (text: string): string => pack(new TextEncoder().encode(text));
export const unpackText = (packed: string): string => new TextDecoder().decode(unpack(packed));
