import { cellsAround, EIGHT_WAYS, type GridSize } from './grid.js';
import { Forest, type ForestEvent, type Joining } from './union-find.js';

export type IslandsEvent =
  | { kind: 'visit'; cell: number; landNeighbors: number }
  | ForestEvent
  | { kind: 'count'; cell: number; root: number; isNew: boolean; hops: number };

/** The course's island count: the root cell of each island, in the order that a scan meets them. */
export function plainIslandRoots(
  size: GridSize,
  isLand: (cell: number) => boolean,
  observe?: (event: IslandsEvent) => void,
  joining?: Joining,
): number[] {
  const forest = new Forest(size.rows * size.cols, observe, joining);
  const landCells = Array.from({ length: size.rows * size.cols }, (_, cell) => cell).filter(isLand);
  for (const cell of landCells) {
    const inRowOrder = cellsAround(size, cell, EIGHT_WAYS)
      .filter(isLand)
      .sort((a, b) => a - b);
    observe?.({ kind: 'visit', cell, landNeighbors: inRowOrder.length });
    for (const neighbor of inRowOrder) forest.union(cell, neighbor);
  }

  const roots = new Set<number>();
  for (const cell of landCells) {
    const hopsBefore = forest.hops;
    const root = forest.find(cell);
    observe?.({ kind: 'count', cell, root, isNew: !roots.has(root), hops: forest.hops - hopsBefore });
    roots.add(root);
  }
  return [...roots];
}
