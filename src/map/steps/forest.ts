import { shapeOfForest, type ForestShape } from '../../core/plain-work.js';
import { Forest } from '../../core/union-find.js';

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

/** The forest that these unions make, with the finds of the last. Any cell in a union counts as land. */
export function forestAfter(land: ArrayLike<number>, unions: [number, number][]): ForestState {
  const isLand = Uint8Array.from(land);
  const parentByCell = new Int32Array(isLand.length).map((_, cell) => cell);
  let hung: number[] = [];
  const forest = new Forest(isLand.length, (event) => {
    hung = event.kind === 'link' ? [event.loser] : [];
    if (event.kind === 'link') parentByCell[event.loser] = event.winner;
  });
  for (const [a, b] of unions) {
    isLand[a] = isLand[b] = 1;
    forest.union(a, b);
  }
  const paths = (unions.at(-1) ?? []).map((cell) => pathToRoot(parentByCell, cell));
  return { isLand, parentByCell, ...shapeOfForest(parentByCell), visited: -1, paths, hung };
}
