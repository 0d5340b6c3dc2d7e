import type { DriverInputs } from '../../core/results.js';
import type { Scene, SourceRule } from '../../core/terrain.js';
import { ANSWERS, METHOD_BY_ANSWER, shownBy, type Answer } from './answers.js';
import { smallCases } from '../small-terrains.js';
import type { Mask } from '../masks.js';
import { canAffect, Solution, type Parts } from '../solution.js';

/** A terrain and inputs on which a mistake shows in the driver. */
export interface Example {
  scene: Scene;
  inputs: DriverInputs;
  water: Mask;
  answer: Answer;
  right: number;
  mistaken: number;
}

/** The smallest case that shows the faults in one answer, or failing that in another. */
export function smallestExample(faults: Partial<Parts>, wanted: Answer, sourceRule: SourceRule): Example | undefined {
  for (const answer of [wanted, ...ANSWERS].filter((each) => canAffect(faults, METHOD_BY_ANSWER[each]))) {
    for (const { scene, inputs } of smallCases(METHOD_BY_ANSWER[answer])) {
      const solution = new Solution({ ...scene, sourceRule });
      const [right, mistaken] = [solution, solution.with(faults)].map((each) => shownBy(each, answer, inputs));
      // A smaller difference could be lost in the digits that a student types.
      if (Math.abs(right - mistaken) >= 1) {
        return { scene: solution.scene, inputs, water: solution.waterAt(inputs.height), answer, right, mistaken };
      }
    }
  }
  return undefined;
}
