import type { GridSize } from './grid.js';
import { labelRegions, type Regions } from './regions.js';

type AnyGround = GridSize & { heights: ArrayLike<number> };

/** 1 for each cell that is no higher than `height`. `isStrict` has `<` in place of `<=`. */
export function lowGround({ heights }: AnyGround, height: number, isStrict = false): Uint8Array {
  const isLow = new Uint8Array(heights.length);
  for (let cell = 0; cell < heights.length; cell++)
    isLow[cell] = (isStrict ? heights[cell] < height : heights[cell] <= height) ? 1 : 0;
  return isLow;
}

/** Numbers each joined patch of low ground. */
export const basinsOf = (ground: AnyGround, height: number): Regions =>
  labelRegions(ground, lowGround(ground, height), 4);
