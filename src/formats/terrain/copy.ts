import { stepAt } from '../../core/curve.js';
import { NO_DATA, type FloodedCells } from '../../core/flood-index.js';
import { addHeights } from '../../core/height-axis.js';
import { deepestCells } from '../../core/land-and-water.js';
import type { Scene } from '../../core/terrain.js';
import { countOf, metres } from '../numbers.js';

export interface TerrainCopy {
  scene: Scene;
  /** Each way in which the copy's answers can differ, as a sentence. */
  differences: string[];
}

/** The nearest thing to a map that a `.terrain` can hold, with the same cells flooded at `height` where it can. */
export function terrainCopy(flood: FloodedCells, height: number, isRaster: boolean): TerrainCopy {
  const { scene, index } = flood;
  const differences: string[] = [];
  const [lowest, highest] = index.extrema;

  const heights = scene.heights.some(Number.isNaN) ? scene.heights.slice() : scene.heights;
  for (const [step, now, filler] of [
    [0, 'sea floor', Math.min(lowest, height)],
    [NO_DATA, 'land', Math.max(highest, addHeights(height, 1))],
  ] as const) {
    let gaps = 0;
    for (let cell = 0; cell < heights.length; cell++) {
      if (!Number.isNaN(heights[cell]) || index.stepByCell[cell] !== step) continue;
      heights[cell] = filler;
      gaps++;
    }
    if (gaps > 0) differences.push(`${countOf(gaps, 'cell')} with no data became ${now} at ${metres(filler)}.`);
  }

  const sourceCells = isRaster ? deepestCells(flood, stepAt(index, height), heights) : scene.sourceCells;
  if (isRaster && sourceCells.length === 0) {
    differences.push(`There is no water on the map at ${metres(height)}, so the copy has no source and never floods.`);
  } else if (isRaster) {
    differences.push(
      `The copy has ${countOf(sourceCells.length, 'source')}: the lowest cell of each body of water at ` +
        `${metres(height)}. At other heights, the water can take other ways in.`,
    );
  }
  if (scene.sourceRule === 'reached' && sourceCells.length > 0) {
    differences.push('A .terrain has no source rule. Under Rutgers’, a source is always flooded.');
  }
  return { scene: { rows: scene.rows, cols: scene.cols, heights, sourceCells, sourceRule: 'always' }, differences };
}
