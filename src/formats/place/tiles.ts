import { Refusal } from '../../core/refusal.js';
import type { GridLocation, GridSize } from '../../core/grid.js';
import { TILE_SIDE } from '../../geo/place-window.js';
import { isEarthly } from '../raster/earthly.js';
import { pixelsOfTile } from './tile-pixels.js';

/** As many as a browser opens to one host. More would only wait, while their time ran out. */
const AT_ONCE = 6;
const PAUSES_MS = [300, 1500];
const TILE_MS = 20_000;
/** The service answers either way for a tile that it lacks. */
const MISSING = [403, 404];

export interface Stitched extends GridSize {
  /** These hold a tile's heights exactly. */
  heights: Float32Array<ArrayBuffer>;
  tileCount: number;
  missingCount: number;
}

/** Some cells of the whole world's grid at one zoom. */
export interface Block extends GridSize {
  zoom: number;
  corner: GridLocation;
}

/** Fetches the Terrarium tiles under a block and joins them. `template` has `{z}`, `{x}` and `{y}` in it. */
export async function fetchTiles(
  { rows, cols, zoom, corner }: Block,
  template: string,
  onProgress?: (fraction: number) => void,
): Promise<Stitched> {
  const waiting = tilesOver(corner.row, rows).flatMap((y) => tilesOver(corner.col, cols).map((x) => ({ x, y })));
  const stitched = {
    rows,
    cols,
    heights: new Float32Array(rows * cols).fill(NaN),
    tileCount: waiting.length,
    missingCount: 0,
  };
  let done = 0;

  async function work(): Promise<void> {
    for (let tile; (tile = waiting.shift());) {
      const { x, y } = tile;
      // Past 180°, the columns of tiles start again.
      const address = template
        .replace('{z}', `${zoom}`)
        .replace('{x}', `${x & (2 ** zoom - 1)}`)
        .replace('{y}', `${y}`);
      const pixels = await fetchTile(address).catch((error) => {
        waiting.length = 0;
        throw error;
      });
      if (pixels) paste(pixels, stitched, y * TILE_SIDE - corner.row, x * TILE_SIDE - corner.col);
      else stitched.missingCount++;
      onProgress?.(++done / stitched.tileCount);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (stitched.heights.every(Number.isNaN))
    throw new Refusal(`${new URL(template).host} gave no heights for this place.`);
  return stitched;
}

function tilesOver(firstCell: number, cells: number): number[] {
  const [first, last] = [firstCell, firstCell + cells - 1].map((cell) => Math.floor(cell / TILE_SIDE));
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** Three or four bytes a pixel. Undefined for a missing tile. */
async function fetchTile(address: string, attempt = 0): Promise<Uint8Array | undefined> {
  const signal = AbortSignal.timeout(TILE_MS);
  let fault = 'could not be reached';
  try {
    // The browser's cache would give a damaged copy again.
    const response = await fetch(address, {
      signal,
      cache: attempt > 0 ? 'reload' : 'default',
      credentials: 'omit',
      referrer: '',
    });
    if (MISSING.includes(response.status)) return undefined;
    fault = `did not send a tile (HTTP ${response.status})`;
    if (response.ok) {
      fault = 'sent a tile that was cut off';
      const bytes = new Uint8Array(await response.arrayBuffer());
      const isPage = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 64)));
      fault = isPage ? 'sent a web page in place of a tile' : 'sent a tile that was cut off or damaged';
      const pixels = pixelsOfTile(bytes);
      if (pixels) return pixels;
      fault = `sent a picture that is no Terrarium tile of ${TILE_SIDE} × ${TILE_SIDE} pixels`;
    }
  } catch {
    if (signal.aborted) fault = `took more than ${TILE_MS / 1000} seconds over one tile`;
  }
  if (attempt === PAUSES_MS.length) throw new Refusal(`${new URL(address).host} ${fault}.`);
  await new Promise((resume) => setTimeout(resume, PAUSES_MS[attempt]));
  return fetchTile(address, attempt + 1);
}

/** A pixel that is clear, or holds a height that the Earth does not have, stays no data. */
function paste(pixels: Uint8Array, { rows, cols, heights }: Stitched, top: number, left: number): void {
  const channels = pixels.length / TILE_SIDE ** 2;
  const [firstCol, endCol] = [Math.max(left, 0), Math.min(left + TILE_SIDE, cols)];
  for (let row = Math.max(top, 0); row < Math.min(top + TILE_SIDE, rows); row++) {
    let at = channels * ((row - top) * TILE_SIDE + firstCol - left);
    for (let col = firstCol; col < endCol; col++, at += channels) {
      const height = 256 * pixels[at] + pixels[at + 1] + pixels[at + 2] / 256 - 32_768;
      if (isEarthly(height, height) && (channels === 3 || pixels[at + 3] > 0)) heights[row * cols + col] = height;
    }
  }
}
