import type { Mask } from '../masks.js';
import { onOwnFlood } from './own-flood.js';
import type { Recording, Run } from './recording.js';
import type { Plan } from './runner.js';
import { isRight, wrongAnswers } from './wrong.js';

/** `slow`: right, but over a minute on Miami. `inherited`: wrong only because a method that it calls is. */
export type MethodVerdict = 'pass' | 'fail' | 'slow' | 'inherited';

export interface Judgement {
  verdict: MethodVerdict;
  /** The run that the verdict rests on. */
  run: Run;
  /** For each case, the answer that it is held to, or "" where there is none. */
  expected: string[];
  /** Only for a method that was judged against the student's own flood: that flood, for each case. */
  floods?: (Mask | undefined)[];
  /** It is `inherited`, but could hardly be tried, and earns no points. */
  isUnproven?: boolean;
  /** The methods through which it calls itself, where that is why it fails. */
  circle?: string[];
}

const isOutOfRoom = (answer: string): boolean => /^!(slow|memory) /.test(answer);

/**
 * Each method's verdict, from its own code alone. `readsFloodField` says whether a method takes the flood from a field,
 * which no stand-in sets.
 */
export function judge(
  plan: Plan,
  recording: Recording,
  readsFloodField: (method: string) => boolean,
): Record<string, Judgement> {
  const { written, isolated } = recording;
  const methods = Object.keys(written);
  const wasWrong = (method: string): boolean => !isRight(plan, method, written[method]);
  const calledBy = (method: string): string[] => isolated[method]?.called ?? [];

  /** The methods that this one reaches by way of these others. */
  function reach(method: string, through: string[]): string[] {
    const reached = new Set(calledBy(method));
    for (const each of reached) if (through.includes(each)) calledBy(each).forEach((next) => reached.add(next));
    return [...reached];
  }

  function byRun(method: string, run: Run): Judgement {
    const wrong = wrongAnswers(plan, method, run);
    const isSlow = wrong.every((answer) => answer.startsWith('!slow '));
    return { verdict: wrong.length === 0 ? 'pass' : isSlow ? 'slow' : 'fail', run, expected: plan.key[method] };
  }

  function byOwnCode(method: string, at: number): Judgement {
    const first = byRun(method, written[method]);
    const run = isolated[method];
    if (!run) return first;
    const second = byRun(method, run);
    if (run.called.length === 0) return second;
    const callsWrong = run.called.some(wasWrong);
    if (!run.once.some(Boolean) || (second.verdict !== 'pass' && readsFloodField(method))) {
      return callsWrong ? onOwnFlood(plan, recording, method) : first;
    }
    if (second.verdict === 'fail' || first.verdict === 'pass') return second;

    const later = methods.slice(at + 1);
    if (reach(method, later).includes(method)) {
      const circle = reach(method, later).filter((each) => later.includes(each) && reach(each, later).includes(method));
      return { ...first, verdict: 'fail', circle };
    }
    if (second.verdict === 'slow') return second;
    return callsWrong || wrongAnswers(plan, method, first.run).every(isOutOfRoom)
      ? { ...second, verdict: 'inherited' }
      : first;
  }

  const judged = Object.fromEntries(methods.map((method, at) => [method, byOwnCode(method, at)]));
  const isAtFault = (method: string): boolean => ['fail', 'slow'].includes(judged[method].verdict);
  for (const method of methods) {
    // It was only held up by a method that is right, and within its own limits.
    const isBlameless = judged[method].verdict === 'inherited' && !reach(method, methods).some(isAtFault);
    if (isBlameless && wrongAnswers(plan, method, written[method]).every(isOutOfRoom)) judged[method].verdict = 'pass';
  }
  return judged;
}
