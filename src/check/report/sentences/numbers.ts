import { withMinus } from '../../../formats/numbers.js';
import { countCells } from '../../masks.js';
import type { Method } from '../../solution.js';
import { groundOf, type Trial } from '../trial.js';
import { firstLikeness, type Claim, type Evidence, type Likeness } from './claim.js';
import { knownMistakes } from './known.js';
import { PLACES } from './places.js';
import { when } from './when.js';

const isNear = (a: number, b: number): boolean => a === b || Math.abs(a - b) <= 1e-9;
const given = ({ answer }: Trial): number => Number(answer);
const wanted = ({ expected }: Trial): number => Number(expected);
const errorOf = (trial: Trial): number => given(trial) - wanted(trial);

/** A wrong way to work out a number, with the words that follow the method's name. */
type Formula = [words: string, value: (trial: Trial) => number];

const landAt = ({ solution, call }: Trial, height: number): number => countCells(solution.land({ ...call, height }));

const FORMULAS: Partial<Record<Method, Formula[]>> = {
  heightAboveWater: [
    ["gives the cell's own height, whatever the water height", groundOf],
    ['adds the two heights', (trial) => groundOf(trial) + trial.call.height],
    ['gives 0 for a cell below the water', (trial) => Math.max(wanted(trial), 0)],
    ['loses the fraction of its answer', (trial) => Math.trunc(wanted(trial))],
    ['rounds its answer', (trial) => Math.round(wanted(trial))],
    ['gives 0 for a flooded cell', (trial) => (trial.water[trial.cell] ? 0 : wanted(trial))],
  ],
  totalVisibleLand: [
    ['counts every cell, flooded or not', ({ scene }) => scene.heights.length],
    ...PLACES.map(([name, has]): Formula => [
      `never counts the land in ${name}`,
      ({ scene, water }) => water.filter((isWet, cell) => !isWet && !has(scene, cell)).length,
    ]),
  ],
  landLost: [
    ['adds the two counts of land', (trial) => landAt(trial, trial.call.height) + landAt(trial, trial.call.future)],
  ],
};

/** What the wrong answers of a method that gives one number have in common. */
export function numberClaims(method: Method, evidence: Evidence): Claim[] {
  const likenesses = (FORMULAS[method] ?? []).map(([words, value]): Likeness => [
    `${method} ${words}.`,
    (trial) => isNear(given(trial), value(trial)),
  ]);
  return firstLikeness(evidence, [...knownMistakes(method), ...likenesses]) ?? arithmeticClaims(method, evidence);
}

export function arithmeticClaims(method: string, evidence: Evidence, subject: string = method): Claim[] {
  const { wrong, answered } = evidence;
  const [first] = wrong;
  const way = errorOf(first) > 0 ? 'high' : 'low';
  const gap = Number(Math.abs(errorOf(first)).toPrecision(12));
  const isConstantGap = (trial: Trial): boolean => isNear(errorOf(trial), errorOf(first));
  const exact = firstLikeness(evidence, [
    [`${subject} is always ${withMinus(given(first))}.`, (trial) => isNear(given(trial), given(first))],
    [`${subject} is always ${gap} too ${way}.`, isConstantGap],
    [`${subject} has the wrong sign.`, (trial) => isNear(given(trial), -wanted(trial))],
    [`${subject} is always twice what it should be.`, (trial) => isNear(given(trial), 2 * wanted(trial))],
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
