import type { FloodEvent } from './plain-flood.js';
import type { HolesEvent } from './plain-holes.js';

export type SpreadEvent = FloodEvent | HolesEvent;

/** The event floods its cell, or gives it a number. */
export const marksCell = (event: SpreadEvent): boolean =>
  'outcome' in event ? event.outcome === 'floods' : 'hole' in event && event.hole !== undefined;

/** Counts the work of a flood, or of a count of holes, from its events. */
export class SpreadWork {
  /** A cell counts each time that it is tested. */
  looks = 0;
  /** The most cells that were in the queue, on the stack or in unfinished calls at one time. */
  mostHeld = 0;
  #held = 0;

  readonly observe = (event: SpreadEvent): void => {
    if (event.kind === 'take' || event.kind === 'return') this.#held--;
    else this.looks++;
    if (marksCell(event)) this.mostHeld = Math.max(this.mostHeld, ++this.#held);
  };
}

export interface ForestShape {
  rootByCell: Int32Array;
  /** Of the tree below each cell, itself included. */
  sizeByCell: Int32Array;
  /** A cell that is as far from its root as any. */
  deepest: number;
  /** The hops from that cell to its root. */
  tallest: number;
}

/** Takes linear time, however tall the trees are. */
export function shapeOfForest(parentByCell: Int32Array): ForestShape {
  const cells = parentByCell.length;
  const childrenLeft = new Int32Array(cells);
  for (let cell = 0; cell < cells; cell++) if (parentByCell[cell] !== cell) childrenLeft[parentByCell[cell]]++;

  const sizeByCell = new Int32Array(cells).fill(1);
  const childrenFirst = new Int32Array(cells);
  let listed = 0;
  for (let cell = 0; cell < cells; cell++) if (childrenLeft[cell] === 0) childrenFirst[listed++] = cell;
  for (let at = 0; at < listed; at++) {
    const cell = childrenFirst[at];
    const parent = parentByCell[cell];
    if (parent === cell) continue;
    sizeByCell[parent] += sizeByCell[cell];
    if (--childrenLeft[parent] === 0) childrenFirst[listed++] = parent;
  }

  const rootByCell = parentByCell.slice();
  const depthByCell = new Int32Array(cells);
  let deepest = 0;
  for (let at = listed - 1; at >= 0; at--) {
    const cell = childrenFirst[at];
    const parent = parentByCell[cell];
    if (parent === cell) continue;
    rootByCell[cell] = rootByCell[parent];
    depthByCell[cell] = depthByCell[parent] + 1;
    if (depthByCell[cell] >= depthByCell[deepest]) deepest = cell;
  }
  return { rootByCell, sizeByCell, deepest, tallest: depthByCell[deepest] };
}
