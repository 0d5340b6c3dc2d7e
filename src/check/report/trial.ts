import { cellAt } from '../../core/grid.js';
import type { Scene } from '../../core/terrain.js';
import { sceneOfCase, scopeOf, type Scope } from '../engine/case.js';
import { isSameAnswer } from '../engine/distance.js';
import { faultOf, type Fault } from '../engine/fault.js';
import type { Judgement } from '../engine/judge.js';
import { callOf } from '../engine/key.js';
import { solutionOn } from '../engine/own-flood.js';
import type { Recording } from '../engine/recording.js';
import type { Mask } from '../masks.js';
import { Solution, type Call } from '../solution.js';

/** One call of one method, beside the answer that it is held to. */
export interface Trial {
  caseAt: number;
  scope: Scope;
  scene: Scene;
  call: Call;
  /** The cell that the call asks about. */
  cell: number;
  /** The flood that the method had to build on, and a solution that is right, given that. */
  water: Mask;
  solution: Solution;
  /** That flood was the student's own, and not the right one. */
  isOnOwnFlood: boolean;
  answer: string;
  fault?: Fault;
  expected: string;
  isWrong: boolean;
}

/** The calls that were made and can be judged. Where a run was stopped, the answers of the counted copy fill in. */
export function trialsOf(method: string, { run, expected, floods }: Judgement, recording: Recording): Trial[] {
  const { cases, assignment, clues } = recording;
  const counted = floods ? undefined : clues[method]?.counted;
  return cases.flatMap((each, caseAt) => {
    const [asked, recounted] = [run.once[caseAt], counted?.[caseAt]];
    // The copy knows which loop does not end, where the clock knows only the line that it stopped on.
    const loop = /^!(endless|memory) /.test(asked) && /^!endless [1-9]\d*/.exec(recounted ?? '')?.[0];
    const answer = loop ? asked.replace(/^\S+ \d+/, loop) : asked || recounted;
    if (!answer || !expected[caseAt]) return [];
    const [scene, call] = [sceneOfCase(each, assignment.sourceRule), callOf(each)];
    const right = new Solution(scene);
    const solution = floods?.[caseAt] ? solutionOn(right, cases, floods, caseAt) : right;
    const water = solution.waterAt(call.height);
    return {
      ...{ caseAt, scope: scopeOf(each), scene, call, cell: cellAt(scene, call.cell), water, solution },
      isOnOwnFlood: solution !== right && String(water) !== String(right.waterAt(call.height)),
      ...{ answer, fault: faultOf(answer), expected: expected[caseAt] },
      isWrong: !isSameAnswer(method, answer, expected[caseAt]),
    };
  });
}

/** The height of the cell that the call asks about. */
export const groundOf = ({ scene, cell }: Trial): number => scene.heights[cell];
