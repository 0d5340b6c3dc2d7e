import { seaTest } from '../../../core/no-data.js';
import type { Scene } from '../../../core/terrain.js';

/** The assignment knows no cell without a height. Each becomes a wall, or where it is sea, a very deep source. */
export function withoutGaps(scene: Scene): Scene {
  const { rows, cols, sourceRule } = scene;
  const isSea = seaTest(scene);
  const sources = new Set(scene.sourceCells);
  const heights = scene.heights.map((height, cell) => {
    if (!Number.isNaN(height)) return height;
    if (isSea(cell)) sources.add(cell);
    return isSea(cell) ? -FAR_METRES : FAR_METRES;
  });
  return { rows, cols, heights, sourceCells: Int32Array.from(sources), sourceRule };
}

/** Past any water height, and still a number that code can round. */
const FAR_METRES = 1e9;
