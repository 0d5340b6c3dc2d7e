import { Refusal } from '../../core/refusal.js';
import { uprightAt, type Transform } from '../../geo/transform.js';
import { viewOf } from '../files/bytes.js';
import { formatCount } from '../numbers.js';
import type { Input } from '../files/input.js';
import { SRTM_SIZES, srtmSizeOf } from '../files/marks.js';
import { readCells } from './binary-cells.js';
import type { Raster } from './raster.js';
import { METRE } from './vertical.js';

const VOID = -32_768;
const FEWEST_SLOPES = 200;

export function readSrtm(input: Input): Raster {
  const tile = readTile(input);
  if (!isSmootherSwapped(viewOf(input.bytes))) return tile;
  throw new Refusal(
    'This has the length of an SRTM tile, but its bytes are in the other order, as in a BIL file. ' +
      'Name it .bil, and open it together with its .hdr.',
  );
}

/** A tile has no header: its length gives its size, and its name its place. */
export function readTile(input: Input): Raster {
  const { name, bytes } = input;
  const size = srtmSizeOf(bytes.length);
  if (!size) {
    const lengths = SRTM_SIZES.map(({ rows, cols }) => `${formatCount(2 * rows * cols)} (${rows} × ${cols})`).join(
      ' or ',
    );
    throw new Refusal(
      `An SRTM tile has ${lengths} bytes, but this has ${formatCount(bytes.length)}. It may be an unfinished download.`,
    );
  }
  const heights = readCells(bytes, { ...size, type: 'Int16' });
  const transform = placeOf(name, size.rows, size.cols);
  return { format: 'srtm', ...size, heights, noData: [VOID], unit: METRE, transform, coordinateUnit: 'degrees' };
}

/** Read in the wrong order, a slope of 1 m becomes a cliff of 256 m. */
function isSmootherSwapped(view: DataView): boolean {
  let [slopes, smootherSwapped] = [0, 0];
  const rise = (at: number, isSwapped: boolean) =>
    Math.abs(view.getInt16(at + 2, isSwapped) - view.getInt16(at, isSwapped));
  for (let at = 0; at + 4 <= view.byteLength; at += 14) {
    if (rise(at, false) === 0 || view.getInt16(at) === VOID || view.getInt16(at + 2) === VOID) continue;
    slopes++;
    if (rise(at, true) < rise(at, false)) smootherSwapped++;
  }
  return slopes >= FEWEST_SLOPES && smootherSwapped > 0.75 * slopes;
}

/** N53E004 is the centre of the south-west cell, and the outer cells' centres are one degree apart. */
function placeOf(name: string, rows: number, cols: number): Transform | undefined {
  const corner = /([ns])(\d\d)([ew])(\d{3})[^/\\]*$/.exec(name.toLowerCase());
  if (!corner) return undefined;
  const [cellWidth, cellHeight] = [1 / (cols - 1), 1 / (rows - 1)];
  const south = Number(corner[2]) * (corner[1] === 's' ? -1 : 1);
  const west = Number(corner[4]) * (corner[3] === 'w' ? -1 : 1);
  return uprightAt(west - cellWidth / 2, south + 1 + cellHeight / 2, cellWidth, cellHeight);
}
