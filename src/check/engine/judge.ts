import { SOURCE_RULE_BY_COURSE } from '../../core/course.js';
import type { Scene } from '../../core/terrain.js';
import type { Mask } from '../masks.js';
import { callOf, isSameAnswer, methodsOf, writeAnswer } from './key.js';
import { sceneOfCase, scopeOf, type Scope } from './case.js';
import { Solution, type Call, type Method, type Parts } from '../solution.js';
import { faultOf, type Fault, type Recording } from './recording.js';
import type { Outline } from '../report/source.js';

/** One call of one method, judged. */
export interface Trial {
  caseAt: number;
  scope: Scope;
  scene: Scene;
  call: Call;
  /** Right on this terrain, whatever the student's other methods do. */
  solution: Solution;
  /** The parts of a solution that stand for what the student's other methods gave here. */
  basis: Partial<Parts>;
  answer: string;
  fault?: Fault;
  /** Right, given the basis. */
  expected: string;
  /** `untried`: never asked, or what it calls gave nothing to judge it by. */
  status: 'right' | 'wrong' | 'inherited' | 'untried';
  /** A different answer to the same question, which shows that something is kept between calls. */
  second?: { answer: string; keptIn: 'object' | 'class' };
}

export type TrialsByMethod = Partial<Record<Method, Trial[]>>;

/** The methods that each may be built on, the nearest first. */
const FOUNDATIONS: Partial<Record<Method, Method[]>> = {
  isFlooded: ['floodedRegionsIn', 'heightAboveWater'],
  totalVisibleLand: ['isFlooded', 'floodedRegionsIn', 'heightAboveWater'],
  landLost: ['totalVisibleLand', 'isFlooded', 'floodedRegionsIn', 'heightAboveWater'],
  numOfIslands: ['isFlooded', 'floodedRegionsIn', 'totalVisibleLand', 'heightAboveWater'],
};

export function maskOf(answer: string | undefined, { heights }: Scene): Mask | undefined {
  return answer?.length === heights.length && /^[01]+$/.test(answer) ? Uint8Array.from(answer, Number) : undefined;
}

/** The methods that this one calls. The flood also counts if both use one helper. With no source, the usual ones. */
export function foundationsOf(method: Method, outline?: Outline): Method[] {
  const reach = outline?.reach(method);
  return (FOUNDATIONS[method] ?? []).filter((below) => {
    if (!reach) return below === 'floodedRegionsIn' || (method === 'landLost' && below === 'totalVisibleLand');
    const shared = below === 'floodedRegionsIn' ? (outline!.reach(below) ?? []) : [below];
    return [...shared].some((name) => reach.has(name));
  });
}

export const isAmiss = ({ status, second }: Trial): boolean => status !== 'right' || second !== undefined;

/** Judges every answer, each method against what the student's own earlier methods gave. */
export function judge(recording: Recording, outline?: Outline): TrialsByMethod {
  const { cases, course } = recording;
  const solutions = cases.map((each) => new Solution(sceneOfCase(each, SOURCE_RULE_BY_COURSE[course])));
  const twinOf = (at: number): number =>
    [at - 1, at + 1].find(
      (other) => cases[other]?.ground === cases[at].ground && cases[other].height === cases[at].future,
    ) ?? -1;
  const judged: TrialsByMethod = {};

  /** What the method builds on in one case, or undefined where that is unknown and may be wrong. */
  function basisOf(method: Method, at: number, foundations: Method[]): Partial<Parts> | undefined {
    const asked = method === 'landLost' ? [at, twinOf(at)] : [at];
    const [nearest] = foundations;
    if (!nearest || nearest === 'heightAboveWater') return {};
    const isSound = (place: number): boolean =>
      judged[nearest]![place]?.status === 'right' && (nearest !== 'isFlooded' || !judged.isFlooded!.some(isAmiss));
    if (asked.every(isSound)) return {};
    const index = (height: number): number => (height === cases[at].height ? 0 : 1);
    if (nearest === 'totalVisibleLand') {
      const counts = asked.map((place) => parseInt(recording.answers[nearest]![place]));
      return counts.some(Number.isNaN) ? undefined : { land: (_, { height }) => counts[index(height)] };
    }
    const grids = nearest === 'isFlooded' ? recording.cellAnswers : recording.answers.floodedRegionsIn!;
    const floods = asked.map((place) => maskOf(grids[place], solutions[at].scene));
    return floods.includes(undefined) ? undefined : { flood: (_, height) => floods[index(height)]! };
  }

  function judgeMethod(method: Method): Trial[] {
    const foundations = foundationsOf(method, outline);
    const amissBelow = foundations.flatMap((below) =>
      judged[below]!.filter(isAmiss).map((trial) => ({ below, ...trial })),
    );
    const isUnsteadyBelow = amissBelow.some(({ second, fault }) => second || fault?.kind === 'changed');

    /** Whether a method that it calls failed in a way that leaves us unable to say what this one should give. */
    function isExcused({ caseAt, scope, fault }: Omit<Trial, 'status'>, hasBasis: boolean): boolean {
      const isWithin = (below: Method): boolean => fault?.calls.some(([name]) => name === below) ?? false;
      return (
        isUnsteadyBelow ||
        amissBelow.some((other) => {
          if (other.below === 'heightAboveWater') return true;
          if (other.below === 'isFlooded' && (!hasBasis || isWithin('isFlooded'))) return true;
          if (scope === 'large' && other.scope === 'large' && (!hasBasis || isWithin(other.below))) return true;
          const isHere = other.caseAt === caseAt || (method === 'landLost' && other.caseAt === twinOf(caseAt));
          return isHere && (!hasBasis || other.fault !== undefined);
        })
      );
    }

    return cases.map((each, caseAt): Trial => {
      const [solution, call, answer] = [solutions[caseAt], callOf(each), recording.answers[method]![caseAt] ?? ''];
      const basis = basisOf(method, caseAt, foundations);
      const right = writeAnswer(solution.answer(method, call));
      const expected =
        basis && Object.keys(basis).length > 0 ? writeAnswer(solution.with(basis).answer(method, call)) : right;
      const trial = {
        ...{ caseAt, scope: scopeOf(each), scene: solution.scene, call, solution, basis: basis ?? {} },
        ...{ answer, fault: faultOf(answer), expected, second: secondOf(recording, method, caseAt) },
      };
      // A large case goes unasked once the growth of the time is plain.
      if (answer === '') return { ...trial, status: trial.scope === 'large' ? 'right' : 'untried' };
      if (isSameAnswer(method, answer, right)) return { ...trial, status: 'right' };
      if (isSameAnswer(method, answer, expected)) return { ...trial, status: 'inherited' };
      return { ...trial, status: isExcused(trial, basis !== undefined) ? 'untried' : 'wrong' };
    });
  }

  for (const method of methodsOf(course)) judged[method] = judgeMethod(method);
  return judged;
}

function secondOf({ answers, again, alone }: Recording, method: Method, at: number): Trial['second'] {
  const first = answers[method]![at];
  const differs = (answer = ''): boolean =>
    answer !== '' && !isSameAnswer(method, answer, first) && !(faultOf(answer) && faultOf(first));
  if (differs(alone[method]?.[at])) return { answer: alone[method]![at], keptIn: 'class' };
  return differs(again[method]?.[at]) ? { answer: again[method]![at], keptIn: 'object' } : undefined;
}
