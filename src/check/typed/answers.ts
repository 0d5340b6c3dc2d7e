import type { DriverInputs } from '../../core/results.js';
import { countOf, withMinus } from '../../formats/numbers.js';
import { Crash, type Extrema, type Method, type Solution } from '../solution.js';

/** What the course's driver shows, in its order. */
export const METHOD_BY_ANSWER = {
  lowest: 'elevationExtrema',
  highest: 'elevationExtrema',
  isFlooded: 'isFlooded',
  heightAboveWater: 'heightAboveWater',
  totalVisibleLand: 'totalVisibleLand',
  landLost: 'landLost',
  numOfIslands: 'numOfIslands',
} as const satisfies Record<string, Method>;

export type Answer = keyof typeof METHOD_BY_ANSWER;
export const ANSWERS = Object.keys(METHOD_BY_ANSWER) as Answer[];

/** Signed, with 1 and 0 for true and false. NaN, which equals nothing, is a crash. */
export function shownBy(solution: Solution, answer: Answer, inputs: DriverInputs): number {
  // The islands come after the land lost, so a solution that keeps state has met the future height by then.
  const earlier = answer === 'numOfIslands' ? [inputs.height, inputs.future] : [];
  const outcome = solution.answer(METHOD_BY_ANSWER[answer], { ...inputs, earlier });
  if (outcome instanceof Crash) return NaN;
  if (answer === 'lowest' || answer === 'highest') return (outcome as Extrema)[answer === 'lowest' ? 0 : 1];
  return Number(outcome);
}

/** An answer in the driver's words. */
export function describeAnswer(answer: Answer, value: number): string {
  // A difference of doubles has noise in its last digits.
  const size = Number(Math.abs(value).toPrecision(12));
  switch (answer) {
    case 'lowest':
    case 'highest':
      return `${value === Number.MIN_VALUE ? '4.9E-324' : withMinus(value).replace('e+', 'E')} meters`;
    case 'isFlooded':
      return value ? 'True' : 'False';
    case 'heightAboveWater':
      return `${size} meters ${value < 0 ? 'below' : 'above'} sea level`;
    case 'totalVisibleLand':
      return `${countOf(value, 'cell')} of land`;
    case 'landLost':
      return `Will ${value < 0 ? 'gain' : 'lose'} ${countOf(size, 'cell')} of land`;
    case 'numOfIslands':
      return countOf(value, 'island');
  }
}
