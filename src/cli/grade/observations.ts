import { javaNames } from '../solution/java-names.js';
import type { Grade } from './grades.js';

const sourceOf = ({ submission: { code } }: Grade): string => ('source' in code ? code.source : '');

/** Sets of submissions with the same solution file. Untouched starters are alike for an innocent reason. */
export function identicalSets(grades: Grade[]): Grade[][] {
  const gradesByText = new Map<string, Grade[]>();
  for (const grade of grades) {
    const text = sourceOf(grade).replace(/\s+/g, '');
    const isStarter = grade.mistakes.filter(({ isUnwritten }) => isUnwritten).length === grade.marks.length;
    if (text && !isStarter) gradesByText.set(text, [...(gradesByText.get(text) ?? []), grade]);
  }
  return [...gradesByText.values()].filter((set) => set.length > 1);
}

/** numOfIslands is written, and none of the student's files calls `union` on the course's class. */
export function skipsUnionFind({ submission: { code }, report, mistakes }: Grade): boolean {
  const isUntried = mistakes.some(
    ({ methods, isUnwritten }) => methods.includes('numOfIslands') && (isUnwritten || methods.length > 1),
  );
  if (!('source' in code) || !report?.methods.numOfIslands || isUntried) return false;
  const helpers = Object.entries(code.others ?? {}).filter(([name]) => !name.startsWith('WeightedQuickUnionUF'));
  const names = [code.source, ...helpers.map(([, text]) => text)].map((text) => javaNames(text).used);
  return !['WeightedQuickUnionUF', 'union'].every((name) => names.some((used) => used.has(name)));
}
