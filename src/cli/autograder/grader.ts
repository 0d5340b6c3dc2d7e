// The program inside a bundle: `node node/grader.mjs gradescope|autolab`.
import { mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import type { CheckOptions } from '../../check/engine/check.js';
import { assignmentOf } from '../../core/assignments/list.js';
import { Checker } from '../check/checker.js';
import { entryAt, type Entry } from '../grade/entries.js';
import { gradeOf, writeFeedback, type Grade } from '../grade/grades.js';
import { marksOf, totalOf, type Mark } from '../grade/marks.js';
import type { Grading } from '../grade/options.js';
import { readSubmission, type Submission } from '../grade/submissions.js';

const NOBODY = 65_534;
const AUTOLAB_FILES = ['Makefile', 'autograde.tar', 'rising-tides'];
/** Autolab stops a job after 180 s, unless its staff allow more. */
const AUTOLAB_SECONDS = Number(process.env.GRADER_SECONDS) || 165;
const OUR_FAULT = 'The autograder failed, so this submission has no score yet. Please tell the course staff.';

const gradingFile = new URL('../grading.json', import.meta.url);
const grading: Required<Grading> = JSON.parse(readFileSync(gradingFile, 'utf8'));
const scheme = { ...grading, assignment: assignmentOf(grading.course) };
const { seed, assignment } = scheme;
// Each submission has a container of its own, in which no further sandbox can start.
const checker = new Checker();

// Left to Node, this signal opens a debugger, through which a student's code could set its own score.
process.on('SIGUSR1', () => {});

/** Where we fail there are no results, which Gradescope shows as a broken run. */
async function gradescope(): Promise<void> {
  const submission = await submissionIn('submission');
  mkdirSync('results', { recursive: true });
  const results = openSync('results/results.json', 'w');
  // Gradescope starts us as root. From here on, only the file that is already open can be written or read there.
  if (process.getuid!() === 0) {
    process.chdir(tmpdir());
    process.env.HOME = '/nonexistent';
    process.setgroups!([]);
    process.setgid!(NOBODY);
    process.setuid!(NOBODY);
  }
  const open = await check(submission, {});
  const secret = await check(submission, { seed });
  const resultOf = ({ isRight, reason }: Mark) => ({ status: isRight ? 'passed' : 'failed', output: reason });
  const later = { visibility: 'after_published', output_format: 'text' };
  const tests = [
    ...open.marks.map((mark) => ({ name: `${mark.method} (public cases)`, ...resultOf(mark), visibility: 'visible' })),
    ...secret.marks.map((mark) => ({
      name: mark.method,
      score: mark.points,
      max_score: mark.outOf,
      ...resultOf(mark),
      ...later,
    })),
    { name: 'Feedback on the private cases', output: writeFeedback(secret), ...later },
  ];
  const output = `These results are for the public cases. Your grade comes from private ones.\n\n${writeFeedback(open)}`;
  // The default format for the top output is HTML, and the feedback quotes the student.
  writeFileSync(
    results,
    JSON.stringify({ score: totalOf(secret.marks, 'points'), output, output_format: 'text', tests }),
  );
}

/** Autolab releases a 0 unless the last line holds scores. So there is always such a line, with null where we failed. */
async function autolab(): Promise<void> {
  let grade: Grade | undefined;
  function end(why: string): never {
    // Autolab refuses a score for a problem that the assessment lacks, so a method worth nothing needs none.
    const scores = marksOf([], scheme).flatMap(({ method, outOf }, at) =>
      outOf > 0 ? [[method, grade?.marks[at].points ?? null]] : [],
    );
    const text = grade ? writeFeedback(grade) : `${OUR_FAULT}\n${why}\n`;
    process.stdout.write(`${text}\n${JSON.stringify({ scores: Object.fromEntries(scores) })}\n`);
    process.exit(0);
  }
  process.on('uncaughtException', (error) => end(error.message));
  setTimeout(() => end(`It did not finish in ${AUTOLAB_SECONDS} s.`), (AUTOLAB_SECONDS - process.uptime()) * 1000);

  try {
    const submission = await submissionIn('.', AUTOLAB_FILES);
    // The student's code runs as we do, and could read the seed from either.
    for (const file of [gradingFile, 'autograde.tar']) rmSync(file);
    // The marks come first. The search for lines only adds to the feedback, if time allows.
    grade = await check(submission, { seed, findLines: false });
    if (grade.report?.findings.some(({ example }) => example)) grade = await check(submission, { seed });
    end('');
  } catch (error) {
    end((error as Error).message);
  }
}

async function submissionIn(path: string, ours: string[] = []): Promise<Submission> {
  const folder = (await entryAt(path)) as Extract<Entry, { list: unknown }>;
  const entries = (await folder.list()).filter(({ name }) => !ours.includes(name));
  return readSubmission(entries, assignment);
}

/** Throws where we cannot judge. */
async function check(submission: Submission, options: CheckOptions): Promise<Grade> {
  const { code } = submission;
  // A student who hands in what cannot be opened is told at once, and can hand in again.
  if (!('source' in code)) return gradeOf(submission, 'error' in code ? { fault: code.error } : code, scheme);
  const grade = gradeOf(submission, await checker.outcomeOf({ ...code, assignment }, options), scheme);
  if (grade.marks.length === 0) throw new Error(grade.finding);
  return grade;
}

try {
  await (process.argv[2] === 'gradescope' ? gradescope() : autolab());
} catch (error) {
  console.error(`${OUR_FAULT}\n${(error as Error).message}`);
  process.exitCode = 1;
}
checker.close();
