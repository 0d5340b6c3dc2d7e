import { SOURCE_RULE_BY_COURSE, type Course } from '../../core/course.js';
import { locationOf } from '../../core/grid.js';
import type { SourceRule } from '../../core/terrain.js';
import { Crash, METHODS, Solution, type Call, type Method, type Outcome } from '../solution.js';
import { sceneOfCase, stretchedCell, type Case } from './case.js';

/** Student.java writes a larger flood as its hash. */
const MOST_CELLS_WRITTEN = 2000;
/** A difference of doubles can be reached in more than one way. */
const HEIGHT_SLACK = 1e-9;

export const methodsOf = (course: Course): readonly Method[] => (course === 'rutgers' ? METHODS : ['floodedRegionsIn']);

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
  if (outcome instanceof Crash) return `!${outcome.kind === 'bounds' ? 'crash' : outcome.kind} 0 -`;
  if (Array.isArray(outcome)) return outcome.join(' ');
  if (!(outcome instanceof Uint8Array)) return String(outcome);
  return writeFlood(outcome);
}

/** A 1 or 0 for each cell, or for a large terrain a hash of those digits. */
export function writeFlood(outcome: Uint8Array): string {
  if (outcome.length <= MOST_CELLS_WRITTEN) return outcome.join('');
  // Java's String.hashCode of the same digits.
  let hash = 0;
  for (let cell = 0; cell < outcome.length; cell++) hash = (Math.imul(hash, 31) + 48 + outcome[cell]) | 0;
  return `#${hash}`;
}

export function isSameAnswer(method: Method, a: string, b: string): boolean {
  if (a === b) return true;
  if (method === 'floodedRegionsIn' || a === '' || b === '') return false;
  const [these, those] = [a, b].map((text) => text.split(' ').map(Number));
  const slack = method === 'heightAboveWater' ? HEIGHT_SLACK : 0;
  return these.length === those.length && these.every((number, at) => Math.abs(number - those[at]) <= slack);
}

export function rightAnswer(method: Method, each: Case, sourceRule: SourceRule): string {
  return writeAnswer(new Solution(sceneOfCase(each, sourceRule)).answer(method, callOf(each)));
}

/** The right answers for both Java courses, as Key.java reads them. */
export function keyLines(plan: Case[]): string[] {
  return (['rutgers', 'nifty'] as const).flatMap((course) => {
    const solutions = plan.map((each) => new Solution(sceneOfCase(each, SOURCE_RULE_BY_COURSE[course])));
    return methodsOf(course).map((method) => {
      const answers = plan.map((each, at) => writeAnswer(solutions[at].answer(method, callOf(each))));
      return ['right', course, method, ...answers].join('|');
    });
  });
}
