import { edgeCells } from './grid.js';
import { joinedTo, labelRegions } from './regions.js';
import type { Ground, Scene } from './terrain.js';

/** Tells, of a cell with no data, whether a chain of such cells joins it to the map's edge. */
function joinedToEdge(ground: Ground): (cell: number) => boolean {
  const { heights } = ground;
  const isGap = new Uint8Array(heights.length);
  for (let cell = 0; cell < heights.length; cell++) if (Number.isNaN(heights[cell])) isGap[cell] = 1;
  return joinedTo(labelRegions(ground, isGap, 4), edgeCells(ground));
}

/** Tells, of a cell with no data, whether the scene takes it for sea. */
export function seaTest(scene: Scene): (cell: number) => boolean {
  const { noDataIsSea = false } = scene;
  return noDataIsSea === 'edge' ? joinedToEdge(scene) : () => noDataIsSea;
}

export interface Gaps {
  atEdge: boolean;
  inland: boolean;
}

/** Where a map has cells with no data. */
export function findGaps(ground: Ground): Gaps {
  const gaps = { atEdge: false, inland: false };
  const { heights } = ground;
  let first = 0;
  while (first < heights.length && !Number.isNaN(heights[first])) first++;
  if (first === heights.length) return gaps;
  const isAtEdge = joinedToEdge(ground);
  for (let cell = first; cell < heights.length; cell++) {
    if (Number.isNaN(heights[cell])) gaps[isAtEdge(cell) ? 'atEdge' : 'inland'] = true;
  }
  return gaps;
}
