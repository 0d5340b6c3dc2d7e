import type { Assignment } from '../../core/assignments/assignment.js';
import type { Mistake } from './mistakes.js';

/** How an instructor turns verdicts into points. A credit is the share of a method's points that is still earned. */
export interface Scheme {
  assignment: Assignment;
  /** The methods whose points are not the assignment's own. */
  weights: Record<string, number>;
  slowCredit: number;
  oneRowCredit: number;
  /** A rubric's points for each mistake, by its id. */
  deductions?: Map<string, number>;
}

export interface Mark {
  method: string;
  points: number;
  outOf: number;
  /** It has no mistake of its own. */
  isRight: boolean;
  /** Why, in a few words. */
  reason: string;
}

export const methodsOf = ({ assignment }: Scheme): string[] => assignment.methods.map(({ name }) => name);

export const worthOf = (methods: string[], { assignment, weights }: Scheme): number =>
  rounded(
    assignment.methods
      .filter(({ name }) => methods.includes(name))
      .reduce((sum, { name, points }) => sum + (weights[name] ?? points), 0),
  );

export function usualDeduction({ methods, isSlow, isThin }: Mistake, scheme: Scheme): number {
  const credit = isSlow || isThin ? (isSlow ? scheme.slowCredit : 1) * (isThin ? scheme.oneRowCredit : 1) : 0;
  return rounded((1 - credit) * worthOf(methods, scheme));
}

export const deductionOf = (mistake: Mistake, scheme: Scheme): number =>
  scheme.deductions?.get(mistake.id) ?? usualDeduction(mistake, scheme);

/** A mistake in several methods costs each the same share of its points. No method falls below 0. */
export function marksOf(mistakes: Mistake[], scheme: Scheme, inherited: string[] = []): Mark[] {
  return methodsOf(scheme).map((method) => {
    const own = mistakes.filter(({ methods }) => methods.includes(method));
    const lost = own.reduce((sum, each) => sum + deductionOf(each, scheme) / (worthOf(each.methods, scheme) || 1), 0);
    const outOf = worthOf([method], scheme);
    const praise = inherited.includes(method) ? 'right in itself; the fault is in a method that it calls' : 'right';
    const reason = [...new Set(own.map((each) => each.reason))].join('; ') || praise;
    return { method, points: rounded(Math.max(0, 1 - lost) * outOf), outOf, isRight: own.length === 0, reason };
  });
}

export const totalOf = (marks: Mark[], part: 'points' | 'outOf'): number =>
  rounded(marks.reduce((sum, mark) => sum + mark[part], 0));

const rounded = (points: number): number => Math.round(points * 1000) / 1000;
