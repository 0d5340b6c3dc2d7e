import { NEVER, type FloodedCells } from './flood-index.js';
import { cellsAround, locationOf } from './grid.js';

export interface WayIn {
  /** From a source to the cell, each sharing a side with the last. */
  cells: Int32Array;
  /** Where on the way its highest cell is: the last to hold the water back. -1 if nothing ever does. */
  passAt: number;
}

/**
 * The way by which the water first gets to a cell, or undefined if it never does. Its cells flood in their order along
 * it, so at any water height it stays in the water for as long as it can, and never comes back to it.
 *
 * A cell that floods as soon as the water is as high as it is, is a sill: it holds the water back. Of all such ways,
 * this has the fewest sills at the highest level, then at the next level, and so on. Of those, it is the shortest.
 */
export function wayIn(flood: FloodedCells, target: number): WayIn | undefined {
  const { scene, index } = flood;
  if (index.stepByCell[target] >= NEVER) return undefined;
  const search = new WaySearch(flood, target);
  let found: number[] | number = [target];
  while (typeof found !== 'number') found = search.cross(found);
  const cells = Int32Array.from(search.wayFrom(found));
  const level = index.levelByStep[index.stepByCell[target]];
  return { cells, passAt: cells.findLastIndex((cell) => scene.heights[cell] === level) };
}

/** A sill costs more than the longest way. */
const SILL = 2 ** 26;

/** Searches back from the target, through one step of the flood at a time. */
class WaySearch {
  readonly #flood: FloodedCells;
  readonly #target: number;
  readonly #isSource: Uint8Array;
  /** Of the best way from here to the target, both included. 0 where none is known. */
  readonly #costByCell: Float64Array;

  constructor(flood: FloodedCells, target: number) {
    const { heights, sourceCells } = flood.scene;
    this.#flood = flood;
    this.#target = target;
    this.#isSource = new Uint8Array(heights.length);
    for (const cell of sourceCells) this.#isSource[cell] = 1;
    this.#costByCell = new Float64Array(heights.length);
    this.#costByCell[target] = this.#costOf(target);
  }

  #costOf(cell: number): number {
    const { scene, index } = this.#flood;
    return scene.heights[cell] === index.levelByStep[index.stepByCell[cell]] ? SILL : 1;
  }

  /**
   * From some cells that flood together, over as few sills as may be. Gives the source that it comes to, or else the
   * cells beyond that flood first. Each round takes one more sill, and all the low ground behind it.
   */
  cross(entries: number[]): number[] | number {
    const { cols, heights } = this.#flood.scene;
    const { stepByCell } = this.#flood.index;
    const costs = this.#costByCell;
    const step = stepByCell[entries[0]];
    let round = entries.filter((cell) => this.#costOf(cell) < SILL);
    let sills = entries.filter((cell) => this.#costOf(cell) === SILL);
    let low: number[] = [];
    let earliest = step;
    const costByExit = new Map<number, number>();

    const visit = (cell: number, from: number): void => {
      if (stepByCell[cell] === step) {
        const cost = this.#costOf(cell);
        if (costs[cell] > 0 && costs[cell] <= costs[from] + cost) return;
        costs[cell] = costs[from] + cost;
        (cost === SILL ? sills : low).push(cell);
      }
      if (stepByCell[cell] >= step || stepByCell[cell] > earliest) return;
      if (stepByCell[cell] < earliest) costByExit.clear();
      earliest = stepByCell[cell];
      if (!costByExit.has(cell)) costByExit.set(cell, costs[from] + this.#costOf(cell));
    };

    for (; round.length + sills.length > 0; [round, sills, low] = [sills, [], []]) {
      round.sort((a, b) => costs[a] - costs[b]);
      // Both lists are in order of cost, so the cheapest cell is at the head of one.
      for (let inRound = 0, inLow = 0; inRound < round.length || inLow < low.length;) {
        const isLow = inRound === round.length || (inLow < low.length && costs[low[inLow]] < costs[round[inRound]]);
        const cell = isLow ? low[inLow++] : round[inRound++];
        if (this.#isSource[cell] || Number.isNaN(heights[cell])) return cell;
        if (cell >= cols) visit(cell - cols, cell);
        if (cell + cols < heights.length) visit(cell + cols, cell);
        if (cell % cols > 0) visit(cell - 1, cell);
        if (cell % cols < cols - 1) visit(cell + 1, cell);
      }
      if (costByExit.size === 0) continue;
      // These were one sill too many, and the way back must not take them for cells of a lower step.
      for (const cell of sills) costs[cell] = 0;
      for (const [cell, cost] of costByExit) costs[cell] = cost;
      return [...costByExit.keys()];
    }
    throw new Error(`Cell ${this.#target} floods, but from no source.`);
  }

  wayFrom(source: number): number[] {
    const { scene, index } = this.#flood;
    const goal = locationOf(scene, this.#target);
    const straightness = (cell: number): number =>
      Math.hypot(Math.floor(cell / scene.cols) - goal.row, (cell % scene.cols) - goal.col);
    const cells = [source];
    for (let last = source; last !== this.#target; cells.push(last)) {
      const [step, left] = [index.stepByCell[last], this.#costByCell[last] - this.#costOf(last)];
      [last] = cellsAround(scene, last)
        .filter((cell) => index.stepByCell[cell] >= step && this.#costByCell[cell] === left)
        // Of the ways that are equally good, the one along the valley looks like water's.
        .sort((a, b) => scene.heights[a] - scene.heights[b] || straightness(a) - straightness(b));
    }
    return cells;
  }
}
