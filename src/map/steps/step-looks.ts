import { shortHeight } from '../../formats/numbers.js';
import { GRID, inTheme, TREE_COLORS, type Theme } from '../grid-colors.js';
import { packHex } from '../palette.js';
import { paintCells, type PixelGrid } from '../pixel-grid.js';
import type { ForestState } from './forest.js';

/** Its colours are hexadecimal, or from grid-colors.ts. */
export interface CellLook {
  fill: string;
  /** The colour of all that is written on it. */
  ink: string;
  text?: string;
  /** Small, above the text, where there is room. */
  caption?: string;
  /** Takes the place of the text where there is room for only one of the two. */
  name?: string;
  /** A cell in the queue, or a root. */
  isRinged?: boolean;
}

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
export function forestLooks(
  heights: Float64Array,
  { isLand, parentByCell, rootByCell, sizeByCell, visited }: ForestState,
): CellLook[] {
  const looks: CellLook[] = [];
  for (let cell = 0; cell < isLand.length; cell++) {
    const name = String(cell);
    const root = rootByCell[cell];
    if (isLand[cell]) {
      const fill = treeColor(root, sizeByCell[root]);
      const isRinged = root === cell && (sizeByCell[cell] > 1 || cell <= visited);
      looks.push({ fill, ink: GRID.ink, text: String(parentByCell[cell]), caption: name, name, isRinged });
    } else
      looks.push(Number.isNaN(heights[cell]) ? NO_DATA : { fill: GRID.quietWater, ink: GRID.faintInk, caption: name });
  }
  return looks;
}

export function paintLooks(view: PixelGrid, pixels: Uint32Array, looks: CellLook[], theme: Theme): void {
  const pixelByFill = new Map<string, number>();
  const pixelByCell = new Int32Array(looks.length);
  looks.forEach(({ fill }, cell) => {
    if (!pixelByFill.has(fill)) pixelByFill.set(fill, packHex(inTheme(fill, theme)));
    pixelByCell[cell] = pixelByFill.get(fill)!;
  });
  paintCells(view, pixels, (cell) => pixelByCell[cell]);
}
