import { NO_DATA, type FloodedCells } from './flood-index.js';
import { labelRegions } from './regions.js';
import type { Scene } from './terrain.js';

export interface Island {
  cellCount: number;
  /** Its highest cell; of several, the first in row order. */
  summit: number;
}

/** The island that a cell of land is on, when the water is at a step. */
export function islandOf(
  { scene, index: { stepByCell } }: { scene: Scene; index: { stepByCell: Int32Array } },
  step: number,
  member: number,
): Island {
  const isLand = new Uint8Array(stepByCell.length);
  for (let cell = 0; cell < isLand.length; cell++) {
    if (stepByCell[cell] > step && stepByCell[cell] !== NO_DATA) isLand[cell] = 1;
  }
  const { regionByCell } = labelRegions(scene, isLand, 8);
  let cellCount = 0;
  let summit = member;
  for (let cell = isLand.length - 1; cell >= 0; cell--) {
    if (regionByCell[cell] !== regionByCell[member]) continue;
    cellCount++;
    if (scene.heights[cell] >= scene.heights[summit]) summit = cell;
  }
  return { cellCount, summit };
}

/** The lowest cell of each body of water, by `heights`, when the water is at a step. */
export function deepestCells(
  { scene, index: { stepByCell } }: FloodedCells,
  step: number,
  heights: Float64Array,
): Int32Array {
  // A search needs a byte a cell, where labelling the bodies would need five.
  const { cols } = scene;
  const isSeen = new Uint8Array(stepByCell.length);
  let frontier: number[] = [];
  function reach(cell: number): void {
    if (isSeen[cell] !== 0 || stepByCell[cell] > step) return;
    isSeen[cell] = 1;
    frontier.push(cell);
  }
  const deepestByBody: number[] = [];
  for (let first = 0; first < isSeen.length; first++) {
    reach(first);
    if (frontier.length === 0) continue;
    let deepest = first;
    while (frontier.length > 0) {
      const cells = frontier;
      frontier = [];
      for (const cell of cells) {
        if (heights[cell] < heights[deepest] || (heights[cell] === heights[deepest] && cell < deepest)) deepest = cell;
        if (cell >= cols) reach(cell - cols);
        if (cell + cols < isSeen.length) reach(cell + cols);
        if (cell % cols > 0) reach(cell - 1);
        if (cell % cols < cols - 1) reach(cell + 1);
      }
    }
    deepestByBody.push(deepest);
  }
  return Int32Array.from(deepestByBody);
}
