import { MODELS } from '../../mistakes.js';
import { isSameAnswer } from '../../engine/distance.js';
import { writeAnswer } from '../../engine/key.js';
import { ownPartOf, type Method } from '../../solution.js';
import type { Likeness } from './claim.js';

/** The known mistakes in one method. */
export function knownMistakes(method: Method): Likeness[] {
  return MODELS.filter(({ faults }) => ownPartOf(method) in faults).map(({ mistake, faults }) => [
    `${mistake.name}.`,
    ({ solution, call, answer }) =>
      isSameAnswer(method, answer, writeAnswer(solution.with(faults).answer(method, call))),
    mistake.hint,
  ]);
}
