import { EAST, SOUTH, SOUTHEAST, SOUTHWEST, stepFrom, type GridSize } from '../../core/grid.js';
import { labelRegions } from '../../core/regions.js';
import { Forest } from '../../core/union-find.js';
import { inverse } from '../masks.js';
import { linksFrom, type Link } from './sentences/rules.js';
import type { Trial } from './trial.js';

export type Pair = [number, number];

const FORWARD = [EAST, SOUTH, SOUTHEAST, SOUTHWEST];
/** The bit of each of those in Tracer.java's digits. */
const BITS = [1, 4, 8, 2];

/** The pairs that the student's code gave to `union` in one case, or undefined if they were not recorded. */
export function unionsOf(size: GridSize, recorded = ''): Pair[] | undefined {
  const cells = size.rows * size.cols;
  const [digits, ...others] = recorded.split(' ');
  if (digits.length !== cells || !/^[\da-f]+$/.test(digits)) return undefined;
  const near = [...digits].flatMap((digit, cell) =>
    FORWARD.filter((_, way) => parseInt(digit, 16) & BITS[way]).map((step) => [cell, stepFrom(size, cell, step)]),
  );
  const pairs = [...near, ...others.map((pair) => pair.split('-').map(Number))];
  return pairs.filter(
    (pair): pair is Pair => pair.length === 2 && pair.every((cell) => Number.isInteger(cell) && cell! < cells),
  );
}

/** For each cell, a number that it shares with just those that the pairs join it to. */
export function groupsOf({ rows, cols }: GridSize, pairs: Pair[]): number[] {
  const forest = new Forest(rows * cols);
  for (const [a, b] of pairs) forest.union(a, b);
  return Array.from({ length: rows * cols }, (_, cell) => forest.find(cell));
}

/** Every two cells of land that touch. */
export function landPairs(trial: Trial): Link[] {
  const isLand = (cell: number): boolean => !trial.water[cell];
  const land = [...trial.water.keys()].filter(isLand);
  return land.flatMap((from) => linksFrom(trial, from, FORWARD)).filter(({ to }) => isLand(to));
}

export const islandsOf = ({ scene, water }: Trial): Int32Array => labelRegions(scene, inverse(water), 8).regionByCell;

/** A union of land with water, or with another island. Joining water to water does no harm. */
export function wrongUnion(trial: Trial, unions: Pair[]): Pair | undefined {
  const islands = islandsOf(trial);
  return unions.find(([a, b]) => islands[a] !== islands[b]);
}
