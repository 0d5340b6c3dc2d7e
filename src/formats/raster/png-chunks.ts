import { decode, type DecodedPng } from 'fast-png';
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

/** Of the chunks that are not needed, only those that `keeps` asks for are decoded, and so held to their checksums. */
export function decodePng(bytes: Uint8Array, keeps: (type: string) => boolean): DecodedPng {
  const expected = dataLength(bytes);
  const view = viewOf(bytes);
  const kept = [bytes.subarray(0, SIGNATURE_LENGTH)];
  const packed: Uint8Array[] = [];
  for (let at = SIGNATURE_LENGTH, type = ''; type !== 'IEND';) {
    // A chunk is four bytes each of length and type, the data, and four of checksum.
    const end = at + 12 + view.getUint32(at);
    if (end > bytes.length) throw damaged('PNG', 'its end is missing');
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if ((type === 'IHDR') !== (at === SIGNATURE_LENGTH)) throw damaged('PNG', 'its header is out of place');
    const isNeeded = NEEDED_CHUNKS.includes(type);
    // A capital marks a chunk without which the pixels may mean something else.
    if (!isNeeded && /^[A-Z]/.test(type)) throw damaged('PNG', `it needs a chunk of the unknown type ${quote(type)}`);
    if (isNeeded || keeps(type)) kept.push(bytes.subarray(at, end));
    if (type === 'IDAT') packed.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  // fast-png would take data of any length.
  if (unzlib(joinBytes(packed), new Uint8Array(expected)) < expected) throw damaged('PNG', 'some pixels are missing');
  return decode(joinBytes(kept), { checkCrc: true });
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
