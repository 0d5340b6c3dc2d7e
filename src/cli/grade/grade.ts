import { writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { dirname, join, parse, resolve } from 'node:path';
import type { Assignment } from '../../core/assignments/assignment.js';
import { assignmentOf } from '../../core/assignments/list.js';
import { Refusal } from '../../core/refusal.js';
import { countOf } from '../../formats/numbers.js';
import { openSandbox } from '../sandbox/sandbox.js';
import { fillGradebook } from './gradebook.js';
import { gradeOf, plain, writeGrades, type Outcome } from './grades.js';
import { schemeOf, type Grading } from './options.js';
import { openOutFolder, RUBRIC_FILE, writeOutFolder } from './out-folder.js';
import { startProgress } from './progress.js';
import { hashOf, readResults, Results, RESULTS_FILE } from './results.js';
import { readRoster } from './roster.js';
import { compareRubric, deductionsOf, readRubric } from './rubric.js';
import { runClass, type Task } from './run-class.js';
import { describeSeed, ownSeed, SEED_FILE, seedIn, stateFolder } from './seed.js';
import { readClass, type Submission } from './submissions.js';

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
  const outcomes = await outcomesOf(submissions, results, {
    ...options,
    assignment,
    seed,
    findLines: folders.length > 0,
  });
  const scheme = { ...schemeOf(options, assignment), deductions: rubric && deductionsOf(rubric) };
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

async function outcomesOf(
  submissions: Submission[],
  results: Results,
  {
    assignment,
    seed,
    findLines,
    jobs,
    sandbox,
  }: GradeOptions & { assignment: Assignment; seed: string; findLines: boolean },
): Promise<Outcome[]> {
  // The same code, asked in the same way, has the same report.
  const keys = submissions.map(({ code }) => ('source' in code ? hashOf(assignment.id, code, seed, findLines) : ''));
  const failureByKey = new Map<string, Outcome>();
  const tasks: Task[] = [];
  submissions.forEach(({ name, code }, at) => {
    const key = keys[at];
    if (!('source' in code) || results.get(key) || keys.indexOf(key) < at) return;
    function onStart() {
      const count = begin(plain(name));
      return (outcome: Outcome): void => {
        if ('report' in outcome) results.add(key, outcome.report);
        else failureByKey.set(key, outcome);
        count();
      };
    }
    tasks.push({ code, seed, findLines, onStart });
  });
  const begin = startProgress(tasks.length);

  const countKept = (): number => keys.filter((key) => results.get(key)).length;
  if (countKept() > 0) tell(`The code of ${countOf(countKept(), 'submission')} was run earlier, and is not run again.`);
  if (tasks.length > 0) {
    const contain = sandbox ? openSandbox() : undefined;
    // Leaving by `exit` lets the checkers clear their processes and temporary files away.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.once(signal, () => {
        const kept = ` with ${countKept()} of ${submissions.length} graded. The same command goes on from there`;
        console.error(`\nStopped${results.isKept ? kept : ''}.`);
        process.exit(128 + constants.signals[signal]);
      });
    }
    await runClass(tasks, { assignment, jobs, contain });
  }
  return submissions.map(({ code }, at) =>
    'source' in code
      ? (failureByKey.get(keys[at]) ?? { report: { ...results.get(keys[at])!, source: code.source } })
      : code,
  );
}
