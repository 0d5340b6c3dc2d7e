import { convertIndexedToRgb, decode, hasPngSignature } from 'fast-png';
import { zlibSync } from 'fflate';
import { TILE_SIDE } from '../../geo/place-window.js';
import { joinBytes, viewOf } from '../files/bytes.js';
import { crc32 } from '../files/checksums.js';
import { dataLength, neededChunks, packedPixels, SIGNATURE_LENGTH, type Chunk } from '../raster/png-chunks.js';
import { damaged } from '../refusals.js';

/**
 * Three or four bytes a pixel. Undefined for a picture that is no tile, and throws for one that is damaged.
 *
 * fast-png spends most of its time unpacking, so the browser does that part, and fast-png gets the data uncompressed.
 * A canvas would be shorter, but browsers add noise to its pixels to hinder tracking. @jsquash/png is fast, but takes
 * damaged data without an error.
 */
export async function pixelsOfTile(bytes: Uint8Array): Promise<Uint8Array | undefined> {
  if (!hasPngSignature(bytes)) throw damaged('PNG', 'its start is missing');
  // The pixels have a checksum of their own, which unpacking checks.
  const chunks = neededChunks(bytes, (chunk) => chunk.type === 'IDAT' || checkChunk(chunk));
  const view = viewOf(bytes);
  if (view.getUint32(16) !== TILE_SIDE || view.getUint32(20) !== TILE_SIDE) return undefined;

  const rows = await unpacked(packedPixels(chunks), dataLength(bytes));
  const others = chunks.filter(({ type }) => type !== 'IDAT').map(({ whole }) => whole);
  others.splice(-1, 0, ...dataChunk(zlibSync(rows, { level: 0 })));
  const png = decode(joinBytes([bytes.subarray(0, SIGNATURE_LENGTH), ...others]), { checkCrc: false });
  const pixels = png.palette && png.channels === 1 ? convertIndexedToRgb(png) : png.data;
  if (!(pixels instanceof Uint8Array) || pixels.length < 3 * TILE_SIDE ** 2) return undefined;
  return png.transparency && png.channels === 3 ? withAlpha(pixels, png.transparency) : pixels;
}

/** A picture with no alpha can name one colour that stands for clear. */
function withAlpha(pixels: Uint8Array, clear: Uint16Array): Uint8Array {
  const result = new Uint8Array(4 * TILE_SIDE ** 2);
  for (let pixel = 0; pixel < TILE_SIDE ** 2; pixel++) {
    const colour = pixels.subarray(3 * pixel, 3 * pixel + 3);
    if (colour.some((level, at) => level !== clear[at])) result.set([...colour, 255], 4 * pixel);
  }
  return result;
}

function checkChunk({ whole }: Chunk): void {
  if (crc32(whole.subarray(4, -4)) !== viewOf(whole).getInt32(whole.length - 4))
    throw damaged('PNG', 'a part does not match its checksum');
}

/** Throws as soon as the data proves to be longer than `length`. */
async function unpacked(packed: Uint8Array, length: number): Promise<Uint8Array> {
  const whole = new Uint8Array(length);
  let filled = 0;
  function write(part: Uint8Array): void {
    whole.set(part, filled);
    filled += part.length;
  }
  await new Response(packed as Uint8Array<ArrayBuffer>)
    .body!.pipeThrough(new DecompressionStream('deflate'))
    .pipeTo(new WritableStream({ write }));
  if (filled < length) throw damaged('PNG', 'some pixels are missing');
  return whole;
}

/** Its checksum is left blank. */
function dataChunk(data: Uint8Array): Uint8Array[] {
  const head = new TextEncoder().encode('sizeIDAT');
  viewOf(head).setUint32(0, data.length);
  return [head, data, new Uint8Array(4)];
}
