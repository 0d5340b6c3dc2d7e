import type { GridSize } from '../../core/grid.js';
import { labelRegions } from '../../core/regions.js';
import { Forest } from '../../core/union-find.js';
import { inverse } from '../masks.js';
import { stepFrom, type Step } from './sentences/places.js';
import type { Link } from './sentences/rules.js';
import { waterOf, type Trial } from './trial.js';

export type Pair = [number, number];

/** East, south, south-east and south-west, each with its bit in Tracer.java's digits. */
const FORWARD: [Step, bit: number][] = [
  [[0, 1], 1],
  [[1, 0], 4],
  [[1, 1], 8],
  [[1, -1], 2],
];

/** The pairs that the student's code gave to `union` in one case, or undefined if they were not recorded. */
export function unionsOf(size: GridSize, recorded = ''): Pair[] | undefined {
  const cells = size.rows * size.cols;
  const [digits, ...others] = recorded.split(' ');
  if (digits.length !== cells || !/^[\da-f]+$/.test(digits)) return undefined;
  const near = [...digits].flatMap((digit, cell) =>
    FORWARD.filter(([, bit]) => parseInt(digit, 16) & bit).map(([step]) => [cell, stepFrom(size, cell, step)]),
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
  const water = waterOf(trial);
  return [...water.keys()].flatMap((from) =>
    FORWARD.flatMap(([step], way) => {
      const to = stepFrom(trial.scene, from, step);
      return to === undefined || water[from] || water[to] ? [] : [{ trial, from, to, way }];
    }),
  );
}

export const islandsOf = (trial: Trial): Int32Array =>
  labelRegions(trial.scene, inverse(waterOf(trial)), 8).regionByCell;

/** A union of land with water, or with another island. Joining water to water does no harm. */
export function wrongUnion(trial: Trial, unions: Pair[]): Pair | undefined {
  const islands = islandsOf(trial);
  return unions.find(([a, b]) => islands[a] !== islands[b]);
}
