import type { Assignment } from '../../core/assignments/assignment.js';
import { seededRandom } from '../../core/seeded-random.js';
import { DESIGNED_TERRAINS } from '../small-terrains.js';
import { scopeOf, type Case, type CaseGround } from './case.js';

type Below = (limit: number) => number;

/** How many random terrains there are of each size. One that is not square is also made the other way round. */
const SIZES: [rows: number, cols: number, count: number][] = [
  [1, 1, 1],
  [1, 2, 2],
  [1, 3, 2],
  [1, 5, 2],
  [2, 2, 24],
  [2, 3, 16],
  [2, 4, 6],
  [3, 3, 28],
  [3, 4, 16],
  [3, 5, 7],
  [4, 4, 16],
  [4, 6, 6],
  [5, 5, 10],
  [6, 7, 4],
  [8, 11, 1],
];

/** Six rising heights each. Plain whole numbers come first, as they make the clearest examples. */
const PALETTES = [
  [1, 2, 3, 4, 5, 6],
  [0, 1, 2, 4, 7, 9],
  [-3, -1, 0, 1, 2, 5],
  [-9, -7, -4, -3, -2, -1],
  [0.5, 1.25, 1.5, 1.75, 2.25, 3.5],
  [-1.75, -1.5, -0.5, -0.25, 0.1, 0.3],
];

/** Sea (1), shallows (3), land (6) and dry basins (0): wide enough, once stretched, to overflow any recursion. */
const COAST = [
  '66666631111',
  '60666331111',
  '66666311611',
  '66663111161',
  '66663111111',
  '66066311111',
  '66666311311',
  '66666611111',
  '66636611661',
  '66633311661',
  '66666111111',
  '66661111111',
  '66631116111',
];
/** The last makes the coast as large as Miami. */
const COAST_SCALES = [2, 4, 8, 16, 31];

/**
 * Every case that a flood is asked about: the ordinary ones, smallest first, then the thin, then the large.
 * With a count, about that many small ones and no others, for a checker whose link must be short.
 */
export function makeCases({ mayHaveNoSource }: Assignment, seed = '', count?: number): Case[] {
  const random = seededRandom(`check ${seed}`);
  const below: Below = (limit) => Math.floor(random() * limit);
  const designed = DESIGNED_TERRAINS.map(({ scene: { rows, cols, heights, sourceCells }, waterHeights }) =>
    twins({ rows, cols, heights: [...heights], sources: [...sourceCells] }, waterHeights, below),
  );
  const drawn = SIZES.flatMap(([rows, cols, terrains]) =>
    Array.from({ length: terrains }, (_, at) => PALETTES[Math.floor((at * PALETTES.length) / terrains)]).flatMap(
      (palette) => [
        randomTwins(rows, cols, palette, below),
        ...(rows === cols ? [] : [randomTwins(cols, rows, palette, below)]),
      ],
    ),
  );
  const all = [...drawn, ...designed].sort(([a], [b]) => rank(a) - rank(b));
  const stride = count === undefined ? 1 : Math.ceil((2 * all.length) / count);
  const small = all.filter((_, at) => at % stride === 0).flat();
  if (mayHaveNoSource) {
    const sourceless = twins({ rows: 2, cols: 2, heights: [1, 2, 3, 4], sources: [] }, [2, 5], below);
    small.splice(small.findLastIndex((each) => scopeOf(each) === 'ordinary') + 1, 0, ...sourceless);
  }
  if (count !== undefined) return small;
  // Past 31 columns the course's hash codes collide, and past 127 cells equal Integers are different objects.
  return [...small, ...randomTwins(14, 40, PALETTES[0], below), ...coasts()];
}

const rank = (each: Case): number => each.ground.heights.length + (scopeOf(each) === 'thin' ? 1000 : 0);

/** Each asks about the other's height as its future, so that `landLost` can be judged by the student's own floods. */
function twins(ground: CaseGround, [first, second]: number[], below: Below): Case[] {
  return [
    { ground, height: first, future: second, cell: below(ground.heights.length), scale: 1 },
    { ground, height: second, future: first, cell: below(ground.heights.length), scale: 1 },
  ];
}

/** None repeats a source: the assignment does not say what happens then. */
function randomTwins(rows: number, cols: number, palette: number[], below: Below): Case[] {
  const cells = rows * cols;
  const heights = Array.from({ length: cells }, () => palette[below(palette.length)]);
  const source = (): number => {
    const [a, b] = [below(cells), below(cells)];
    return heights[a] <= heights[b] ? a : b;
  };
  const sources = [...new Set(Array.from({ length: 1 + below(Math.min(1 + cells / 3, 4 + cells / 8)) }, source))];
  const low = below(4);
  return twins({ rows, cols, heights, sources }, [palette[low], palette[low + 1 + below(2)]], below);
}

function coasts(): Case[] {
  const heights = [...COAST.join('')].map(Number);
  const ground = { rows: COAST.length, cols: COAST[0].length, heights, sources: [heights.length - 1] };
  return COAST_SCALES.map((scale) => ({ ground, height: 2, future: 4, cell: 8, scale }));
}
