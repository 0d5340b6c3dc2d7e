import type { ForestState } from './forest.js';

export interface Tree {
  /** Undefined for the stand-in for a stretch of a long path. */
  cell?: number;
  /** Of the tree below this cell, itself included. Of a stand-in, the cells that it stands for. */
  size: number;
  children: Tree[];
  /** How many of the cells below are left out of `children`. */
  folded: number;
}

export interface ShownForest {
  trees: Tree[];
  /** Trees that were left out to save room. */
  foldedTrees: number;
  /** Land cells that nothing has touched yet. Each is a tree of its own. */
  untouched: number;
}

interface Fold {
  /** The most trees, and then the most children of a cell at each depth. */
  most?: number[];
  /** From this depth on, a path with no fork in it is shortened. */
  depth: number;
}

/** For each fold, the largest forest that may be drawn so. Two large forests in full would not fit in one frame's time. */
const MOST_CELLS_BY_FOLD = [256, 256, 512, Infinity];
const FOLDS: Fold[] = [
  { depth: Infinity },
  { most: [12, 8, 2], depth: 8 },
  { most: [4, 4, 1], depth: 4 },
  { most: [1, 2], depth: 2 },
  { most: [0, 1], depth: 1 },
];

/** The trees so far, in ever shorter forms. Each keeps the two ends of this step's finds, and of the longest path. */
export function* foldsOf(forest: ForestState): Generator<ShownForest> {
  const { isLand, parentByCell, sizeByCell, visited, paths, deepest, tallest } = forest;
  const ends = new Set([...paths.map((path) => path[0]), ...forest.hung.slice(0, 2)]);
  if (visited >= 0 && paths.length === 0) ends.add(visited);
  if (tallest > 1) ends.add(deepest);
  const isInHand = new Uint8Array(isLand.length);
  for (let cell of ends) for (; !isInHand[cell]; cell = parentByCell[cell]) isInHand[cell] = 1;

  const childrenByCell: (number[] | undefined)[] = new Array(isLand.length);
  const roots: number[] = [];
  let [touched, untouched] = [0, 0];
  isLand.forEach((land, cell) => {
    if (!land) return;
    const parent = parentByCell[cell];
    if (parent === cell && cell > visited && sizeByCell[cell] === 1 && !isInHand[cell]) return void untouched++;
    touched++;
    (parent === cell ? roots : (childrenByCell[parent] ??= [])).push(cell);
  });

  function keep(cells: number[], most: number): number[] {
    if (cells.length <= most + 1 && most > 0) return cells;
    const largest = new Set(cells.toSorted((a, b) => sizeByCell[b] - sizeByCell[a]).slice(0, most));
    return cells.filter((cell) => isInHand[cell] || largest.has(cell));
  }

  /** The first end or fork, on the way down from a cell in hand. */
  function endOfStretch(cell: number): number {
    while (!ends.has(cell)) {
      const below = childrenByCell[cell]!.filter((child) => isInHand[child]);
      if (below.length > 1) break;
      cell = below[0];
    }
    return cell;
  }

  function grow(cell: number, depth: number, fold: Fold): Tree {
    const size = sizeByCell[cell];
    const end = depth >= fold.depth && isInHand[cell] ? endOfStretch(cell) : cell;
    if (end !== cell && parentByCell[end] !== cell) {
      return { size: size - sizeByCell[end], children: [grow(end, depth + 1, fold)], folded: 0 };
    }
    const kept = keep(childrenByCell[cell] ?? [], fold.most ? (fold.most[depth + 1] ?? 0) : Infinity);
    const folded = kept.reduce((left, child) => left - sizeByCell[child], size - 1);
    return { cell, size, children: kept.map((child) => grow(child, depth + 1, fold)), folded };
  }

  for (const fold of FOLDS.slice(MOST_CELLS_BY_FOLD.findIndex((most) => touched <= most))) {
    const mostTrees = Math.max(fold.most?.[0] ?? Infinity, ends.size > 0 ? 0 : 1);
    const trees = keep(roots, mostTrees).map((root) => grow(root, 0, fold));
    yield { trees, foldedTrees: roots.length - trees.length, untouched };
  }
}
