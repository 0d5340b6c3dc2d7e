import type { Assignment } from '../../core/assignments/assignment.js';
import type { Case } from './case.js';
import { makeCases } from './cases.js';
import { holeKey, makeHoleCases } from './hole-cases.js';
import { floodKey } from './key.js';
import type { Plan } from './runner.js';

const EXERCISES = {
  flood: { casesOf: makeCases, keyOf: floodKey },
  holes: { casesOf: makeHoleCases, keyOf: holeKey },
};

/** The plan of cases that were made before, perhaps by another release. */
export const planOf = (assignment: Assignment, cases: Case[]): Plan => ({
  assignment,
  cases,
  key: EXERCISES[assignment.exercise].keyOf(assignment, cases),
});

let latest: { seed: string; plan: Plan } | undefined;

/** A seed makes private cases. The latest plan is kept, as a class or a run of saves asks for the same one. */
export function makePlan(assignment: Assignment, seed = ''): Plan {
  if (latest?.plan.assignment !== assignment || latest.seed !== seed) {
    latest = { seed, plan: planOf(assignment, EXERCISES[assignment.exercise].casesOf(assignment, seed)) };
  }
  return latest.plan;
}
