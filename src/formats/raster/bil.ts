import { Refusal } from '../../core/refusal.js';
import type { Input } from '../files/input.js';
import { textBeside } from '../files/side-files.js';
import { checkCellCount } from '../limits.js';
import { formatCount } from '../numbers.js';
import { bytesPerCell, readCells } from './binary-cells.js';
import { readHdr } from './hdr.js';
import type { Raster } from './raster.js';

/** The first band of bare binary cells, laid out as the `.hdr` beside them says. */
export async function readBil(input: Input): Promise<Raster> {
  const { bytes } = input;
  const text = await textBeside(input, 'hdr');
  if (text === undefined) {
    throw new Refusal(
      'A BIL file cannot be read without its .hdr, which gives its size and the order of its bytes. ' +
        'Open the two together, or the zip that they came in.',
    );
  }
  const hdr = await readHdr(text, input);
  const { rows, cols, type, bands, order, start = 0, bandGap = 0, declared } = hdr;
  checkCellCount(rows, cols);
  const bandRowBytes = hdr.bandRowBytes ?? cols * bytesPerCell(type);
  const rowStep = order === 'bsq' ? bandRowBytes : (hdr.rowStep ?? bands * bandRowBytes);
  const colStep = (order === 'bip' ? bands : 1) * bytesPerCell(type);
  const expected = start + rows * rowStep * (order === 'bsq' ? bands : 1) + bandGap * (bands - 1);
  if (bytes.length !== expected || !(start >= 0 && bandGap >= 0 && rowStep >= cols * colStep && bands >= 1)) {
    throw new Refusal(
      `Its .hdr promises ${formatCount(expected)} bytes, but it has ${formatCount(bytes.length)}. ` +
        (bytes.length < expected ? 'It may be an unfinished download.' : 'The .hdr may be another file’s.'),
    );
  }
  if (bands === 3 && bytesPerCell(type) === 1) {
    throw new Refusal(
      'This has three bands of bytes, as a colour picture does. Convert it to a PNG if its colours are heights.',
    );
  }
  if (bands > 1) input.notes.push({ text: `The file has ${bands} bands, and the first is read.` });

  const layout = { ...hdr, rowStep, colStep };
  let heights = readCells(bytes, layout);
  if (hdr.mayBeFloats && areFloatBits(heights, declared.noData)) {
    input.notes.push({
      text: 'Its .hdr names no type. Only floats give possible heights, so the cells are read as those.',
    });
    heights = readCells(bytes, { ...layout, type: 'Float32' });
  }
  return { format: 'bil', rows, cols, heights, ...declared };
}

/** Read as a whole number, a float of any height is hundreds of millions. */
function areFloatBits(values: Float64Array, noData: number[] = []): boolean {
  const isHuge = (value: number) => Math.abs(value) > 5e8 && Math.abs(value) < 2e9 && !noData.includes(value);
  return values.some(isHuge);
}
