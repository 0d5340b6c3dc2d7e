import { viewOf } from './files/bytes.js';

/**
 * Twelve characters that tell one file from another, at the speed of memory. Stored keys and share links hold these,
 * so the sum must never change. It is no defence against forgery; `crypto.subtle` is missing on plain-HTTP hosts.
 */
export function fingerprint(bytes: Uint8Array): string {
  const view = viewOf(bytes);
  let a = bytes.length;
  let b = ~bytes.length;
  for (let at = 0; at < bytes.length;) {
    const isWord = at + 4 <= bytes.length;
    const piece = isWord ? view.getInt32(at, true) : bytes[at];
    at += isWord ? 4 : 1;
    a = Math.imul(a ^ piece, 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + piece, 0x85ebca6b);
    b ^= b >>> 13;
  }
  return [a, b].map((half) => (half >>> 1).toString(36).padStart(6, '0')).join('');
}
