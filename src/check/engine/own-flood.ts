import type { Mask } from '../masks.js';
import { FLOOD, Solution, type Method } from '../solution.js';
import { sceneOfCase, scopeOf, type Case } from './case.js';
import { isSameAnswer } from './distance.js';
import type { Judgement } from './judge.js';
import { callOf, maskOf, writeAnswer } from './key.js';
import type { Recording } from './recording.js';
import type { Plan } from './runner.js';
import { isRight, wrongCases } from './wrong.js';

/** With fewer telling cases than this share of the ordinary ones, we cannot say that a method is right. */
const LEAST_SHARE_TOLD = 0.1;

/** The case on the same terrain whose height is this one's future height. */
const twinOf = (cases: Case[], at: number): number =>
  [at - 1, at + 1].find(
    (other) => cases[other]?.ground === cases[at].ground && cases[other].height === cases[at].future,
  ) ?? -1;

/** A solution that is right, but for being built on the given floods. */
export function solutionOn(solution: Solution, cases: Case[], floods: (Mask | undefined)[], at: number): Solution {
  return solution.with({ flood: (_, height) => floods[height === cases[at].height ? at : twinOf(cases, at)]! });
}

/** Judges a method, as it is written, against the flood that the student's own code gave it. */
export function onOwnFlood(plan: Plan, { written, isolated }: Recording, method: string): Judgement {
  const { cases, assignment } = plan;
  const flood = written[FLOOD];
  const floods = cases.map((each, at) => maskOf(flood.once[at], each.ground));
  const run = { ...written[method], again: [], alone: [] };
  // Another wrong method, or a flood that depends on earlier calls, could explain any answer.
  const isInDoubt =
    isolated[method]!.called.some((other) => other !== FLOOD && !isRight(plan, other, written[other])) ||
    (method === 'landLost' && flood.again.some((answer, at) => answer && answer !== flood.once[at]));
  const floodWasWrong = new Set(wrongCases(plan, FLOOD, flood.once));

  const expected = cases.map((each, at) => {
    if (isInDoubt) return '';
    if (scopeOf(each) === 'large') {
      const isOwnFault = run.once[at]?.startsWith('!') && flood.once[at] && !flood.once[at].startsWith('!');
      return isOwnFault || (flood.once[at] && floodWasWrong.size === 0) ? plan.key[method][at] : '';
    }
    if (!floods[at] || (method === 'landLost' && !floods[twinOf(cases, at)])) return '';
    const solution = solutionOn(new Solution(sceneOfCase(each, assignment.sourceRule)), cases, floods, at);
    return writeAnswer(solution.answer(method as Method, callOf(each)));
  });

  const judged = [...cases.keys()].filter((at) => expected[at] && run.once[at]);
  const wrong = judged.filter((at) => !isSameAnswer(method, run.once[at], expected[at]));
  if (wrong.length > 0) {
    return { verdict: wrong.every((at) => run.once[at].startsWith('!slow ')) ? 'slow' : 'fail', run, expected, floods };
  }
  const telling = judged.filter((at) => floods[at]?.includes(0) && floods[at].includes(1));
  const ordinary = cases.filter((each) => scopeOf(each) === 'ordinary');
  const isUnproven =
    telling.length < LEAST_SHARE_TOLD * ordinary.length || new Set(telling.map((at) => expected[at])).size < 2;
  const verdict = !isUnproven && isRight(plan, method, written[method]) ? 'pass' : 'inherited';
  return { verdict, run, expected, floods, isUnproven };
}
