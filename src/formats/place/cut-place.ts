import { basinsOf } from '../../core/basins.js';
import { joinedTo } from '../../core/regions.js';
import type { Scene } from '../../core/terrain.js';
import { seaMask } from '../../geo/coastline.js';
import { metresPerCell, type PlaceWindow } from '../../geo/place-window.js';
import { seaSources } from '../../geo/sea-sources.js';
import { cornerOf } from '../../geo/window-cells.js';
import { fetchEarth } from './earth.js';
import { fetchCoastline } from './place-data.js';
import { addSeaFloor } from './sea-floor.js';
import { writePlace, type CutPlace } from './stored-place.js';
import { fetchTiles, type Stitched } from './tiles.js';

/** A place, ready to be stored, from the tile service at `template` and the coastline at `site`. */
export async function cutPlace(
  window: PlaceWindow,
  { template, site }: { template: string; site: string },
  onProgress?: (fraction: number) => void,
): Promise<Blob> {
  const { zoom } = window;
  if (zoom === 'earth') return placeFromEarth(window, await fetchEarth(site));
  const masking = fetchCoastline(site).then((coastline) => seaMask(coastline, window));
  // With no network both fail, and the tiles are the one to tell of.
  masking.catch(() => {});
  const block = { ...window, zoom, corner: cornerOf(window) };
  const stitched = await fetchTiles(block, template, onProgress);
  const place = withSeas(window, stitched, await masking);
  return writePlace({ ...place, hasSeaFloor: await addSeaFloor(block, place, template) });
}

export function withSeas(window: PlaceWindow, stitched: Stitched, isAtSea: Uint8Array): CutPlace {
  return { ...stitched, seaCells: seaSources(stitched, isAtSea, metresPerCell(window)) };
}

/** The same from the gallery's whole Earth, whose own seas stand in for the coastline. */
function placeFromEarth(window: PlaceWindow, earth: Scene): Blob {
  const isSea = joinedTo(basinsOf(earth, 0), earth.sourceCells);
  const { rows, cols } = window;
  const corner = cornerOf(window);
  const ground = { rows, cols, heights: new Float32Array(rows * cols) };
  const isAtSea = new Uint8Array(rows * cols);
  for (let cell = 0; cell < rows * cols; cell++) {
    const from =
      (corner.row + Math.floor(cell / cols)) * earth.cols + ((corner.col + (cell % cols) + earth.cols) % earth.cols);
    ground.heights[cell] = earth.heights[from];
    isAtSea[cell] = Number(isSea(from));
  }
  return writePlace({ ...ground, tileCount: 0, missingCount: 0, seaCells: seaSources(ground, isAtSea, Infinity) });
}
