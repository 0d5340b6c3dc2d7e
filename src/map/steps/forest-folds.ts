import { rootsOf, type ForestState } from './forest.js';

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

/** The paths up from some cells to their roots. */
class Paths {
  readonly isOn: Uint8Array;
  readonly #belowByCell: Int32Array;
  readonly #endsAndForks: Set<number>;

  constructor(parentByCell: Int32Array, ends: number[]) {
    this.isOn = new Uint8Array(parentByCell.length);
    this.#belowByCell = new Int32Array(parentByCell.length);
    this.#endsAndForks = new Set(ends);
    for (let cell of ends) {
      for (; !this.isOn[cell]; cell = parentByCell[cell]) {
        const parent = parentByCell[cell];
        if (this.isOn[parent]) this.#endsAndForks.add(parent);
        else if (parent !== cell) this.#belowByCell[parent] = cell;
        this.isOn[cell] = 1;
      }
    }
  }

  /** The first end or fork, on the way down from a cell on a path. */
  endOfStretch(cell: number): number {
    while (!this.#endsAndForks.has(cell)) cell = this.#belowByCell[cell];
    return cell;
  }
}

/** Each cell's children are a linked list, as only the few that are drawn need an array. */
function childFinder(parentByCell: Int32Array): (cell: number) => number[] {
  const firstChildByCell = new Int32Array(parentByCell.length).fill(-1);
  const siblingByCell = new Int32Array(parentByCell.length);
  for (let cell = parentByCell.length - 1; cell >= 0; cell--) {
    if (parentByCell[cell] === cell) continue;
    siblingByCell[cell] = firstChildByCell[parentByCell[cell]];
    firstChildByCell[parentByCell[cell]] = cell;
  }
  return (cell) => {
    const children: number[] = [];
    for (let child = firstChildByCell[cell]; child >= 0; child = siblingByCell[child]) children.push(child);
    return children;
  };
}

/** The trees so far, in ever shorter forms. Each keeps the two ends of this step's finds, and of the longest path. */
export function* foldsOf(forest: ForestState): Generator<ShownForest> {
  const { parentByCell, sizeByCell, visited, paths, deepest, tallest } = forest;
  const ends = [...paths.map((path) => path[0]), ...forest.hung.slice(0, 2)];
  if (visited >= 0 && paths.length === 0) ends.push(visited);
  if (tallest > 1) ends.push(deepest);
  const inHand = new Paths(parentByCell, ends);
  const childrenOf = childFinder(parentByCell);
  const { roots, untouched } = rootsOf(forest, ends);
  const touched = roots.reduce((sum, root) => sum + sizeByCell[root], 0);

  function keep(cells: number[], most: number): number[] {
    if (cells.length <= most + 1 && most > 0) return cells;
    const largest = new Set(cells.toSorted((a, b) => sizeByCell[b] - sizeByCell[a]).slice(0, most));
    return cells.filter((cell) => inHand.isOn[cell] || largest.has(cell));
  }

  function grow(cell: number, depth: number, fold: Fold): Tree {
    const size = sizeByCell[cell];
    const end = depth >= fold.depth && inHand.isOn[cell] ? inHand.endOfStretch(cell) : cell;
    if (end !== cell && parentByCell[end] !== cell) {
      return { size: size - sizeByCell[end], children: [grow(end, depth + 1, fold)], folded: 0 };
    }
    const kept = keep(childrenOf(cell), fold.most ? (fold.most[depth + 1] ?? 0) : Infinity);
    const folded = kept.reduce((left, child) => left - sizeByCell[child], size - 1);
    return { cell, size, children: kept.map((child) => grow(child, depth + 1, fold)), folded };
  }

  for (const fold of FOLDS.slice(MOST_CELLS_BY_FOLD.findIndex((most) => touched <= most))) {
    const mostTrees = Math.max(fold.most?.[0] ?? Infinity, ends.length > 0 ? 0 : 1);
    const trees = keep(roots, mostTrees).map((root) => grow(root, 0, fold));
    yield { trees, foldedTrees: roots.length - trees.length, untouched };
  }
}
