import { labelRegions } from '../core/regions.js';
import type { Scene } from '../core/terrain.js';
import type { Mask } from './masks.js';

/** `isStrict` has `<` in place of `<=`. */
export function lowGround({ heights }: Scene, height: number, isStrict = false): Mask {
  const isLow = new Uint8Array(heights.length);
  for (let cell = 0; cell < heights.length; cell++)
    isLow[cell] = (isStrict ? heights[cell] < height : heights[cell] <= height) ? 1 : 0;
  return isLow;
}

/** The flood at one height, with rules that can be bent: the regions of low ground that hold a source. */
export function spread(scene: Scene, height: number, { isStrict = false, isDiagonal = false } = {}): Mask {
  const isOpen = lowGround(scene, height, isStrict);
  if (scene.sourceRule === 'always') for (const source of scene.sourceCells) isOpen[source] = 1;
  const { count, regionByCell } = labelRegions(scene, isOpen, isDiagonal ? 8 : 4);
  const isWetByRegion = new Uint8Array(count + 1);
  for (const source of scene.sourceCells) isWetByRegion[regionByCell[source]] = isOpen[source];
  const flooded = new Uint8Array(isOpen.length);
  for (let cell = 0; cell < flooded.length; cell++) flooded[cell] = isWetByRegion[regionByCell[cell]];
  return flooded;
}
