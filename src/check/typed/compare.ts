import type { DriverInputs } from '../../core/results.js';
import type { Scene, SourceRule } from '../../core/terrain.js';
import { ANSWERS, METHOD_BY_ANSWER, shownBy, type Answer } from './answers.js';
import { smallestExample, type Example } from './example.js';
import { MODELS, type Model } from '../mistakes.js';
import { canAffect, Solution } from '../solution.js';
import { agrees, type Readings } from './readings.js';

export interface Comparison {
  inputs: DriverInputs;
  sourceRule: SourceRule;
  readings: Readings;
}

export interface Cause<Shown = Example> {
  id: string;
  name: string;
  hint: string;
  /** The name of a second mistake, without which this one would not give the answer. */
  alongWith?: string;
  example?: Shown;
}

export interface Verdict<Shown = Example> {
  isRight: boolean;
  right: number;
  causes: Cause<Shown>[];
}

export type Verdicts = Partial<Record<Answer, Verdict>>;

/** What some mistakes, made together, would show. With none, the right answer. */
type Predict = (answer: Answer, ...models: Model[]) => number;

function predictorFor(file: Scene, { inputs, sourceRule }: Comparison, known: Map<string, number>): Predict {
  const asked = JSON.stringify([inputs, sourceRule]);
  const right = new Solution({ ...file, sourceRule });
  return (answer, ...models) => {
    const relevant = models.filter(({ faults }) => canAffect(faults, METHOD_BY_ANSWER[answer]));
    const key = [asked, answer, ...relevant.map((model) => MODELS.indexOf(model))].join();
    if (!known.has(key)) {
      const solution = right.with(Object.assign({}, ...relevant.map(({ faults }) => faults)));
      known.set(key, shownBy(solution, answer, inputs));
    }
    return known.get(key)!;
  };
}

const canCombine = (a: Model, b: Model): boolean =>
  a.mistake !== b.mistake && Object.keys(a.faults).every((part) => !(part in b.faults));

/**
 * Marks each answer, and names the mistakes that fit. A mistake fits when it gives a wrong answer as typed, and every
 * other answer that it would change is as typed too: by itself, or with one more mistake where that answer is wrong.
 * Answers are typed one by one, so `known` keeps what has been worked out on this file for the next call.
 */
export function compare(file: Scene, comparison: Comparison, known = new Map<string, number>()): Verdicts {
  const { readings, sourceRule } = comparison;
  const predict = predictorFor(file, comparison, known);
  const gives = (answer: Answer, ...models: Model[]): boolean =>
    agrees(answer, readings[answer]!, predict(answer, ...models));
  const typed = ANSWERS.filter((answer) => readings[answer]);
  const wrong = typed.filter((answer) => !gives(answer));
  const verdicts: Verdicts = {};
  for (const answer of typed) verdicts[answer] = { isRight: gives(answer), right: predict(answer), causes: [] };

  function name(answer: Answer, { mistake, faults }: Model, first?: Model): void {
    const { causes } = verdicts[answer]!;
    const { id, name, hint } = mistake;
    if (causes.some((cause) => cause.id === id)) return;
    causes.push({
      id,
      name,
      hint,
      alongWith: first?.mistake.name,
      example: smallestExample(faults, answer, sourceRule),
    });
  }

  const changes = (answer: Answer, model: Model, ...others: Model[]): boolean =>
    predict(answer, ...others, model) !== predict(answer, ...others);

  /** The mistakes that, made on top of the first, give an answer and spoil no other. */
  const secondsFor = (answer: Answer, first: Model): Model[] =>
    MODELS.filter(
      (second) =>
        canCombine(first, second) &&
        gives(answer, first, second) &&
        typed.every((each) => gives(each, first, second) || !changes(each, second, first)),
    );

  const pairs: [answer: Answer, second: Model, first: Model][] = [];
  for (const model of MODELS) {
    // Each test stops at the first answer that fails it, and the islands, which cost the most, come last.
    if (!wrong.some((answer) => gives(answer, model))) continue;
    const isMet = (answer: Answer): boolean => gives(answer, model) || !changes(answer, model);
    if (!typed.every((answer) => isMet(answer) || (wrong.includes(answer) && secondsFor(answer, model).length > 0)))
      continue;
    for (const answer of wrong) {
      if (gives(answer, model)) name(answer, model);
      else if (!isMet(answer)) for (const second of secondsFor(answer, model)) pairs.push([answer, second, model]);
    }
  }

  const unexplained = wrong.filter((answer) => verdicts[answer]!.causes.length === 0);
  for (const [answer, second, first] of pairs) if (unexplained.includes(answer)) name(answer, second, first);
  return verdicts;
}
