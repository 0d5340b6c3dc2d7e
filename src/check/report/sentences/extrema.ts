import { withMinus } from '../../../formats/numbers.js';
import type { Trial } from '../trial.js';
import { firstLikeness, type Claim, type Evidence, type Likeness } from './claim.js';
import { knownMistakes } from './known.js';
import { PLACES } from './places.js';
import { when } from './when.js';

const ENDS = [
  { name: 'lowest', pick: Math.min, beyond: 'above' },
  { name: 'highest', pick: Math.max, beyond: 'below' },
];

const endOf = (answer: string, end: number): number => Number(answer.split(' ')[end]);

/** Whether one end is that of the cells that are not left out. With no such cell, anything may come. */
function isEndOfRest(trial: Trial, end: number, isLeftOut: (cell: number) => boolean): boolean {
  const rest = [...trial.scene.heights].filter((_, cell) => !isLeftOut(cell));
  const values = [rest, [...rest, trial.scene.heights[0]]].map((heights) => ENDS[end].pick(...heights));
  return rest.length === 0 || values.includes(endOf(trial.answer, end));
}

/** What the wrong extrema have in common: of both ends together, or else of each. */
export function extremaClaims(evidence: Evidence): Claim[] {
  const blindSpots = PLACES.map(([name, has]): Likeness => [
    `elevationExtrema misses a lowest or highest point that lies in ${name}.`,
    (trial) => [0, 1].every((end) => isEndOfRest(trial, end, (cell) => has(trial.scene, cell))),
  ]);
  const byEnd = [0, 1].map((end) => endClaims(end, evidence));
  // Where a start value is to blame, the sentence for that end names it.
  if (byEnd.flat().every(({ hint }) => hint === START_HINT)) return byEnd.flat();
  return firstLikeness(evidence, [...knownMistakes('elevationExtrema'), ...blindSpots]) ?? byEnd.flat();
}

const START_HINT =
  'Look at the value that it starts from. A terrain can lie wholly above any number, or wholly below it.';

function endClaims(end: number, { answered, wrong: eitherWrong }: Evidence): Claim[] {
  const { name, pick, beyond } = ENDS[end];
  const given = ({ answer }: Trial): number => endOf(answer, end);
  const wanted = ({ expected }: Trial): number => endOf(expected, end);
  const wrong = eitherWrong.filter((trial) => given(trial) !== wanted(trial));
  if (wrong.length === 0) return [];
  const start = given(wrong[0]);
  const shown = start === Number.MIN_VALUE ? 'Double.MIN_VALUE, which is just above 0' : withMinus(start);
  const formulas: [words: string, value: (trial: Trial) => number, hint?: string][] = [
    [`is always ${shown}`, () => start],
    [`is never ${beyond} ${shown}, even when the whole terrain is`, (trial) => pick(start, wanted(trial)), START_HINT],
    ['is always the height of the first cell', ({ scene }) => scene.heights[0]],
    ['is always the height of the last cell', ({ scene }) => scene.heights.at(-1)!],
    [`is really the ${ENDS[1 - end].name}`, ({ expected }) => endOf(expected, 1 - end)],
    ['loses its fraction', (trial) => Math.trunc(wanted(trial))],
  ];
  const found = formulas.find(([, value]) => answered.every((trial) => given(trial) === value(trial)));
  const [words, , hint] = found ?? [`is wrong${when('elevationExtrema', wrong, answered)}`];
  return [{ text: `Your ${name} point ${words}.`, hint, trials: wrong }];
}
