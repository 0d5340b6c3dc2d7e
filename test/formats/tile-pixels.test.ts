import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/core/seeded-random.js';
import { pixelsOfTile } from '../../src/formats/place/tile-pixels.js';
import { pngOf } from './png-of.js';

const [GREY, RGB, PALETTE, RGBA] = [0, 2, 3, 6];
const RGB_LENGTH = 256 * (1 + 3 * 256);

function tile(rows, { colourType = RGB, side = 256, depth = 8, extra = {} } = {}) {
  const header = Buffer.from([0, 0, side >> 8, side, 0, 0, side >> 8, side, depth, colourType, 0, 0, 0]);
  const packed = deflateSync(rows);
  return pngOf([
    ['IHDR', header],
    ...Object.entries(extra),
    ['IDAT', packed.subarray(0, 50)],
    ['IDAT', packed.subarray(50)],
    ['IEND', Buffer.of()],
  ]);
}

/** Each row starts with its filter, and all five are used. */
function roughRows(channels) {
  const random = seededRandom('rows');
  const stride = 1 + 256 * channels;
  return new Uint8Array(256 * stride).map((_, at) => (at % stride ? 256 : 5) * random());
}

const paletteTile = () =>
  tile(Buffer.alloc(256 * 257).fill(1, 2, 3), {
    colourType: PALETTE,
    extra: { PLTE: Buffer.of(128, 7, 0, 128, 9, 0), tRNS: Buffer.of(255, 0) },
  });

const isSame = (a, b) => Buffer.compare(a, b) === 0;

it.each([
  ['three channels', () => tile(roughRows(3))],
  ['four channels', () => tile(roughRows(4), { colourType: RGBA })],
  ['a suggested palette', () => tile(roughRows(3), { extra: { PLTE: Buffer.of(1, 2, 3) } })],
  ['interlacing', () => encode(decode(tile(roughRows(3))), { interlace: 'Adam7' })],
])('gives the pixels that fast-png alone gives, with %s', (_, make) => {
  const bytes = make();
  expect(isSame(pixelsOfTile(bytes), decode(bytes).data)).toBe(true);
});

it('looks up a palette', () => {
  expect([...pixelsOfTile(paletteTile()).subarray(0, 8)]).toEqual([128, 7, 0, 255, 128, 9, 0, 0]);
});

it('makes clear the colour that a tile names as clear', () => {
  const rows = Buffer.alloc(RGB_LENGTH);
  rows.set([128, 0, 0, 128, 0, 1], 1);
  const pixels = pixelsOfTile(tile(rows, { extra: { tRNS: Buffer.of(0, 128, 0, 0, 0, 0) } }));
  expect([pixels[3], ...pixels.subarray(4, 8)]).toEqual([0, 128, 0, 1, 255]);
});

it.each([
  ['a larger picture', { side: 60_000 }, 1],
  ['a grey one', { colourType: GREY }, 256 * 257],
  ['one with 16 bits', { depth: 16 }, 256 * (1 + 6 * 256)],
])('takes %s for no tile', (_, options, length) => {
  expect(pixelsOfTile(tile(Buffer.alloc(length), options))).toBeUndefined();
});

it.each([RGB_LENGTH - 1, RGB_LENGTH + 1])('refuses %i bytes of pixels', (length) => {
  expect(() => pixelsOfTile(tile(Buffer.alloc(length)))).toThrow();
});

it.each([
  ['a rough tile', () => tile(roughRows(3))],
  ['a palette', paletteTile],
])('never gives other pixels when a bit of %s is changed', (_, make) => {
  const bytes = make();
  const right = pixelsOfTile(bytes);
  const place = fc.oneof(fc.nat(120), fc.nat(bytes.length - 1));
  fc.assert(
    fc.property(place, fc.nat(7), (at, bit) => {
      const changed = Buffer.from(bytes);
      changed[at] ^= 1 << bit;
      try {
        const pixels = pixelsOfTile(changed);
        return !pixels || isSame(pixels, right);
      } catch {
        return true;
      }
    }),
  );
});
