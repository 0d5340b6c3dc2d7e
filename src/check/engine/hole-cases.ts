import type { Assignment } from '../../core/assignments/assignment.js';
import type { HoleGrid } from '../../core/hole-grid.js';
import { labelHoles } from '../../core/holes.js';
import { randomHoleGrid } from '../../core/random-holes.js';
import { seededRandom } from '../../core/seeded-random.js';
import { programOutput } from '../../formats/holes/report.js';
import type { Case, CaseGround } from './case.js';

// A Hole Counter's case has the grid's 0s and 1s as its heights, and says in its `height` how the file is written.

/**
 * The runner first finds a way of writing the file that the program can read: with either first line, and at need with
 * no final newline, or under the name that the program opens. Two cases then take away those last two favours.
 */
export const FILE_FORMS = { readable: 0, finalNewline: 1, rightName: 2 };

/** Shapes that chance seldom draws: each needs a fill in one direction from where a scan first meets it. */
const DESIGNED = [
  '111/111/111',
  '111/101/111',
  '1111/1001/1111',
  '111/101/101/111',
  '11111/10101/11111',
  '1111/1101/1001/1111',
  '1111/1001/1011/1111',
  '11111/10101/10001/11111',
  '11111/10001/10101/11111',
  '1111/1001/1101/1001/1111',
  '11111/11011/10001/11011/11111',
  '1111111/1000001/1111101/1000101/1011101/1000001/1111111',
];

/** How many random grids there are of each size. The handout's example has 8 rows and 10 columns. */
const SIZES: [rows: number, cols: number, count: number][] = [
  [3, 7, 3],
  [7, 3, 3],
  [4, 6, 5],
  [6, 4, 5],
  [5, 5, 6],
  [5, 8, 6],
  [8, 5, 6],
  [5, 10, 4],
  [7, 7, 6],
  [8, 10, 8],
  [12, 9, 3],
  [9, 14, 3],
];

export const holeGridOf = ({
  rows,
  cols,
  heights,
}: Omit<CaseGround, 'heights' | 'sources'> & { heights: ArrayLike<number> }): HoleGrid => ({
  ...{ rows, cols },
  isSpace: Uint8Array.from(heights, (digit) => 1 - digit),
});

/** Small grids that keep the assignment's three assumptions, smallest first. */
export function makeHoleCases(_: Assignment, seed = ''): Case[] {
  const random = seededRandom(`holes ${seed}`);
  const designed = DESIGNED.map((text) => text.split('/')).map((rows): CaseGround => ({
    ...{ rows: rows.length, cols: rows[0].length, heights: [...rows.join('')].map(Number), sources: [] },
  }));
  const drawn = SIZES.flatMap(([rows, cols, count]) =>
    Array.from({ length: count }, (): CaseGround => {
      const heights = Array.from(randomHoleGrid({ rows, cols }, random).isSpace, (isSpace) => 1 - isSpace);
      return { rows, cols, heights, sources: [] };
    }),
  );
  const likeExample = drawn.find(({ rows, cols }) => rows === 8 && cols === 10);
  return [...designed, ...drawn]
    .sort((a, b) => a.heights.length - b.heights.length)
    .flatMap((ground) =>
      (ground === likeExample ? Object.values(FILE_FORMS) : [FILE_FORMS.readable]).map((height) => ({
        ...{ ground, height, future: height, cell: 0, scale: 1 },
      })),
    );
}

/**
 * How each answer is read from what the program printed: replacements, made in order. They are data, in the syntax that
 * Java and JavaScript share, so that TidesCheck.java reads the same.
 */
export const READINGS: Record<string, [pattern: string, replacement: string][]> = {
  // The last number, if it follows a word on its line.
  count: [
    ['.*(ASSIGNMENT|[Aa]ssignment|NAME|Name).*', ''],
    ['^[\\s\\S]*[A-Za-z][^\\n\\d]*?(-?\\d+)\\D*$', '$1'],
    ['^(?!-?\\d+$)[\\s\\S]*', '!shape 0 - printed no count'],
  ],
  // One line of plain text, in which "`" ends a line and "#" stands for the count.
  output: [
    ['\\r\\n?', '\n'],
    ['[^ -{}~\\n]|`', '?'],
    ['(^|\\n)NAME:.*', '$1NAME:'],
    ['(Number of holes is )-?\\d+', '$1#'],
    ['\\n', '`'],
    ['`+$', ''],
    ['^', '>'],
  ],
};

export function holeKey(_: Assignment, cases: Case[]): Record<string, string[]> {
  const printed = cases
    .map(({ ground }) => holeGridOf(ground))
    .map((grid) => programOutput(grid, labelHoles(grid).count));
  const read = (method: string) => (text: string) =>
    READINGS[method].reduce((so, [pattern, replacement]) => so.replace(new RegExp(pattern, 'g'), replacement), text);
  return { count: printed.map(read('count')), output: printed.map(read('output')) };
}

/** What the program printed, from its `output` answer, with "#" for the count. */
export const printedOf = (answer: string): string => answer.slice(1).replaceAll('`', '\n');
