import { locationOf } from '../../core/grid.js';
import { Refusal } from '../../core/refusal.js';
import { sceneOf, type Scene, type Terrain } from '../../core/terrain.js';
import { inChunks } from '../text/in-chunks.js';

/** `.terrain` text as the course's Java loader reads it. It has no place for the source rule, nor for a cell with no data. */
export function* writeTerrain(terrain: Scene | Terrain): Generator<string> {
  const scene = 'sourceCells' in terrain ? terrain : sceneOf(terrain);
  const { rows, cols, heights, sourceCells } = scene;
  const gap = heights.findIndex((height) => !Number.isFinite(height));
  if (gap >= 0) {
    const { row, col } = locationOf(scene, gap);
    throw new Refusal(`The cell at (${col}, ${row}) has no height, and a .terrain file needs one for every cell.`);
  }

  yield `local\n${rows}\n${cols}\n${sourceCells.length}\n`;
  yield* inChunks(sourceCells.length, (source) => {
    const { row, col } = locationOf(scene, sourceCells[source]);
    return `${row}\n${col}\n`;
  });
  const textOf = (height: number) => (Object.is(height, -0) ? '-0' : height);
  yield* inChunks(heights.length, (cell) => textOf(heights[cell]) + ((cell + 1) % cols === 0 ? '\n' : ' '));
}
