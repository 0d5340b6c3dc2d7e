import { gzipSync } from 'fflate';
import { Refusal } from '../../core/refusal.js';
import { cellAt } from '../../core/grid.js';
import { locationAtDegrees } from '../../geo/geography.js';
import type { Degrees } from '../../geo/globe.js';
import { EARTH_GRID } from '../../geo/place-window.js';
import { geographyOf } from '../gallery.js';
import type { TerrainFile } from '../terrain-file.js';
import { fetchPlaceFile, PLACE_FILES } from './place-data.js';

// The file is each cell's step from the cell before, folded to be positive: all the low bytes, then all the high ones,
// gzipped. As text the same heights would not fit in 4 MB.

const CELLS = EARTH_GRID.rows * EARTH_GRID.cols;
const GEOGRAPHY = geographyOf({ degrees: { west: -180, north: 90, cell: 360 / EARTH_GRID.cols } })!;

/** The ocean, and each sea whose strait is too narrow for this grid. The Caspian is a lake. */
const SOURCE_BY_SEA: Record<string, Degrees> = {
  Atlantic: [25, -40],
  Mediterranean: [36, 18],
  'Black Sea': [43.1, 34.6],
  Baltic: [57.3, 20],
  'Red Sea': [21, 38.2],
};

export function writeEarth(heights: Float64Array): Uint8Array {
  const planes = new Uint8Array(2 * CELLS);
  heights.forEach((height, cell) => {
    const step = height - (heights[cell - 1] ?? 0);
    const folded = (step << 1) ^ (step >> 31);
    [planes[cell], planes[CELLS + cell]] = [folded, folded >> 8];
  });
  return gzipSync(planes, { level: 9, mtime: 0 });
}

/** From the file once it is unzipped. */
export function readEarth(planes: Uint8Array): TerrainFile {
  const heights = new Float64Array(CELLS);
  for (let cell = 0, height = 0; cell < CELLS; cell++) {
    const folded = planes[cell] | (planes[CELLS + cell] << 8);
    heights[cell] = height += (folded >> 1) ^ -(folded & 1);
  }
  const sourceCells = Int32Array.from(Object.values(SOURCE_BY_SEA), (degrees) =>
    cellAt(EARTH_GRID, locationAtDegrees(GEOGRAPHY, EARTH_GRID, degrees)!),
  );
  return { format: 'place', ...EARTH_GRID, heights, sourceCells, sourceRule: 'reached', geography: GEOGRAPHY };
}

/** `site` is the address of the app's own page. */
export async function fetchEarth(site: string): Promise<TerrainFile> {
  try {
    return readEarth(new Uint8Array(await (await fetchPlaceFile(site, PLACE_FILES.earth)).arrayBuffer()));
  } catch {
    throw new Refusal('The whole Earth could not be loaded from this site. After one load, it works offline too.');
  }
}
