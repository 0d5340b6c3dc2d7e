import { seededRandom } from '../../core/seeded-random.js';
import { withSeas } from '../../formats/place/cut-place.js';
import { fetchCoastline } from '../../formats/place/place-data.js';
import { readPlace, writePlace } from '../../formats/place/stored-place.js';
import { seaMask } from '../../geo/coastline.js';
import { bytesOf } from './blobs.js';
import { Engine } from './engine.js';

/** The Strait of Gibraltar, for its mix of land and sea. */
const WINDOW = { latitude: 36, longitude: -5.6, zoom: 9, rows: 200, cols: 300 };
const ROUNDS = 3;

/**
 * Floods a small made-up place, and throws it away. A browser makes code fast only once it has run for a while, and
 * every terrain has a new worker. This way it happens while the user types, and not after the choice. It gives way
 * to real work.
 */
export async function warmUp(site: string, isIdle: () => boolean): Promise<void> {
  const coastline = await fetchCoastline(site);
  for (let round = 0; round < ROUNDS && isIdle(); round++) {
    const stitched = { ...WINDOW, heights: roughHills(), tileCount: 0, missingCount: 0 };
    const bytes = await bytesOf(writePlace(withSeas(WINDOW, stitched, seaMask(coastline, WINDOW))));
    new Engine(readPlace(WINDOW, bytes), { edits: [] }).whole();
  }
}

/** In 256ths of a metre, as a tile's are, so that they are sorted in the same way. */
function roughHills(): Float32Array<ArrayBuffer> {
  const { rows, cols } = WINDOW;
  const random = seededRandom('warm-up');
  return new Float32Array(rows * cols).map((_, cell) => {
    const height = 20 * Math.sin((cell % cols) / 20) * Math.cos(cell / cols / 20) + 5 + 6 * random();
    return Math.round(256 * height) / 256;
  });
}
