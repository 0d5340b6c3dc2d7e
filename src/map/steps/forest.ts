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
