import type { Trial } from '../trial.js';
import { groupsOf, landPairs, unionsOf, wrongUnion, type Pair } from '../unions.js';
import { firstLikeness, type Claim, type Evidence } from './claim.js';
import { knownMistakes } from './known.js';
import { arithmeticClaims } from './numbers.js';
import { PLACES } from './places.js';
import { findRules, sentence, trialsIn, type Link, type LinkTest, type Rule } from './rules.js';
import { when } from './when.js';

/** By the order of the steps in `landPairs`. */
const WAYS: LinkTest[] = [
  ['that touch', () => true],
  ['that touch at a corner', ({ way }) => way >= 2],
  ['that share a side', ({ way }) => way < 2],
  ['side by side in a row', ({ way }) => way === 0],
  ['that lie one above the other', ({ way }) => way === 1],
  ['on a diagonal from north-west to south-east', ({ way }) => way === 2],
  ['on a diagonal from north-east to south-west', ({ way }) => way === 3],
];

const CONDITIONS = PLACES.flatMap(([name, has]): LinkTest[] => [
  [`one of them is in ${name}`, ({ trial, from, to }) => has(trial.scene, from) || has(trial.scene, to)],
  [
    `${name.includes(' or ') ? 'each of them is' : 'both are'} in ${name}`,
    ({ trial, from, to }) => has(trial.scene, from) && has(trial.scene, to),
  ],
]);

/** A call whose unions were recorded, with the groups that they make and the pairs that they should join. */
interface Watched {
  trial: Trial;
  unions: Pair[];
  groups: number[];
  pairs: Link[];
}

/** What the wrong counts have in common: by the unions that the code made, where those were recorded. */
export function islandClaims(evidence: Evidence, recorded: string[]): Claim[] {
  const watched = evidence.answered.flatMap((trial): Watched[] => {
    const unions = unionsOf(trial.scene, recorded[trial.caseAt]);
    return unions ? [{ trial, unions, groups: groupsOf(trial.scene, unions), pairs: landPairs(trial) }] : [];
  });
  const known = firstLikeness(evidence, knownMistakes('numOfIslands'));
  const failing = watched.filter(({ trial }) => trial.isWrong);
  if (failing.length === 0) return known ?? arithmeticClaims('numOfIslands', evidence, 'Your count of islands');

  const joining = [...missClaims(failing, watched), ...joinClaims(failing, evidence.answered)];
  const claims = [...joining.map((claim): Claim => ({ ...claim, job: 'joining' })), ...countingClaims(watched, known)];
  return claims.length > 0 ? claims : (known ?? arithmeticClaims('numOfIslands', evidence, 'Your count'));
}

function missClaims(failing: Watched[], watched: Watched[]): Claim[] {
  const missed = failing.flatMap(({ groups, pairs }) => pairs.filter(({ from, to }) => groups[from] !== groups[to]));
  if (missed.length === 0) return [];
  const trials = trialsIn(missed);
  const joinedHeights = watched.flatMap(({ trial: { scene, call }, unions }) =>
    unions.flat().map((cell) => scene.heights[cell] - call.height),
  );
  if (joinedHeights.length > 0 && joinedHeights.every((aboveWater) => aboveWater <= 0)) {
    const text = 'Your unions join only cells that are no higher than the water.';
    return [{ text, hint: 'An island is made of the cells that are not flooded.', trials }];
  }
  // A rule stands if the groups could have been made without its pairs.
  const rules = findRules(missed, WAYS, CONDITIONS, (isBanned) =>
    watched.every(({ trial: { scene, water }, groups, pairs, unions }) => {
      const possible = groupsOf(scene, [
        ...pairs.filter((link) => !isBanned(link)).map(({ from, to }): Pair => [from, to]),
        ...unions.filter(([a, b]) => water[a] || water[b]),
      ]);
      return pairs.every(({ from, to }) => groups[from] !== groups[to] || possible[from] === possible[to]);
    }),
  );
  // Two cells that touch at a corner are never in one row or column, so such a rule would only puzzle.
  const isPuzzling = ({ way, conditions }: Rule): boolean =>
    /corner|diagonal/.test(way) && conditions.some((words) => /^(both|each) /.test(words));
  const textOf = ({ way, conditions }: Rule): string =>
    sentence('Your unions never join two cells of land', way, conditions[0] && `when ${conditions.join(' and ')}`);
  if (rules && !rules.some(isPuzzling)) return rules.map((rule) => ({ text: textOf(rule), trials: rule.trials }));

  const [way] = WAYS.findLast(([, holds]) => missed.every(holds))!;
  const place = trials.length >= 20 && CONDITIONS.find(([words, holds]) => /^one/.test(words) && missed.every(holds));
  const ending = place ? `, but only when ${place[0]}` : '';
  return [{ text: `Your unions sometimes leave apart two cells of land ${way}${ending}.`, trials }];
}

function joinClaims(failing: Watched[], answered: Trial[]): Claim[] {
  const joined = failing.filter(({ trial, unions }) => wrongUnion(trial, unions));
  if (joined.length === 0) return [];
  const withWater = joined.filter(({ trial, unions }) => wrongUnion(trial, unions)!.some((cell) => trial.water[cell]));
  const isWet = withWater.length > 0;
  const what = isWet ? 'a flooded cell to land' : 'cells of land that do not touch';
  const hint = isWet ? 'Water belongs to no island, so a union should only ever join land to land.' : undefined;
  const ending = when('numOfIslands', trialsIn(isWet ? withWater : joined), answered);
  return [
    { text: `Your unions join ${what}${/^ (in|on) /.test(ending) ? '' : ending}.`, hint, trials: trialsIn(joined) },
  ];
}

/** Holds each count to the groups that the student's own unions made, so it is true whether or not those are right. */
function countingClaims(watched: Watched[], known?: Claim[]): Claim[] {
  const landOf = ({ trial, groups }: Watched): number[] => groups.filter((_, cell) => !trial.water[cell]);
  const gapOf = (each: Watched): number => Number(each.trial.answer) - new Set(landOf(each)).size;
  const miscounted = watched.filter((each) => each.trial.isWrong && gapOf(each) !== 0);
  if (miscounted.length === 0) return [];
  const claim = (text: string, hint?: string): Claim[] => [
    { text, hint, trials: trialsIn(miscounted), job: 'counting' },
  ];
  const isAlways = (count: (each: Watched) => number): boolean =>
    watched.every((each) => Number(each.trial.answer) === count(each));

  if (isAlways(({ groups }) => new Set(groups).size)) {
    const hint = 'Flooded cells have roots in the union-find too. Only the roots of land are islands.';
    return claim('Flooded cells are counted as islands too.', hint);
  }
  if (isAlways((each) => landOf(each).length)) {
    const hint = 'All the cells of one island share a root. Each root must count once.';
    return claim('Every cell of land is counted as an island, whatever your unions have joined.', hint);
  }
  const gap = gapOf(miscounted[0]);
  const way = gap > 0 ? 'more' : 'less';
  if (watched.every((each) => gapOf(each) === gap))
    return claim(`Your count is always ${Math.abs(gap)} ${way} than the number of groups that your unions make.`);
  if (known) return claim(known[0].text, known[0].hint);
  const isOneWay = miscounted.every((each) => gapOf(each) > 0 === gap > 0);
  return claim(
    `Your count can be ${isOneWay ? way : 'other'} than the number of groups of land that your unions make.`,
    'Look at the part that counts the roots: which cells it visits, and when it runs.',
  );
}
