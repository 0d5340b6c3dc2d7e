import { crc32 } from 'node:zlib';

const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();

/** A PNG from pairs of a chunk's type and data, with right checksums whatever the data is. */
export const pngOf = (chunks) =>
  Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunks.flatMap(([type, data]) => [word(data.length), Buffer.from(type), data, word(crc32(data, crc32(type)))]),
  ]);
