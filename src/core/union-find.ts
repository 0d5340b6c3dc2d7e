import { checkedCellAt, checkSize, locationOf, type GridLocation, type GridSize } from './grid.js';

/** Three kinds of quick-union. The course's is `weighted`, and `compressed` adds path compression to that. */
export const JOININGS = ['plain', 'weighted', 'compressed'] as const;
export type Joining = (typeof JOININGS)[number];

/**
 * A union is its two finds and then, if the roots differ, a link. `hops` counts the steps from a cell to its parent
 * that both finds took, and `size` is that of the joined tree.
 */
export type ForestEvent =
  | { kind: 'finds'; a: number; b: number; rootA: number; rootB: number; hops: number }
  | { kind: 'link'; a: number; b: number; winner: number; loser: number; size: number }
  /** A find has pointed a cell straight at its root. */
  | { kind: 'shortcut'; cell: number; root: number };

/** Quick-union over cell numbers. */
export class Forest {
  readonly #parentByCell: Int32Array;
  readonly #sizeByCell: Int32Array;
  readonly #observe?: (event: ForestEvent) => void;
  readonly #joining: Joining;
  /** Of all the finds so far. */
  hops = 0;

  constructor(cells: number, observe?: (event: ForestEvent) => void, joining: Joining = 'weighted') {
    this.#parentByCell = new Int32Array(cells).map((_, cell) => cell);
    this.#sizeByCell = new Int32Array(cells).fill(1);
    this.#observe = observe;
    this.#joining = joining;
  }

  find(cell: number): number {
    const parentByCell = this.#parentByCell;
    let root = cell;
    let hops = 0;
    for (; parentByCell[root] !== root; hops++) root = parentByCell[root];
    this.hops += hops;
    while (this.#joining === 'compressed' && parentByCell[cell] !== root) {
      const parent = parentByCell[cell];
      parentByCell[cell] = root;
      this.#observe?.({ kind: 'shortcut', cell, root });
      cell = parent;
    }
    return root;
  }

  /** Plain union hangs a's root under b's. The others hang the smaller tree under the larger, and on a tie b's under a's. */
  union(a: number, b: number): void {
    const hopsBefore = this.hops;
    const rootA = this.find(a);
    const rootB = this.find(b);
    this.#observe?.({ kind: 'finds', a, b, rootA, rootB, hops: this.hops - hopsBefore });
    if (rootA === rootB) return;
    const bWins = this.#joining === 'plain' || this.#sizeByCell[rootA] < this.#sizeByCell[rootB];
    const [winner, loser] = bWins ? [rootB, rootA] : [rootA, rootB];
    this.#parentByCell[loser] = winner;
    this.#sizeByCell[winner] += this.#sizeByCell[loser];
    this.#observe?.({ kind: 'link', a, b, winner, loser, size: this.#sizeByCell[winner] });
  }

  /** With path compression, only a root's is kept right. */
  sizeBelow(cell: number): number {
    return this.#sizeByCell[cell];
  }
}

/** Weighted quick-union over a grid, as the course teaches it: with no path compression. */
export class WeightedQuickUnionUF {
  readonly #size: GridSize;
  readonly #forest: Forest;

  constructor(rows: number, cols: number) {
    this.#size = { rows, cols };
    checkSize(this.#size);
    this.#forest = new Forest(rows * cols);
  }

  /** The root of the cell's tree. */
  find(cell: GridLocation): GridLocation {
    return locationOf(this.#size, this.#forest.find(checkedCellAt(this.#size, cell)));
  }

  /** Hangs the smaller tree under the larger, and on a tie b's root under a's. */
  union(a: GridLocation, b: GridLocation): void {
    this.#forest.union(checkedCellAt(this.#size, a), checkedCellAt(this.#size, b));
  }

  /** The size of the tree below the cell, itself included. */
  getSize(cell: GridLocation): number {
    return this.#forest.sizeBelow(checkedCellAt(this.#size, cell));
  }
}
