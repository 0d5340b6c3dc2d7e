import type { Trial } from '../trial.js';
import { firstLikeness, type Claim, type Evidence, type Likeness } from './claim.js';
import { knownMistakes } from './known.js';
import { COMPASS, PLACES, STEPS } from './places.js';
import { findRules, linksFrom, sentence, trialsIn, type Link, type LinkTest, type Rule } from './rules.js';
import { when } from './when.js';

const WAYS: LinkTest[] = [
  ['', () => true],
  ...COMPASS.map((name, at): LinkTest => [name, ({ way }) => way === at]),
  ['north or south', ({ way }) => way < 2],
  ['west or east', ({ way }) => way >= 2],
  ['north or west', ({ way }) => way % 2 === 0],
  ['south or east', ({ way }) => way % 2 === 1],
];

const isSource = ({ scene }: Trial, cell: number): boolean => scene.sourceCells.includes(cell);
const byHeights =
  (test: (from: number, to: number, water: number) => boolean) =>
  ({ trial: { scene, call }, from, to }: Link): boolean =>
    test(scene.heights[from], scene.heights[to], call.height);
const isLow = byHeights((_, to, water) => to <= water);

const CONDITIONS: LinkTest[] = [
  ...PLACES.map(([name, has]): LinkTest => [`into ${name}`, ({ trial, to }) => has(trial.scene, to)]),
  ...PLACES.map(([name, has]): LinkTest => [`from a cell in ${name}`, ({ trial, from }) => has(trial.scene, from)]),
  ['onto ground that is exactly as high as the water', byHeights((_, to, water) => to === water)],
  ['onto ground that is below the water height', byHeights((_, to, water) => to < water)],
  ['uphill, even below the water height', byHeights((from, to) => to > from)],
  ['onto ground below 0', byHeights((_, to) => to < 0)],
  ['from a source that is above the water', byHeights((from, _, water) => from > water)],
  ['from a cell that is not a source', ({ trial, from }) => !isSource(trial, from)],
];

const ROUNDING_HINT = 'Heights have fractions. Look for an int, a float or a cast that loses them.';

/** Other tests than the right one, for whether water may enter a cell. */
const ENTRIES: [words: string, enters: (link: Link) => boolean, hint?: string][] = [
  ['floods ground of any height', () => true],
  ['floods ground that is above the water, and not ground that is below it', byHeights((_, to, water) => to >= water)],
  ['floods ground that is above the water, and no other', byHeights((_, to, water) => to > water)],
  [
    'enters a cell only if that is no higher than the cell it comes from, whatever the water height',
    byHeights((from, to) => to <= from),
  ],
  [
    'enters a cell only if that is lower than the cell it comes from, whatever the water height',
    byHeights((from, to) => to < from),
  ],
  [
    'goes by the height of the cell that it leaves, not the cell that it enters',
    byHeights((from, _, water) => from <= water),
  ],
  [
    'behaves as if the water height had lost its fraction',
    byHeights((_, to, water) => to <= Math.trunc(water)),
    ROUNDING_HINT,
  ],
  [
    'behaves as if the height of the ground had lost its fraction',
    byHeights((_, to, water) => Math.trunc(to) <= water),
    ROUNDING_HINT,
  ],
  [
    'behaves as if all heights had lost their fractions',
    byHeights((_, to, water) => Math.trunc(to) <= Math.trunc(water)),
    ROUNDING_HINT,
  ],
  ['behaves as if the water height were rounded', byHeights((_, to, water) => to <= Math.round(water)), ROUNDING_HINT],
];

const isWet = ({ answer }: Trial, cell: number): boolean => answer[cell] === '1';
const isMissed = (trial: Trial, cell: number): boolean => trial.water[cell] === 1 && !isWet(trial, cell);
const cellsOf = ({ water }: Trial): number[] => [...water.keys()];

/** Where water gets to from those of the sources that should flood. */
function reach(trial: Trial, enters: (link: Link) => boolean, sources = trial.scene.sourceCells): Set<number> {
  const reached = new Set(sources.filter((cell) => trial.water[cell]));
  for (const cell of reached) for (const link of linksFrom(trial, cell, STEPS)) if (enters(link)) reached.add(link.to);
  return reached;
}

const floods = (trial: Trial, has: (cell: number) => boolean): boolean =>
  trial.scene.heights.every((_, cell) => isWet(trial, cell) === has(cell));

/** A flood that enters cells by this test, and starts from this slice of the sources. */
function spreads(enters: (link: Link) => boolean, first?: number, end?: number): (trial: Trial) => boolean {
  return (trial) => {
    const reached = reach(trial, enters, trial.scene.sourceCells.slice(first, end));
    return floods(trial, (cell) => reached.has(cell));
  };
}

const WHOLE_FLOODS: Likeness[] = [
  ['Your grid never has any water in it, not even at the sources.', (trial) => !trial.answer.includes('1')],
  ['Your grid has true for dry land and false for water.', (trial) => floods(trial, (cell) => !trial.water[cell])],
  ['Your water never leaves the sources.', spreads(() => false)],
  ['Your water never starts from the first source.', spreads(isLow, 1)],
  ['Your water never starts from the last source.', spreads(isLow, 0, -1)],
  ['Your water starts from the last source alone.', spreads(isLow, -1)],
  [
    'All low ground floods, whether or not water can get there.',
    (trial) => floods(trial, (cell) => trial.water[cell] === 1 || trial.scene.heights[cell] <= trial.call.height),
  ],
];

const WRONG_ENTRIES: Likeness[] = WAYS.flatMap(([way, isThatWay]) =>
  ENTRIES.map(([words, enters, hint]): Likeness => [
    sentence(way ? `When it moves ${way}, your water` : 'Your water', words),
    spreads((link) => (isThatWay(link) ? enters(link) : isLow(link))),
    hint,
  ]),
);

/** What the wrong floods have in common. */
export function floodClaims(evidence: Evidence): Claim[] {
  const whole = firstLikeness(evidence, [...knownMistakes('floodedRegionsIn'), ...WHOLE_FLOODS, ...WRONG_ENTRIES]);
  return whole ?? [...sourceClaims(evidence), ...missClaims(evidence), ...extraClaims(evidence)];
}

function sourceClaims({ wrong, answered }: Evidence): Claim[] {
  const drySources = (trial: Trial): Int32Array => trial.scene.sourceCells.filter((cell) => isMissed(trial, cell));
  const trials = wrong.filter((trial) => drySources(trial).length > 0);
  if (trials.length === 0) return [];
  const kinds: [string, (ground: number, water: number) => boolean][] = [
    ['above the water', (ground, water) => ground > water],
    ['as high as the water, or higher', (ground, water) => ground >= water],
    ['exactly as high as the water', (ground, water) => ground === water],
  ];
  const kind = kinds.find(([, is]) =>
    trials.every((trial) => drySources(trial).every((cell) => is(trial.scene.heights[cell], trial.call.height))),
  );
  const text = kind
    ? `Your grid leaves a source dry, but only one that is ${kind[0]}.`
    : `Your grid leaves a source dry${when('floodedRegionsIn', trials, answered)}.`;
  const isAlways = wrong[0].scene.sourceRule === 'always';
  return [{ text, hint: isAlways ? 'Every source is flooded, whatever its own height.' : undefined, trials }];
}

/** The moves from a rightly flooded cell to a neighbour that should have flooded, and did not. */
const missedMoves = (trial: Trial): Link[] =>
  cellsOf(trial)
    .filter((cell) => trial.water[cell] && isWet(trial, cell))
    .flatMap((cell) => linksFrom(trial, cell, STEPS))
    .filter(({ to }) => isMissed(trial, to) && !isSource(trial, to));

function missClaims({ wrong, answered }: Evidence): Claim[] {
  const missed = wrong.flatMap(missedMoves);
  if (missed.length === 0) return [];
  const rules = findRules(missed, WAYS, CONDITIONS, (isBanned) =>
    answered.every((trial) => {
      const reached = reach(trial, (link) => (isWet(trial, link.to) || isLow(link)) && !isBanned(link));
      return trial.water.every((should, cell) => !should || !isWet(trial, cell) || reached.has(cell));
    }),
  );
  const textOf = ({ way, conditions }: Rule): string => sentence('Your water never moves', way, ...conditions);
  if (rules) return rules.map((rule) => ({ text: textOf(rule), trials: rule.trials }));
  const trials = trialsIn(missed);
  const [way] = WAYS.slice(1).find(([, holds]) => missed.every(holds)) ?? [];
  const text = way
    ? `Your water sometimes fails to move ${way} onto low ground. It never fails in another direction.`
    : `Your water stops short of low ground that it should reach${when('floodedRegionsIn', trials, answered)}.`;
  return [{ text, trials }];
}

function extraClaims({ wrong, answered }: Evidence): Claim[] {
  const extras = wrong.flatMap((trial) =>
    cellsOf(trial)
      .filter((cell) => isWet(trial, cell) && !trial.water[cell])
      .map((cell) => ({ trial, cell })),
  );
  if (extras.length === 0) return [];
  const trials = trialsIn(extras);
  const floodsWhat = (what: string, hint?: string): Claim[] => [{ text: `Your water floods ${what}.`, hint, trials }];
  const high = extras.filter(({ trial, cell }) => trial.scene.heights[cell] > trial.call.height);
  const ending = when('floodedRegionsIn', trials, answered);
  if (high.length === 0)
    return floodsWhat(`low ground that it cannot reach by moving north, south, east or west${ending}`);
  if (high.every(({ trial, cell }) => isSource(trial, cell)))
    return floodsWhat('a source that is above the water', 'A source floods only once the water is as high as it is.');
  const sides = COMPASS.filter((_, way) =>
    high.every(({ trial, cell }) =>
      linksFrom(trial, cell, STEPS).some((back) => back.way === (way ^ 1) && isWet(trial, back.to)),
    ),
  );
  const where = sides.length === 1 && trials.length >= 10 ? `, always just ${sides[0]} of a flooded cell` : ending;
  return floodsWhat(`ground that is above the water${where}`);
}
