import { waterOf, type Trial } from '../trial.js';
import { groupsOf, landPairs, unionsOf, wrongUnion } from '../unions.js';
import { firstLikeness, type Claim, type Evidence } from './claim.js';
import { knownMistakes } from './known.js';
import { arithmeticClaims } from './numbers.js';
import { PLACES } from './places.js';
import { findRules, sentence, trialsOf, type Link, type LinkTest, type Rule } from './rules.js';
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

/** What the wrong counts have in common: by the unions that the code made, where those were recorded. */
export function islandClaims(evidence: Evidence, recorded: string[]): Claim[] {
  const watched = evidence.answered.flatMap((trial) => {
    const unions = unionsOf(trial.scene, recorded[trial.caseAt]);
    return unions ? [{ trial, unions, groups: groupsOf(trial.scene, unions), pairs: landPairs(trial) }] : [];
  });
  const known = firstLikeness(evidence, knownMistakes('numOfIslands'));
  const failing = watched.filter(({ trial }) => trial.isWrong);
  if (failing.length === 0) return known ?? arithmeticClaims('numOfIslands', evidence, 'Your count of islands');

  const missed = failing.flatMap(({ groups, pairs }) => pairs.filter(({ from, to }) => groups[from] !== groups[to]));
  const wronglyJoined = failing.flatMap(({ trial, unions }) => {
    const pair = wrongUnion(trial, unions);
    return pair ? [{ trial, wetCells: pair.filter((cell) => waterOf(trial)[cell]).length }] : [];
  });
  const joining = [...missClaims(), ...joinClaims(wronglyJoined, evidence.answered)];
  const counting = countingClaims(watched, known);
  if (joining.length + counting.length === 0) return known ?? arithmeticClaims('numOfIslands', evidence, 'Your count');
  return [...joining.map((claim): Claim => ({ ...claim, job: 'joining' })), ...counting];

  function missClaims(): Claim[] {
    if (missed.length === 0) return [];
    const joinedHeights = watched.flatMap(({ trial: { scene, call }, unions }) =>
      unions.flat().map((cell) => scene.heights[cell] - call.height),
    );
    if (joinedHeights.length > 0 && joinedHeights.every((aboveWater) => aboveWater <= 0)) {
      const text = 'Your unions join only cells that are no higher than the water.';
      return [{ text, hint: 'An island is made of the cells that are not flooded.', trials: trialsOf(missed) }];
    }
    // A rule stands if the groups could have been made without its pairs.
    const { rules, isWhole } = findRules(missed, WAYS, CONDITIONS, (isBanned) =>
      watched.every(({ trial, groups, pairs, unions }) => {
        const water = waterOf(trial);
        const possible = groupsOf(trial.scene, [
          ...pairs.filter((link) => !isBanned(link)).map(({ from, to }): [number, number] => [from, to]),
          ...unions.filter(([a, b]) => water[a] || water[b]),
        ]);
        return pairs.every(({ from, to }) => groups[from] !== groups[to] || possible[from] === possible[to]);
      }),
    );
    // Two cells that touch at a corner are never in one row or column, so such a rule would only puzzle.
    const isPuzzling = ({ way, conditions }: Rule): boolean =>
      /corner|diagonal/.test(way) && conditions.some((words) => /^(both|each) /.test(words));
    if (isWhole && !rules.some(isPuzzling)) {
      return rules.map(({ way, conditions, holds }) => ({
        text: sentence(
          'Your unions never join two cells of land',
          way,
          conditions.length > 0 ? `when ${conditions.join(' and ')}` : '',
        ),
        trials: trialsOf(missed.filter(holds)),
      }));
    }
    return [{ text: partialMiss(missed), trials: trialsOf(missed) }];
  }
}

/** Holds each count to the groups that the student's own unions made, so it is true whether or not those are right. */
function countingClaims(watched: { trial: Trial; groups: number[] }[], known?: Claim[]): Claim[] {
  const counts = watched.map(({ trial, groups }) => {
    const land = groups.filter((_, cell) => !waterOf(trial)[cell]);
    return {
      trial,
      given: Number(trial.answer),
      groups: new Set(land).size,
      all: new Set(groups).size,
      cells: land.length,
    };
  });
  const miscounted = counts.filter(({ trial, given, groups }) => trial.isWrong && given !== groups);
  if (miscounted.length === 0) return [];
  const gap = miscounted[0].given - miscounted[0].groups;
  const isOneWay = miscounted.every(({ given, groups }) => given > groups === gap > 0);
  const ways: [isSo: boolean, text: string, hint?: string][] = [
    [
      counts.every(({ given, all }) => given === all),
      'Flooded cells are counted as islands too.',
      'Flooded cells have roots in the union-find too. Only the roots of land are islands.',
    ],
    [
      counts.every(({ given, cells }) => given === cells),
      'Every cell of land is counted as an island, whatever your unions have joined.',
      'All the cells of one island share a root. Each root must count once.',
    ],
    [
      counts.every(({ given, groups }) => given - groups === gap),
      `Your count is always ${Math.abs(gap)} ${gap > 0 ? 'more' : 'less'} than the number of groups that your unions make.`,
    ],
    [known !== undefined, known?.[0].text ?? '', known?.[0].hint],
    [
      true,
      `Your count can be ${!isOneWay ? 'other' : gap > 0 ? 'more' : 'less'} than the number of groups of land that your unions make.`,
      'Look at the part that counts the roots: which cells it visits, and when it runs.',
    ],
  ];
  const [, text, hint] = ways.find(([isSo]) => isSo)!;
  return [{ text, hint, trials: miscounted.map(({ trial }) => trial), job: 'counting' }];
}

function partialMiss(missed: Link[]): string {
  const [way] = WAYS.findLast(([, holds]) => missed.every(holds))!;
  const isEnough = trialsOf(missed).length >= 20;
  const place = CONDITIONS.find(([words, holds]) => isEnough && words.startsWith('one') && missed.every(holds));
  return `Your unions sometimes leave apart two cells of land ${way}${place ? `, but only when ${place[0]}` : ''}.`;
}

function joinClaims(joined: { trial: Trial; wetCells: number }[], answered: Trial[]): Claim[] {
  if (joined.length === 0) return [];
  const trials = joined.map(({ trial }) => trial);
  const withWater = joined.filter(({ wetCells }) => wetCells > 0).length;
  const what = withWater === 0 ? 'cells of land that do not touch' : 'a flooded cell to land';
  const speaksOf = withWater === 0 ? trials : joined.filter(({ wetCells }) => wetCells > 0).map(({ trial }) => trial);
  const ending = when('numOfIslands', speaksOf, answered);
  const hint =
    withWater === 0 ? undefined : 'Water belongs to no island, so a union should only ever join land to land.';
  return [{ text: `Your unions join ${what}${/^ (in|on) /.test(ending) ? '' : ending}.`, hint, trials }];
}
