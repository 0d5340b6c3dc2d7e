import { MODELS } from '../../mistakes.js';
import { isSameAnswer } from '../../engine/distance.js';
import { writeAnswer } from '../../engine/key.js';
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

/** The known mistakes in one method. */
export function knownMistakes(method: Method): Likeness[] {
  return MODELS.filter(({ faults }) => PART_BY_METHOD[method] in faults).map(({ mistake, faults }) => [
    `${mistake.name}.`,
    ({ solution, call, answer }) =>
      isSameAnswer(method, answer, writeAnswer(solution.with(faults).answer(method, call))),
    mistake.hint,
  ]);
}
