import type { Assignment } from '../../core/assignments/assignment.js';
import { locationOf } from '../../core/grid.js';
import type { Mask } from '../masks.js';
import { Crash, Solution, type Call, type Method, type Outcome } from '../solution.js';
import { sceneOfCase, stretchedCell, type Case } from './case.js';
import { writeFault } from './fault.js';

/** Student.java writes a larger flood as its hash. */
const MOST_CELLS_WRITTEN = 2000;

export function callOf(each: Case): Call {
  const size = { rows: each.ground.rows * each.scale, cols: each.ground.cols * each.scale };
  return {
    height: each.height,
    future: each.future,
    cell: locationOf(size, stretchedCell(each, each.cell)),
    earlier: [],
  };
}

/** An answer as a runner writes it. */
export function writeAnswer(outcome: Outcome): string {
  if (outcome instanceof Crash) return writeFault('crash');
  if (Array.isArray(outcome)) return outcome.join(' ');
  return outcome instanceof Uint8Array ? writeFlood(outcome) : String(outcome);
}

/** A 1 or 0 for each cell, or for a large terrain a hash of those digits. */
export function writeFlood(outcome: Uint8Array): string {
  if (outcome.length <= MOST_CELLS_WRITTEN) return outcome.join('');
  // Java's String.hashCode of the same digits.
  let hash = 0;
  for (let cell = 0; cell < outcome.length; cell++) hash = (Math.imul(hash, 31) + 48 + outcome[cell]) | 0;
  return `#${hash}`;
}

export function maskOf(answer: string | undefined, { heights }: { heights: ArrayLike<number> }): Mask | undefined {
  return answer?.length === heights.length && /^[01]+$/.test(answer) ? Uint8Array.from(answer, Number) : undefined;
}

export function floodKey({ methods, sourceRule }: Assignment, cases: Case[]): Record<string, string[]> {
  const solutions = cases.map((each) => new Solution(sceneOfCase(each, sourceRule)));
  const answersOf = (method: Method): string[] =>
    cases.map((each, at) => writeAnswer(solutions[at].answer(method, callOf(each))));
  return Object.fromEntries(methods.map(({ name }) => [name, answersOf(name as Method)]));
}
