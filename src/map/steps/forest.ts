import type { ForestShape } from '../../core/plain-work.js';

/** A union-find over a grid's cells, at one step. */
export interface ForestState extends ForestShape {
  isLand: Uint8Array;
  parentByCell: Int32Array;
  /** The last cell that the joining has come to, or -1. */
  visited: number;
  /** This step's finds, each from its cell up to the root. */
  paths: number[][];
  /** The cells that this step gave a new parent. */
  hung: number[];
}

export function pathToRoot(parentByCell: Int32Array, cell: number): number[] {
  const path = [cell];
  while (parentByCell[cell] !== cell) path.push((cell = parentByCell[cell]));
  return path;
}

/** A lone cell is untouched, and is not shown as a root, until the joining has come to it or has it in hand. */
export function rootsOf(forest: ForestState, inHand: number[] = []): { roots: number[]; untouched: number } {
  const { isLand, parentByCell, sizeByCell, visited } = forest;
  const roots: number[] = [];
  let untouched = 0;
  for (let cell = 0; cell < isLand.length; cell++) {
    if (!isLand[cell] || parentByCell[cell] !== cell) continue;
    if (sizeByCell[cell] > 1 || cell <= visited || inHand.includes(cell)) roots.push(cell);
    else untouched++;
  }
  return { roots, untouched };
}
