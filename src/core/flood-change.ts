import { changedScene, type HeightEdit } from './edits.js';
import { seaTest } from './no-data.js';
import { labelRegions } from './regions.js';
import type { Scene } from './terrain.js';

export const [DRIES, FLOODS] = [1, 2];

/**
 * What an edit would do to the flood at one height, for a small part of the cost of an index. Each cell is 0, DRIES or
 * FLOODS. Undefined if only the edit's own cells change. A cell is flooded now if its step is at most `step`.
 */
export function floodChange(
  scene: Scene,
  { stepByCell, step, height }: { stepByCell: Int32Array; step: number; height: number },
  edit: HeightEdit,
): Uint8Array | undefined {
  const { heights } = scene;
  // The edit is made in place and taken back, as a copy of the heights would cost more than the flood.
  const grounds = edit.cells.map((cell) => heights[cell]);
  const byCell = floodAt(changedScene(scene, { ...scene, edits: [edit] }, heights), height);
  edit.cells.forEach((cell, at) => (heights[cell] = grounds[at]));

  for (const cell of edit.cells) byCell[cell] = Number(stepByCell[cell] <= step);
  return markChanges(byCell, stepByCell, step) ? byCell : undefined;
}

/** 1 for each flooded cell. */
function floodAt(scene: Scene, height: number): Uint8Array {
  const { heights, sourceCells, sourceRule, noDataIsSea } = scene;
  const isOpen = cellsUpTo(heights, height);
  const starts = Array.from(sourceCells).filter(
    (cell) => isOpen[cell] || (sourceRule === 'always' && !Number.isNaN(heights[cell])),
  );
  for (const cell of starts) isOpen[cell] = 1;
  const isSea = seaTest(scene);
  const sea = new Uint8Array(noDataIsSea ? heights.length : 0);
  for (let cell = 0; cell < sea.length; cell++)
    if (Number.isNaN(heights[cell]) && isSea(cell)) sea[cell] = isOpen[cell] = 1;

  const { count, regionByCell } = labelRegions(scene, isOpen, 4);
  const isWetByRegion = new Uint8Array(count + 1);
  for (const cell of starts) isWetByRegion[regionByCell[cell]] = 1;
  for (let cell = 0; cell < sea.length; cell++) if (sea[cell]) isWetByRegion[regionByCell[cell]] = 1;
  return lookUp(regionByCell, isWetByRegion, isOpen);
}

// Each pass is a function of its own, which a browser makes fast far sooner than a long one.

function cellsUpTo(heights: Float64Array, height: number): Uint8Array {
  const isLow = new Uint8Array(heights.length);
  for (let cell = 0; cell < heights.length; cell++) if (heights[cell] <= height) isLow[cell] = 1;
  return isLow;
}

function lookUp(regionByCell: Int32Array, valueByRegion: Uint8Array, into: Uint8Array): Uint8Array {
  for (let cell = 0; cell < into.length; cell++) into[cell] = valueByRegion[regionByCell[cell]];
  return into;
}

/** Turns 1 for flooded into DRIES or FLOODS, and says whether there is any. */
function markChanges(byCell: Uint8Array, stepByCell: Int32Array, step: number): boolean {
  let any = 0;
  for (let cell = 0; cell < byCell.length; cell++) {
    any |= byCell[cell] = stepByCell[cell] <= step ? DRIES * (1 - byCell[cell]) : FLOODS * byCell[cell];
  }
  return any > 0;
}
