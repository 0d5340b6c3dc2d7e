import { isSameAnswer } from './distance.js';
import type { Run } from './recording.js';
import type { Plan } from './runner.js';

/** The cases that were asked, and not answered rightly. */
export const wrongCases = ({ key }: Plan, method: string, answers: string[]): number[] =>
  [...answers.keys()].filter((at) => answers[at] && !isSameAnswer(method, answers[at], key[method][at]));

export const wrongAnswers = (plan: Plan, method: string, { once, again, alone }: Run): string[] =>
  [once, again, alone].flatMap((answers) => wrongCases(plan, method, answers).map((at) => answers[at]));

export const isRight = (plan: Plan, method: string, run: Run): boolean => wrongAnswers(plan, method, run).length === 0;
