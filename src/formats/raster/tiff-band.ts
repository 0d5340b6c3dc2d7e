import { BaseDecoder, type GeoTIFFImage } from 'geotiff';
import { Refusal } from '../../core/refusal.js';
import { MAX_BYTES } from '../limits.js';
import { formatCount } from '../numbers.js';
import { CONVERT, damaged } from '../refusals.js';
import { codecOf } from './tiff-codecs.js';

const UNSIGNED = 1;
const SIGNED = 2;
const FLOAT = 3;
const INTERLEAVED = 1;
const LOW_BIT_FIRST = 2;
const DIFFERENCES = 2;
export const FLOAT_DIFFERENCES = 3;

/** Takes a run of cells along one row: their values are every `stride`th of `values`, from `at`. */
export type RunVisitor = (cell: number, count: number, values: ArrayLike<number>, at: number, stride: number) => void;

/** Visits every cell of one band. A block that the file leaves out is all `sparse`. */
export async function visitBand(image: GeoTIFFImage, band: number, sparse: number, visit: RunVisitor): Promise<void> {
  const [rows, cols] = [image.getHeight(), image.getWidth()];
  const [blockRows, blockCols] = [image.getTileHeight(), image.getTileWidth()];
  if (![blockRows, blockCols].every(isCount)) throw damaged('TIFF', 'its blocks have no size');
  const [down, across] = [Math.ceil(rows / blockRows), Math.ceil(cols / blockCols)];
  const isInterleaved = image.planarConfiguration === INTERLEAVED;
  const stride = isInterleaved ? image.getSamplesPerPixel() : 1;
  const rowLength = Math.ceil((blockCols * stride * checkedBits(image)) / 8);
  const expanded = down * across * blockRows * Math.max(rowLength, blockCols * stride);
  if (expanded > MAX_BYTES) {
    throw new Refusal(
      `Its blocks expand to ${formatCount(Math.ceil(expanded / 1e6))} MB. The limit is ${MAX_BYTES / 1e6} MB.`,
    );
  }
  const decoderFor = await decodersOf(image, stride, rowLength);
  const lengths = image.fileDirectory.getValue((image.isTiled ? 'TileByteCounts' : 'StripByteCounts') as never);

  for (let y = 0, block = isInterleaved ? 0 : band * down * across; y < down; y++) {
    const rowCount = Math.min(blockRows, rows - y * blockRows);
    const decoder = decoderFor(rowCount);
    for (let x = 0; x < across; x++, block++) {
      const length: number | undefined = lengths[block];
      if (length === undefined) throw damaged('TIFF', 'it lists too few blocks');
      const data = length > 0 && ((await image.getTileOrStrip(x, y, band, decoder)).data as ArrayBuffer);
      const values = data ? image.getArrayForSample(band, data) : [sparse];
      const step = data ? stride : 0;
      for (let row = 0; row < rowCount; row++) {
        const at = row * blockCols * step + (data && isInterleaved ? band : 0);
        const firstCell = (y * blockRows + row) * cols + x * blockCols;
        visit(firstCell, Math.min(blockCols, cols - x * blockCols), values, at, step);
      }
    }
  }
}

export function isCount(value: number): boolean {
  return Number.isInteger(value) && value > 0;
}

function checkedBits(image: GeoTIFFImage): number {
  const [format, bits] = [image.getSampleFormat(), image.getBitsPerSample()];
  if (!isCount(image.getSamplesPerPixel()) || !isCount(bits)) throw damaged('TIFF', 'its samples have no size');
  if (Array.from(image.fileDirectory.getValue('BitsPerSample') ?? []).some((other) => other !== bits)) {
    throw new Refusal(`A TIFF whose bands differ in type cannot be read. ${CONVERT}`);
  }
  if (Number(image.fileDirectory.getValue('FillOrder' as never)) === LOW_BIT_FIRST) {
    throw new Refusal(`A TIFF with its bits in reverse order cannot be read. ${CONVERT}`);
  }
  const isInteger = format === UNSIGNED || format === SIGNED;
  if (isInteger ? [8, 16, 32].includes(bits) : format === FLOAT && [32, 64].includes(bits)) return bits;
  if (format === UNSIGNED && bits < 16) return bits;
  const type = isInteger ? 'integers' : format === FLOAT ? 'floats' : 'complex or untyped numbers';
  throw new Refusal(`A TIFF of ${bits}-bit ${type} cannot be read. ${CONVERT}`);
}

/**
 * A decoder for the blocks that have so many rows in the image. It expands one within its size, and makes it
 * little-endian: geotiff's predictors go wrong in the other order.
 */
async function decodersOf(image: GeoTIFFImage, stride: number, rowLength: number) {
  const { expand, predictor } = await codecOf(image);
  if (predictor > FLOAT_DIFFERENCES) throw new Refusal(`A TIFF with predictor ${predictor} cannot be read. ${CONVERT}`);
  const [tileWidth, tileHeight, bits] = [image.getTileWidth(), image.getTileHeight(), image.getBitsPerSample()];
  const isSwapped = !image.littleEndian && predictor !== FLOAT_DIFFERENCES && bits >= 16;
  // geotiff sums no 64-bit differences, so those are summed here.
  const isWide = predictor === DIFFERENCES && bits === 64;
  const layout = { tileWidth, tileHeight, planarConfiguration: INTERLEAVED, bitsPerSample: Array(stride).fill(bits) };

  return (rows: number): BaseDecoder => {
    const decoder = new BaseDecoder({ ...layout, predictor: isWide ? 1 : predictor });
    decoder.decodeBlock = (packed) => {
      const block = new Uint8Array(tileHeight * rowLength);
      if (expand(new Uint8Array(packed), block) < rows * rowLength) throw damaged('TIFF', 'some cells are missing');
      if (isSwapped) swapBytes(block, bits / 8);
      if (isWide) sumRows(new BigUint64Array(block.buffer), tileWidth, stride);
      return block.buffer;
    };
    return decoder;
  };
}

function swapBytes(bytes: Uint8Array, width: number): void {
  for (let start = 0; start < bytes.length; start += width) {
    for (let low = start, high = start + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}

function sumRows(values: BigUint64Array, cols: number, stride: number): void {
  for (let at = 0; at < values.length; at++) if (at % (cols * stride) >= stride) values[at] += values[at - stride];
}
