import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { openOutputFolder, type WriteOutput } from '../output-folder.js';
import { writeClassPage } from './class-page.js';
import { writeFeedback, writeGrades, type Grade } from './grades.js';
import type { Scheme } from './marks.js';
import { readResults, RESULTS_FILE } from './results.js';
import { readRubric, writeRubric, type Rubric } from './rubric.js';

export const RUBRIC_FILE = 'rubric.csv';

/** With its ending, within the 255 bytes that a file's name may have. */
const LONGEST_NAME = 60;

/** Going on with a stopped run, or applying a rubric, needs no --force. An edited rubric is never written over. */
export async function openOutFolder(out: string, force = false, rubric?: Rubric): Promise<WriteOutput> {
  const path = join(out, RUBRIC_FILE);
  if (!rubric && existsSync(path) && (await readRubric(path)).rows.some(({ isEdited }) => isEdited)) {
    throw new Refusal(`${path} has your deductions. To use them, add --rubric ${path}. To start afresh, delete it.`);
  }
  const saved = readResults(join(out, RESULTS_FILE));
  return openOutputFolder(out, force || (saved !== undefined && (!saved.isFinished || rubric !== undefined)));
}

export async function writeOutFolder(
  write: WriteOutput,
  grades: Grade[],
  scheme: Scheme,
  rubric?: Rubric,
): Promise<void> {
  const feedbackPaths = new Map<Grade, string>();
  const taken = new Set<string>();
  for (const grade of grades) {
    const stem = [...grade.submission.name.replace(/[^\p{L}\p{N}@._-]/gu, '_')].slice(0, LONGEST_NAME).join('');
    let name = stem;
    // Windows and macOS take two names that differ only in case for one.
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    feedbackPaths.set(grade, `feedback/${name}.txt`);
    await write(feedbackPaths.get(grade)!, writeFeedback(grade));
  }
  // Without the byte-order mark, Excel misreads names that are not ASCII.
  await write('grades.csv', `\ufeff${writeGrades(grades, scheme)}`);
  await write('class.html', writeClassPage(grades, scheme, feedbackPaths));
  await write(RUBRIC_FILE, `\ufeff${writeRubric(grades, scheme, rubric)}`);
}
