import { Refusal } from '../../core/refusal.js';
import { joinBytes, viewOf } from '../files/bytes.js';
import { unzlib } from '../files/expand.js';
import { checkCellCount } from '../limits.js';
import { damaged } from '../refusals.js';
import { quote } from '../text/places.js';

const SIGNATURE_LENGTH = 8;
/** The others say nothing about heights, and a colour profile can expand without limit. */
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
const DEPTHS_BY_COLOUR_TYPE = [[1, 2, 4, 8, 16], [], [8, 16], [1, 2, 4, 8], [8, 16], [], [8, 16]];
/** Each pass of an image: its first column and row, and its steps. */
const PLAIN_PASS = [[0, 0, 1, 1]];
// prettier-ignore
const INTERLACED_PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

export interface Chunk {
  type: string;
  /** Four bytes each of length and type, the data, and four of checksum. */
  whole: Uint8Array;
}

/** The chunks that matter, once their data is known to be as long as the header says: fast-png would take any. */
export function checkedChunks(bytes: Uint8Array, onChunk?: (chunk: Chunk) => void): Chunk[] {
  const expected = dataLength(bytes);
  const chunks = neededChunks(bytes, onChunk);
  if (unzlib(packedPixels(chunks), new Uint8Array(expected)) < expected)
    throw damaged('PNG', 'some pixels are missing');
  return chunks;
}

/** The file with only these chunks. */
export const pngOf = (bytes: Uint8Array, chunks: Chunk[]): Uint8Array =>
  joinBytes([bytes.subarray(0, SIGNATURE_LENGTH), ...chunks.map(({ whole }) => whole)]);

/** In the file's order. `onChunk` sees the others too. */
function neededChunks(bytes: Uint8Array, onChunk?: (chunk: Chunk) => void): Chunk[] {
  const view = viewOf(bytes);
  const kept: Chunk[] = [];
  for (let at = SIGNATURE_LENGTH, type = ''; type !== 'IEND';) {
    const end = at + 12 + view.getUint32(at);
    if (end > bytes.length) throw damaged('PNG', 'its end is missing');
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if ((type === 'IHDR') !== (at === SIGNATURE_LENGTH)) throw damaged('PNG', 'its header is out of place');
    const chunk = { type, whole: bytes.subarray(at, end) };
    onChunk?.(chunk);
    if (NEEDED_CHUNKS.includes(type)) kept.push(chunk);
    // A capital marks a chunk without which the pixels may mean something else.
    else if (/^[A-Z]/.test(type)) throw damaged('PNG', `it needs a chunk of the unknown type ${quote(type)}`);
    at = end;
  }
  return kept;
}

function packedPixels(chunks: Chunk[]): Uint8Array {
  return joinBytes(chunks.filter(({ type }) => type === 'IDAT').map(({ whole }) => whole.subarray(8, -4)));
}

/** What the header says that the pixels expand to. */
export function dataLength(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  const [cols, rows] = [view.getUint32(16), view.getUint32(20)];
  checkCellCount(rows, cols);
  const [depth, colourType] = [view.getUint8(24), view.getUint8(25)];
  const channels = CHANNELS_BY_COLOUR_TYPE[colourType];
  if (rows * cols === 0 || !DEPTHS_BY_COLOUR_TYPE[colourType]?.includes(depth))
    throw damaged('PNG', 'its header is not valid');
  const isInterlaced = view.getUint8(28) === 1;
  // fast-png reads these as if each pixel had a byte.
  if (isInterlaced && depth < 8) {
    throw new Refusal(`An interlaced ${depth}-bit PNG cannot be read. Save it without interlacing, or with 8 bits.`);
  }
  return (isInterlaced ? INTERLACED_PASSES : PLAIN_PASS).reduce((length, [col, row, colStep, rowStep]) => {
    const bytesPerRow = Math.ceil((Math.ceil((cols - col) / colStep) * channels * depth) / 8);
    return bytesPerRow > 0 ? length + Math.ceil((rows - row) / rowStep) * (1 + bytesPerRow) : length;
  }, 0);
}
