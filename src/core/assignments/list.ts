import type { Assignment } from './assignment.js';
import { holes } from './holes.js';
import { nifty } from './nifty.js';
import { python } from './python.js';
import { rutgers } from './rutgers.js';
import { stanford } from './stanford.js';

const LIST = [rutgers, stanford, nifty, python, holes] as const;

export type AssignmentId = (typeof LIST)[number]['id'];
/** A course that sets the flood. */
export type Course = Extract<(typeof LIST)[number], { exercise: 'flood' }>['id'];

export const ASSIGNMENTS: readonly (Assignment & { id: AssignmentId })[] = LIST;
export const COURSES: readonly Course[] = LIST.filter((each) => each.exercise === 'flood').map(({ id }) => id);

export const assignmentOf = (id: AssignmentId): (typeof ASSIGNMENTS)[number] =>
  ASSIGNMENTS.find((each) => each.id === id)!;

/** The assignment that a solution is written for, by its file's name and its text. */
export const assignmentFor = (file: string, source: string): (typeof ASSIGNMENTS)[number] | undefined =>
  ASSIGNMENTS.findLast((each) => each.file === file && (each.sourcePattern?.test(source) ?? true));
