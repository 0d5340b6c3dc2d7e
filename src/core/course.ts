import { ASSIGNMENTS, type ListedAssignment } from './assignments/list.js';
import type { SourceRule } from './terrain.js';

/** A course that sets the flood. */
export type Course = Extract<ListedAssignment, { exercise: 'flood' }>['id'];

const FLOODS = ASSIGNMENTS.filter(({ exercise }) => exercise === 'flood');

const byCourse = <Key extends 'name' | 'sourceRule'>(key: Key) =>
  Object.fromEntries(FLOODS.map((each) => [each.id, each[key]])) as Record<Course, (typeof FLOODS)[number][Key]>;

export const COURSES = FLOODS.map(({ id }) => id) as readonly Course[];
export const NAME_BY_COURSE: Record<Course, string> = byCourse('name');
export const SOURCE_RULE_BY_COURSE: Record<Course, SourceRule> = byCourse('sourceRule');
