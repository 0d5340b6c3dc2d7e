import { writeFile } from 'node:fs/promises';
import { dirname, join, parse, resolve } from 'node:path';
import { assignmentOf } from '../../core/assignments/list.js';
import { Refusal } from '../../core/refusal.js';
import { countOf } from '../../formats/numbers.js';
import { fillGradebook } from './gradebook.js';
import { gradeOf, plain, writeGrades } from './grades.js';
import type { Grading } from './options.js';
import { openOutFolder, RUBRIC_FILE, writeOutFolder } from './out-folder.js';
import { hashOf, readResults, Results, RESULTS_FILE } from './results.js';
import { readRoster } from './roster.js';
import { compareRubric, deductionsOf, readRubric } from './rubric.js';
import { runClass } from './run-class.js';
import { describeSeed, ownSeed, SEED_FILE, seedIn, stateFolder } from './seed.js';
import { readClass } from './submissions.js';

export interface GradeOptions extends Grading {
  jobs: number;
  sandbox: boolean;
  out?: string;
  force?: boolean;
  rubric?: string;
  gradebook?: string;
  column?: string;
}

const tell = (text: string): void => console.error(plain(text));

export async function gradeClass(path: string, options: GradeOptions): Promise<void> {
  const { out } = options;
  // Whatever can be refused is refused before any code runs.
  const { assignment, submissions, skipped } = await readClass(path, options.course && assignmentOf(options.course));
  const rubric = options.rubric === undefined ? undefined : await readRubric(options.rubric);
  const roster =
    options.gradebook === undefined ? undefined : await readRoster(options.gradebook, assignment, options.column);
  const write = out === undefined ? undefined : await openOutFolder(out, options.force, rubric);

  const folders = [out, rubric && dirname(rubric.path)].filter((folder) => folder !== undefined);
  const seed = options.seed ?? folders.map(seedIn).find(Boolean) ?? ownSeed();
  const results = openResults(path, options, folders);
  await write?.(SEED_FILE, `${seed}\n`);
  for (const name of skipped) tell(`Skipped ${name}, which is no submission.`);
  tell(`Grading ${countOf(submissions.length, 'submission')} as ${assignment.name}. ${describeSeed(seed)}`);

  // A finding is worded a little differently once its line is known, and a rubric goes by that wording.
  const findLines = folders.length > 0;
  const outcomes = await runClass(submissions, results, { ...options, assignment, seed, findLines });
  const scheme = { ...options, assignment, deductions: rubric && deductionsOf(rubric) };
  const grades = submissions.map((submission, at) => gradeOf(submission, outcomes[at], scheme));
  if (rubric) compareRubric(rubric, grades, scheme).forEach(tell);

  process.stdout.write(writeGrades(grades, scheme));
  if (write) {
    await writeOutFolder(write, grades, scheme, rubric);
    tell(`Wrote grades.csv, ${RUBRIC_FILE} and the feedback. Open ${join(out!, 'class.html')} to see the class.`);
  }
  if (roster) {
    const { dir, name, ext } = parse(roster.path);
    const target = join(dir, `${name}-graded${ext}`);
    const { bytes, remarks } = fillGradebook(roster, grades);
    await writeFile(target, bytes).catch((error: Error) => {
      throw new Refusal(`${target}: This file cannot be written (${error.message}).`);
    });
    [...remarks, `Import ${target} into ${roster.platform}.`].forEach(tell);
  }
  if (write) results.finish();
  else results.remove();

  for (const { submission, finding } of grades.filter(({ marks }) => marks.length === 0)) {
    tell(`${submission.name}: ${finding}`);
    process.exitCode = 1;
  }
}

/** A finished run's reports serve only a rubric. Grading again runs the code again, perhaps on a newer JDK. */
function openResults(path: string, { out, rubric }: GradeOptions, folders: string[]): Results {
  const own = out === undefined ? join(stateFolder(), `${hashOf(resolve(path))}.jsonl`) : join(out, RESULTS_FILE);
  const reports = [...new Set([own, ...folders.map((folder) => join(folder, RESULTS_FILE))])]
    .map(readResults)
    .flatMap((saved) => (saved && (rubric || !saved.isFinished) ? [...saved.reportByKey] : []));
  return new Results(own, new Map(reports));
}
