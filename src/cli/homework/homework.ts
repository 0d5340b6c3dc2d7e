import { join } from 'node:path';
import type { Course } from '../../core/assignments/list.js';
import type { GridSize } from '../../core/grid.js';
import { GENERATOR_VERSION, type Trap } from '../../core/random-terrain/recipe.js';
import { Refusal } from '../../core/refusal.js';
import { checkCellCount } from '../../formats/limits.js';
import { countOf } from '../../formats/numbers.js';
import { writeSpreadsheet, type Field } from '../../formats/spreadsheet.js';
import { writeTerrain } from '../../formats/terrain/write.js';
import { html, writePage, type Html } from '../html.js';
import { openOutputFolder } from '../output-folder.js';
import style from '../paper.css?raw';
import { makeExercise, type Exercise } from './exercise.js';
import { answerSheetOf, fitsPaper, MOST_ON_PAPER, worksheetOf } from './sheets.js';
import { tracingColumns, tracingOf } from './tracing.js';

export interface HomeworkOptions {
  seed: string;
  size: GridSize;
  traps: Trap[];
  count: number;
  course: Course;
  tracing?: boolean;
  out: string;
  force?: boolean;
}

export async function writeHomework(options: HomeworkOptions): Promise<void> {
  const { seed, size, traps, count, course, tracing, out, force } = options;
  checkCellCount(size.rows, size.cols);
  if (tracing && !fitsPaper(size)) {
    const { rows, cols } = MOST_ON_PAPER;
    throw new Refusal(
      `--tracing needs heights that fit on paper: at most --size ${rows}x${cols}, not ${size.rows}x${size.cols}.`,
    );
  }
  const write = await openOutputFolder(out, force);
  const worksheets: Html[] = [];
  const answerSheets: Html[] = [];
  const answers: Record<string, Field>[] = [];
  for (let number = 1; number <= count; number++) {
    // The first keeps the seed as typed, so that Random terrain in the page makes the same one.
    const recipe = {
      version: GENERATOR_VERSION,
      seed: number > 1 ? `${seed}-${number}` : seed,
      ...size,
      traps,
    } as const;
    const exercise = makeExercise(`terrain-${number}.terrain`, recipe, course);
    await write(join('handout', exercise.file), writeTerrain(exercise.flood.scene));
    const traced = tracing ? tracingOf(exercise, course) : undefined;
    worksheets.push(worksheetOf(exercise, number, course, traced));
    answerSheets.push(answerSheetOf(exercise, number, traced));
    answers.push({ ...answersOf(exercise), ...(traced && tracingColumns(traced)) });
  }
  await write('handout/worksheet.html', writePage('Rising Tides worksheet', style, html`${worksheets}`));
  await write('key/answer-key.html', writePage('Rising Tides answer key', style, html`${answerSheets}`));
  await write('key/answers.csv', writeSpreadsheet([Object.keys(answers[0]), ...answers.map(Object.values)]));
  console.log(`Made ${countOf(count, 'terrain')} from the seed "${seed}".`);
  console.log(`For the class: ${join(out, 'handout')} has each .terrain file and worksheet.html.`);
  console.log(`For you:       ${join(out, 'key')} has answer-key.html and answers.csv.`);
}

function answersOf({ file, recipe, inputs, results }: Exercise): Record<string, Field> {
  const { isFlooded, heightAboveWater, totalVisibleLand, landLost, numOfIslands } = results;
  const [lowest, highest] = results.elevationExtrema;
  const asked = { file, seed: recipe.seed, height: inputs.height, future: inputs.future, ...inputs.cell };
  return { ...asked, lowest, highest, isFlooded, heightAboveWater, totalVisibleLand, landLost, numOfIslands };
}
