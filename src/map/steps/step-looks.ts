import { shortHeight } from '../../formats/numbers.js';
import { GRID, TREE_COLORS } from '../grid-colors.js';
import type { ForestState } from './forest.js';

/** Its colours are hexadecimal, or from grid-colors.ts. */
export interface CellLook {
  fill: string;
  /** The colour of all that is written on it. */
  ink: string;
  text?: string | number;
  /** The cell's own number, small, above the text. */
  caption?: number;
  /** Takes the place of the text where there is no room for a caption. */
  name?: number;
}

/** In pixels. A smaller cell has no room for text. */
export const SMALLEST_WRITTEN_CELL = 14;

const NO_DATA: CellLook = { fill: GRID.noData, ink: GRID.ink, text: '×' };

export const treeColor = (root: number, size: number): string =>
  size > 1 ? TREE_COLORS[root % TREE_COLORS.length] : GRID.alone;

/** They are the same at every step, and writing thousands of heights takes much of a frame. */
const dryLooksByHeights = new WeakMap<Float64Array, CellLook[]>();

export function dryLooks(heights: Float64Array): CellLook[] {
  if (dryLooksByHeights.has(heights)) return dryLooksByHeights.get(heights)!;
  const known = heights.filter((ground) => !Number.isNaN(ground));
  const [lowest, highest] = [Math.min(...known), Math.max(...known)];
  const looks = Array.from(heights, (ground) => {
    const shade = Math.round(((ground - lowest) / (highest - lowest)) * (GRID.land.length - 1)) || 0;
    return Number.isNaN(ground) ? NO_DATA : { fill: GRID.land[shade], ink: GRID.ink, text: shortHeight(ground) };
  });
  dryLooksByHeights.set(heights, looks);
  return looks;
}

/** Each land cell in its tree's colour, with its parent, under its own number. */
export function forestLook(heights: Float64Array, forest: ForestState, cell: number): CellLook {
  const root = forest.rootByCell[cell];
  if (forest.isLand[cell]) {
    const fill = treeColor(root, forest.sizeByCell[root]);
    return { fill, ink: GRID.ink, text: forest.parentByCell[cell], caption: cell, name: cell };
  }
  return Number.isNaN(heights[cell]) ? NO_DATA : { fill: GRID.quietWater, ink: GRID.faintInk, caption: cell };
}
