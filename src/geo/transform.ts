import type { Geography } from './geography.js';

type Pair = [x: number, y: number];

/** The coordinates of the outer corner of a grid's first cell, and their steps along a row and down a column. */
export interface Transform {
  corner: Pair;
  across: Pair;
  down: Pair;
}

export const times = ([x, y]: Pair, factor: number): Pair => [x * factor, y * factor];

/** With its coordinates in another unit. */
export function scaled({ corner, across, down }: Transform, factor: number): Transform {
  return { corner: times(corner, factor), across: times(across, factor), down: times(down, factor) };
}

/** Of a grid with north up. Undefined if a header left out any of the four. */
export function uprightAt(west: number, north: number, cellWidth: number, cellHeight: number): Transform | undefined {
  if (!(cellWidth > 0 && cellHeight > 0 && Number.isFinite(west + north))) return undefined;
  return { corner: [west, north], across: [cellWidth, 0], down: [0, -cellHeight] };
}

/** Cells with a size but no place. The coordinates' unit is `metres / per`. */
export function sizeOnly({ across, down }: Transform, metres: number, per = 1): Geography | undefined {
  const [cellWidth, cellHeight] = [across, down].map((step) => (Math.hypot(...step) * metres) / per);
  return metres > 0 ? { unit: 'metres', cellWidth, cellHeight } : undefined;
}
