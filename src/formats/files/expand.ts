import { Inflate } from 'fflate';
import { viewOf } from './bytes.js';

/** Deflate expands about 1,000 times at most, so a slice overshoots a limit by 4 MB at most. */
const SLICE = 1 << 12;

/** Fills the start of `into` and returns how much of it. Throws as soon as the data proves to be longer. */
export type Expander = (packed: Uint8Array, into: Uint8Array) => number;

const tooLong = () => new Error('its data expands past the size that it declares');

export const copy: Expander = (packed, into) => {
  into.set(packed.subarray(0, into.length));
  return Math.min(packed.length, into.length);
};

const inflate: Expander = (packed, into) => {
  let length = 0;
  const inflater = new Inflate((chunk) => {
    into.set(chunk.subarray(0, into.length - length), length);
    if (length + chunk.length > into.length) throw tooLong();
    length += chunk.length;
  });
  for (let at = 0, idle = 0; at < packed.length; at += SLICE) {
    const before = length;
    inflater.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    idle = length === before ? idle + 1 : 0;
    // The stream is over. fflate would copy all that follows it again at each slice.
    if (idle > 64) break;
  }
  return length;
};

/** Deflate in zlib's wrapping. fflate does not look at its checksum. */
export const unzlib: Expander = (packed, into) => {
  const length = inflate(packed.subarray(2), into);
  const checksum = adler32(into.subarray(0, length));
  const view = viewOf(packed);
  // Some writers pad a block after its checksum.
  for (let at = packed.length - 4; at >= 2; at--) if (view.getInt32(at) === checksum) return length;
  throw new Error('its data does not match its checksum');
};

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length; low %= 65_521, high %= 65_521) {
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) high += low += bytes[at];
  }
  return (high << 16) | low;
}

const CLEAR = 256;
const END = 257;
const startByCode = new Int32Array(4096);
const lengthByCode = new Int32Array(4096);

/** TIFF's LZW. That of geotiff has no bound, and can loop for ever on a damaged block. */
export const unLzw: Expander = (packed, into) => {
  let length = 0;
  // Each code defines the next entry: its own string and the byte after it, both of which lie in `into`.
  let next = END + 1;
  for (let bit = 0, width = 9; bit + width <= packed.length * 8;) {
    const at = Math.floor(bit / 8);
    const window = (packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2];
    const code = (window >> (24 - (bit % 8) - width)) & ((1 << width) - 1);
    bit += width;
    if (code === END) break;
    if (code === CLEAR) {
      next = END + 1;
      width = 9;
      continue;
    }
    // Some writers put the end mark in the wrong width.
    if (length === into.length && bit + 16 > packed.length * 8) break;
    if (code >= next) throw new Error('its LZW data holds an unknown code');
    const count = code < CLEAR ? 1 : lengthByCode[code];
    if (length + count > into.length) throw tooLong();
    if (code < CLEAR) into[length] = code;
    else for (let from = startByCode[code], step = 0; step < count; step++) into[length + step] = into[from + step];
    if (next < 4096) {
      startByCode[next] = length;
      lengthByCode[next++] = count + 1;
    }
    length += count;
    if (next === 1 << width && width < 12) width++;
  }
  return length;
};

export const unpackBits: Expander = (packed, into) => {
  let length = 0;
  for (let at = 0; at < packed.length - 1 && length < into.length;) {
    const header = packed[at++];
    if (header === 128) continue;
    const count = header < 128 ? header + 1 : 257 - header;
    if (length + count > into.length) throw tooLong();
    if (header > 128) into.fill(packed[at++], length, length + count);
    else if (at + count > packed.length) break;
    else into.set(packed.subarray(at, (at += count)), length);
    length += count;
  }
  return length;
};
