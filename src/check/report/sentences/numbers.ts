import { cellAt } from '../../../core/grid.js';
import { withMinus } from '../../../formats/numbers.js';
import type { Method } from '../../solution.js';
import { waterOf, type Trial } from '../trial.js';
import { firstLikeness, type Claim, type Evidence, type Likeness } from './claim.js';
import { knownMistakes } from './known.js';
import { PLACES } from './places.js';
import { when } from './when.js';

const isNear = (a: number, b: number): boolean => a === b || Math.abs(a - b) <= 1e-9;
const given = ({ answer }: Trial): number => Number(answer);
const wanted = ({ expected }: Trial): number => Number(expected);
const errorOf = (trial: Trial): number => given(trial) - wanted(trial);

const answersWith =
  (value: (trial: Trial) => number) =>
  (trial: Trial): boolean =>
    isNear(given(trial), value(trial));

const groundOf = ({ solution, call }: Trial): number => solution.ground(call.cell);

const LIKENESSES: Partial<Record<Method, Likeness[]>> = {
  heightAboveWater: [
    ["heightAboveWater gives the cell's own height, whatever the water height.", answersWith(groundOf)],
    ['heightAboveWater adds the two heights.', answersWith((trial) => groundOf(trial) + trial.call.height)],
    ['heightAboveWater gives 0 for a cell below the water.', answersWith((trial) => Math.max(wanted(trial), 0))],
    ['heightAboveWater loses the fraction of its answer.', answersWith((trial) => Math.trunc(wanted(trial)))],
    ['heightAboveWater rounds its answer.', answersWith((trial) => Math.round(wanted(trial)))],
    [
      'heightAboveWater gives 0 for a flooded cell.',
      answersWith((trial) =>
        trial.solution.waterAt(trial.call.height)[cellAt(trial.scene, trial.call.cell)] ? 0 : wanted(trial),
      ),
    ],
  ],
  totalVisibleLand: [
    ['totalVisibleLand counts every cell, flooded or not.', answersWith(({ scene }) => scene.heights.length)],
    ...PLACES.map(([name, has]): Likeness => [
      `totalVisibleLand never counts the land in ${name}.`,
      answersWith((trial) => waterOf(trial).filter((isWet, cell) => !isWet && !has(trial.scene, cell)).length),
    ]),
  ],
  landLost: [
    [
      'landLost adds the two counts of land.',
      answersWith(({ solution, call }) =>
        [call.height, call.future].reduce(
          (sum, height) => sum + Number(solution.answer('totalVisibleLand', { ...call, height })),
          0,
        ),
      ),
    ],
  ],
};

/** What the wrong answers of a method that gives one number have in common. */
export function numberClaims(method: Method, evidence: Evidence): Claim[] {
  return (
    firstLikeness(evidence, [...knownMistakes(method), ...(LIKENESSES[method] ?? [])]) ??
    arithmeticClaims(method, evidence)
  );
}

export function arithmeticClaims(method: string, evidence: Evidence, subject: string = method): Claim[] {
  const { wrong, answered } = evidence;
  const [first] = wrong;
  const way = errorOf(first) > 0 ? 'high' : 'low';
  const gap = Number(Math.abs(errorOf(first)).toPrecision(12));
  const isConstantGap = (trial: Trial): boolean => isNear(errorOf(trial), errorOf(first));
  const exact = firstLikeness(evidence, [
    [`${subject} is always ${withMinus(given(first))}.`, answersWith(() => given(first))],
    [`${subject} is always ${gap} too ${way}.`, isConstantGap],
    [`${subject} has the wrong sign.`, answersWith((trial) => -wanted(trial))],
    [`${subject} is always twice what it should be.`, answersWith((trial) => 2 * wanted(trial))],
  ]);
  if (exact && answered.length > 2) return exact;
  const isOneWay = wrong.every((trial) => Math.sign(errorOf(trial)) === Math.sign(errorOf(first)));
  const how = !isOneWay
    ? 'sometimes too high and sometimes too low. It is wrong'
    : wrong.every(isConstantGap)
      ? `${gap} too ${way}`
      : `too ${way}`;
  return [{ text: `${subject} is ${how}${when(method, wrong, answered)}.`, trials: wrong }];
}

export function truthClaims(evidence: Evidence): Claim[] {
  const { wrong, answered } = evidence;
  const exact = firstLikeness(evidence, [
    ...knownMistakes('isFlooded'),
    ['isFlooded always says the opposite of the flood.', ({ answer, expected }) => answer !== expected],
    [`isFlooded always says ${wrong[0].answer}.`, ({ answer }) => answer === wrong[0].answer],
  ]);
  const said = new Set(wrong.map(({ answer }) => answer));
  const how =
    said.size > 1 ? 'is wrong' : said.has('true') ? 'says true for a dry cell' : 'says false for a flooded cell';
  return exact ?? [{ text: `isFlooded ${how}${when('isFlooded', wrong, answered)}.`, trials: wrong }];
}
