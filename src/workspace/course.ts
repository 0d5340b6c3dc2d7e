import { create } from 'zustand';
import { assignmentOf, COURSES, type Course } from '../core/assignments/list.js';
import type { SourceRule } from '../core/terrain.js';
import { loadValue, saveValue } from '../storage/web-storage.js';
import { currentWorkspace } from './current.js';
import type { WorkspaceState } from './state.js';

interface CourseState {
  /** The one in force. */
  course: Course;
  /** The user's own choice. A link may put another in force in its tab, and leaves this as it is. */
  remembered: Course;
}

/** This is a stored format. */
interface StoredCourse {
  version: 1;
  course: Course;
}

const KEY = 'course';

export const useCourse = create<CourseState>(() => {
  const stored = loadValue<StoredCourse>('browser', KEY, 1)?.course;
  const course = COURSES.find((each) => each === stored) ?? 'rutgers';
  return { course, remembered: course };
});

/** The user's choice: it is remembered, and the open terrain follows it. */
export function chooseCourse(course: Course): void {
  saveValue('browser', KEY, { version: 1, course } as StoredCourse);
  useCourse.setState({ course, remembered: course });
  followCourseRule();
}

/** Puts a link's course in force, or with none the user's own. A terrain that the link brings sets its own rule. */
export function showCourse(linked: Course | undefined): void {
  const { course, remembered } = useCourse.getState();
  if (course === (linked ?? remembered)) return;
  useCourse.setState({ course: linked ?? remembered });
  followCourseRule();
}

export function linkedCourse({ course, remembered } = useCourse.getState()): Course | undefined {
  return course === remembered ? undefined : course;
}

/** The rule for `.terrain` files. */
export const courseRule = (): SourceRule => assignmentOf(useCourse.getState().course).sourceRule;

/** The rule that a terrain has unless a link gives another. */
export function usualRuleOf({ terrain }: Pick<WorkspaceState, 'terrain'>): SourceRule {
  return terrain.facts.format === 'terrain' ? courseRule() : 'reached';
}

export function followCourseRule(workspace = currentWorkspace()): void {
  workspace?.setInputs({ sourceRule: usualRuleOf(workspace.state) });
}
