import { stepFrom } from '../../core/grid.js';
import type { HoleGrid } from '../../core/hole-grid.js';
import { labelHoles } from '../../core/holes.js';
import { countOf } from '../../formats/numbers.js';
import { FILE_FORMS, holeGridOf, printedOf } from '../engine/hole-cases.js';
import type { Recording } from '../engine/recording.js';
import { HOLE_MISTAKES } from '../typed/hole-mistakes.js';
import { firstDifference } from '../typed/hole-output.js';
import { firstLikeness, type Claim, type Evidence, type Likeness } from './sentences/claim.js';
import { nameOfFault } from './sentences/faults.js';
import { arithmeticClaims } from './sentences/numbers.js';
import { COMPASS, STEPS } from './sentences/places.js';
import type { Trial } from './trial.js';
import type { Example } from './types.js';

const gridOf = ({ scene }: Trial): HoleGrid => holeGridOf(scene);
const isPlain = ({ call }: Trial): boolean => call.height === FILE_FORMS.readable;

/** What the program assumes of its file, each with the trials that this explains. */
export function fileClaims(trials: Trial[], { written, source }: Recording): Claim[] {
  const countsRightly = (trial: Trial): boolean =>
    written.count.once[trial.caseAt] === String(labelHoles(gridOf(trial)).count);
  const claims: Claim[] = [];
  const inForm = (form: number): Trial[] => {
    const at = trials.findIndex(({ call }) => call.height === form);
    const differs = (answers: string[]): boolean => answers[trials[at].caseAt] !== answers[trials[at].caseAt - form];
    return at >= 0 && trials[at].isWrong && differs(written.count.once) ? [trials[at]] : [];
  };
  const [name = 'another file'] = /[\w-]+\.txt(?<!\bgrid\.txt)(?=")/i.exec(source ?? '') ?? [];
  claims.push({ text: `Your program opens ${name}, not grid.txt.`, trials: inForm(FILE_FORMS.rightName) });
  claims.push({
    text: 'Your program fails when the last line of the file ends with a newline.',
    hint: 'Most editors end a file so. Read as many rows as the first line gives, and no more.',
    trials: inForm(FILE_FORMS.finalNewline),
  });
  for (const [side, size, words] of [['cols', 10, 'ten columns'] as const, ['rows', 8, 'eight rows'] as const]) {
    const [fitting, others] = [true, false].map((fits) =>
      trials.filter((each) => isPlain(each) && (each.scene[side] === size) === fits),
    );
    if (
      fitting.length === 0 ||
      !fitting.every(countsRightly) ||
      others.filter(countsRightly).length > 0.3 * others.length
    )
      continue;
    claims.push({
      text: `Your program assumes that the grid has ${words}.`,
      hint: 'The first line of the file gives the rows and the columns.',
      trials: others.filter(({ isWrong }) => isWrong),
    });
  }
  return claims.filter((claim) => claim.trials.length > 0);
}

/** The count of a scan in row order, whose fill lacks one direction. */
function countWithout(grid: HoleGrid, lacking: number): number {
  const seen = new Set<number>();
  let count = 0;
  grid.isSpace.forEach((isSpace, start) => {
    if (!isSpace || seen.has(start)) return;
    count++;
    const hole = new Set([start]);
    for (const cell of hole) {
      seen.add(cell);
      for (const next of STEPS.filter((_, way) => way !== lacking).map((step) => stepFrom(grid, cell, step))) {
        if (next !== undefined && grid.isSpace[next] && !seen.has(next)) hole.add(next);
      }
    }
  });
  return count;
}

export function countClaims(evidence: Evidence): Claim[] {
  const gives = (count: (grid: HoleGrid) => number) => (trial: Trial) => Number(trial.answer) === count(gridOf(trial));
  const likenesses = [
    ...COMPASS.map((way, at): Likeness => [
      `Your count is that of a fill that never goes ${way}.`,
      gives((grid) => countWithout(grid, at)),
      'A hole is joined north, south, east and west. What the fill misses is counted again.',
    ]),
    ...HOLE_MISTAKES.flatMap(({ name, hint, ways }) =>
      ways.map(({ count }): Likeness => [`${name}.`, gives(count), hint]),
    ),
  ];
  return firstLikeness(evidence, likenesses) ?? arithmeticClaims('count', evidence, 'Your count');
}

/** The count is another finding's matter, so both texts have the right one. */
function differenceOf(trial: Trial): ReturnType<typeof firstDifference> {
  const { count } = labelHoles(gridOf(trial));
  return firstDifference(printedOf(trial.answer).replace('is #', `is ${count}`), gridOf(trial), count);
}

export function outputClaims({ wrong }: Evidence): Claim[] {
  return wrong.map((trial) => {
    const { line = 1, yours = '' } = differenceOf(trial) ?? {};
    const isRule = (text = ''): boolean => /^\s*([-=*_])\1{3,}\s*$/.test(text);
    const isAfterToo = line === 1 && isRule(printedOf(trial.answer).split('\n').at(-1));
    const text = isRule(yours)
      ? `Your program prints a line of ${yours.includes('-') ? 'dashes' : 'signs'} ${isAfterToo ? 'before and after its output' : 'that the assignment does not have'}.`
      : `Line ${line} of what your program prints is not the assignment's.`;
    return { text, hint: 'The output must match to the letter, spaces and empty lines too.', trials: [trial] };
  });
}

export function holesExample(method: string, trial: Trial): Example {
  const { scene, answer, fault } = trial;
  const { count, regionByCell } = labelHoles(gridOf(trial));
  const output = method === 'output' && !fault ? differenceOf(trial) : undefined;
  const right = output ? `"${output.right}"` : countOf(count, 'hole');
  const yours = fault ? nameOfFault(fault) : output ? `"${output.yours}"` : countOf(Number(answer), 'hole');
  const ending = fault?.kind === 'crash' || fault?.kind === 'overflow' ? `crashed with ${yours}` : yours;
  return {
    ...{
      rows: scene.rows,
      cols: scene.cols,
      heights: [...scene.heights],
      sources: [],
      sourceRule: 'always',
      height: 0,
    },
    ...{ call: 'java HoleCounter', yours, right, isFault: fault !== undefined, water: [...scene.heights].fill(0) },
    ...{ holes: { regions: [...regionByCell] }, output },
    caption: fault
      ? `This grid has ${right}, but your program ${ending}.`
      : output
        ? `Line ${output.line} should be ${right}, but yours is ${yours}.`
        : `Your program counts ${yours}, but this grid has ${right}.`,
  };
}
