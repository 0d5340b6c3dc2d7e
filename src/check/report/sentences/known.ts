import { MODELS } from '../../mistakes.js';
import { isSameAnswer, writeAnswer } from '../../engine/key.js';
import type { Method, Parts } from '../../solution.js';
import type { Likeness } from './claim.js';

const PART_BY_METHOD: Record<Method, keyof Parts> = {
  elevationExtrema: 'extrema',
  floodedRegionsIn: 'flood',
  isFlooded: 'isFlooded',
  heightAboveWater: 'heightAboveWater',
  totalVisibleLand: 'land',
  landLost: 'landLost',
  numOfIslands: 'islands',
};

/** The known mistakes in one method, each made on top of what the student's other methods gave. */
export function knownMistakes(method: Method): Likeness[] {
  return MODELS.filter(({ faults }) => PART_BY_METHOD[method] in faults).map(({ mistake, faults }) => [
    `${mistake.name}.`,
    ({ solution, basis, call, answer }) =>
      isSameAnswer(method, answer, writeAnswer(solution.with({ ...basis, ...faults }).answer(method, call))),
    mistake.hint,
  ]);
}
