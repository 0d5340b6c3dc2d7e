import { cellsAround, EIGHT_WAYS, type GridSize } from '../../../core/grid.js';
import { seededRandom } from '../../../core/seeded-random.js';

export const LETTERS = ['A', 'B', 'C', 'D'];

/** The same for everyone who opens the same question. In any natural order, the answer would mostly come first. */
export function shuffled(cells: number[], step: number): number[] {
  const random = seededRandom(`choices ${step}`);
  return cells
    .map((cell) => ({ cell, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ cell }) => cell);
}

/**
 * The cell that is marked `nth`, and up to three that a student might take for it: those that would be next if the
 * other end of the queue or stack came first, the one after it, and its neighbours.
 */
export function cellChoices(size: GridSize, marked: number[], nth: number, held: number[], step: number): number[] {
  const around = (cell?: number): number[] => (cell === undefined ? [] : cellsAround(size, cell));
  const [earlier, later] = [new Set(marked.slice(0, nth)), new Set(marked.slice(nth + 1))];
  const firstLater = (cell?: number): number[] =>
    around(cell)
      .filter((each) => later.has(each))
      .slice(0, 1);
  const near = cellsAround(size, marked[nth], EIGHT_WAYS);
  const likely = new Set([
    marked[nth],
    ...firstLater(held.at(-1)),
    ...firstLater(held[0]),
    ...marked.slice(nth + 1, nth + 2),
    ...shuffled([...around(marked[nth - 1]), ...near], step).filter((cell) => !earlier.has(cell)),
    ...near,
  ]);
  return shuffled([...likely].slice(0, LETTERS.length), step);
}
