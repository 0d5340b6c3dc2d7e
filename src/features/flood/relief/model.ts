import type { LiveEdit } from '../../../core/edits.js';
import type { Flood } from '../../../core/flood-index.js';
import { locationOf, type GridSize } from '../../../core/grid.js';
import { cellAspectOf, type Geography } from '../../../geo/geography.js';

/** Up to this many cells, each is a column. */
const MOST_COLUMNS = 4096;
/** A surface has two triangles for each block of cells. */
const MOST_BLOCKS = 100_000;

/**
 * A terrain as a solid, whatever the water height. A point on it has an `x` and a `z` in cells, east and south from the
 * north-west corner, and a level: 0 at the lowest ground and 1 at the highest.
 */
export interface Model extends GridSize {
  flood: Flood;
  edits: LiveEdit[];
  kind: 'columns' | 'surface';
  /** A cell's size in the scene, where the map's longer side is 1. */
  cellWidth: number;
  cellDepth: number;
  /** The height of one level in the scene that suits this terrain. */
  rise: number;
  levelOf: (height: number) => number;
  heightOf: (level: number) => number;
  /** The level of 0 m, or the nearest to it. Cells with no data lie here. */
  seaLevel: number;
  /** The ground, as the mean level of each square of `side` cells. */
  blocks: GridSize & { side: number; levels: Float32Array };
}

/** The water is drawn no further than this beyond the ground, however far it is. */
const [LOWEST_LEVEL, HIGHEST_LEVEL] = [-1, 1.5];

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export function modelOf(flood: Flood, geography: Geography | undefined, edits: LiveEdit[]): Model {
  const { rows, cols } = flood.scene;
  const [lowest, highest] = flood.index.extrema;
  // Halved first, so that the range of any two doubles is finite.
  const halfRange = highest / 2 - lowest / 2 || 2;
  const levelOf = (height: number): number => clamp((height / 2 - lowest / 2) / halfRange, LOWEST_LEVEL, HIGHEST_LEVEL);
  const heightOf = (level: number): number => 2 * (lowest / 2 + level * halfRange);
  const kind = rows * cols <= MOST_COLUMNS ? 'columns' : 'surface';
  const seaLevel = clamp(levelOf(0), 0, levelOf(highest));
  const cellAspect = cellAspectOf(flood.scene, geography);
  const cellDepth = 1 / Math.max(rows, cols * cellAspect);
  const cellWidth = cellDepth * cellAspect;
  const blocks = blocksOf(flood, levelOf, seaLevel, edits);
  const rise = suitedRise(kind, blocks, cellDepth);
  return { flood, edits, rows, cols, kind, cellWidth, cellDepth, rise, levelOf, heightOf, seaLevel, blocks };
}

function blocksOf({ scene }: Flood, levelOf: Model['levelOf'], seaLevel: number, edits: LiveEdit[]): Model['blocks'] {
  const { heights } = scene;
  const side = Math.ceil(Math.sqrt(heights.length / MOST_BLOCKS));
  const [rows, cols] = [Math.ceil(scene.rows / side), Math.ceil(scene.cols / side)];
  const blockAt = (row: number, col: number): number => Math.floor(row / side) * cols + Math.floor(col / side);
  const sums = new Float32Array(rows * cols);
  const counts = new Uint16Array(rows * cols);
  // A few cells of a large block tell its mean well enough.
  const stride = Math.ceil(side / 4);
  for (let row = 0; row < scene.rows; row += stride) {
    for (let col = 0; col < scene.cols; col += stride) {
      const height = heights[row * scene.cols + col];
      if (Number.isNaN(height)) continue;
      sums[blockAt(row, col)] += levelOf(height);
      counts[blockAt(row, col)]++;
    }
  }
  const levels = sums.map((sum, block) => (counts[block] ? sum / counts[block] : seaLevel));
  // A mean would flatten a wall that is thinner than a block.
  for (const cell of edits.flatMap((edit) => (edit.kind === 'wall' ? edit.cells : []))) {
    const { row, col } = locationOf(scene, cell);
    if (levelOf(heights[cell]) > levels[blockAt(row, col)]) levels[blockAt(row, col)] = levelOf(heights[cell]);
  }
  return { rows, cols, side, levels };
}

/** How steep the steeper slopes are drawn, and the least and most that the whole terrain rises. */
const SUITED = {
  columns: { slope: 0.8, least: 0.06, most: 0.3 },
  surface: { slope: 0.7, least: 0.03, most: 0.17 },
};

/** Tall enough to show its shape, and low enough that the ground in front hides little of what is behind. */
function suitedRise(kind: Model['kind'], { cols, side, levels }: Model['blocks'], cellDepth: number): number {
  const drops = levels
    .map((level, at) =>
      Math.max(Math.abs(level - (levels[at - cols] ?? level)), at % cols ? Math.abs(level - levels[at - 1]) : 0),
    )
    .filter((drop) => drop > 0)
    .sort();
  const { slope, least, most } = SUITED[kind];
  return clamp((slope * side * cellDepth) / (drops[Math.floor(drops.length * 0.9)] ?? 1), least, most);
}

/** The level of the ground as it is drawn. */
export function groundAt({ kind, blocks }: Model, x: number, z: number): number {
  const { rows, cols, side, levels } = blocks;
  const at = (row: number, col: number): number => levels[clamp(row, 0, rows - 1) * cols + clamp(col, 0, cols - 1)];
  if (kind === 'columns') return at(Math.floor(z), Math.floor(x));
  const [across, down] = [x / side - 0.5, z / side - 0.5];
  const [col, row] = [Math.floor(across), Math.floor(down)];
  const along = (line: number): number => at(line, col) + (at(line, col + 1) - at(line, col)) * (across - col);
  return along(row) + (along(row + 1) - along(row)) * (down - row);
}
