import type { HoleGrid } from '../../core/hole-grid.js';
import { labelHoles } from '../../core/holes.js';
import { parseHoleGrid } from '../../formats/holes/grid.js';
import type { Verdict } from './compare.js';
import { HOLE_MISTAKES, type HoleCounter } from './hole-mistakes.js';

export interface HoleExample {
  grid: HoleGrid;
  right: number;
  mistaken: number;
}

/** Smallest first, but those that keep the assignment's assumptions come before those that break one. */
const GRIDS = [
  '111 101 111',
  '1111 1001 1111',
  '111 101 101 111',
  '11111 10101 11111',
  '1111 1101 1001 1111',
  '11111 10001 10101 10001 11111',
  '111 100 111',
  '111 110 111',
  '1111 1011 1101 1111',
].map((rows) => parseHoleGrid(rows.replaceAll(' ', '\n')));

function smallestExample({ count }: HoleCounter): HoleExample | undefined {
  return GRIDS.map((grid) => ({ grid, right: labelHoles(grid).count, mistaken: count(grid) })).find(
    ({ right, mistaken }) => right !== mistaken,
  );
}

/** Marks a Hole Counter's count, and names the mistakes that would give it. */
export function compareHoles(grid: HoleGrid, typed: number): Verdict<HoleExample> {
  const right = labelHoles(grid).count;
  if (typed === right) return { isRight: true, right, causes: [] };
  const causes = HOLE_MISTAKES.flatMap(({ ways, ...mistake }) => {
    const way = ways.find(({ count }) => count(grid) === typed);
    return way ? [{ ...mistake, example: smallestExample(way) }] : [];
  });
  return { isRight: false, right, causes };
}
