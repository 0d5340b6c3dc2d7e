import { describeFaults } from '../../check/report/describe.js';
import type { Report } from '../../check/report/types.js';
import { writeSpreadsheet } from '../../formats/spreadsheet.js';
import { marksOf, methodsOf, totalOf, type Mark, type Scheme } from './marks.js';
import { mistakesIn, noCode, type Mistake } from './mistakes.js';
import type { NotRun, Submission } from './submissions.js';

export type Outcome = { report: Report } | NotRun;

export interface Grade {
  submission: Submission;
  report?: Report;
  mistakes: Mistake[];
  /** None where it could not be judged. */
  marks: Mark[];
  /** The first finding, or why nothing was run. */
  finding: string;
  /** What the instructor should read. */
  notes: string[];
}

export function gradeOf(submission: Submission, outcome: Outcome, scheme: Scheme): Grade {
  const { notes } = submission;
  const methods = methodsOf(scheme);
  if ('error' in outcome) {
    const finding = `Not graded: ${outcome.error}`;
    return { submission, mistakes: [], marks: [], finding, notes: [...notes, finding] };
  }
  if ('fault' in outcome) {
    const mistakes = [noCode(methods)];
    return { submission, mistakes, marks: marksOf(mistakes, scheme), finding: outcome.fault, notes };
  }
  const { report } = outcome;
  const [first] = report.findings;
  const mistakes = mistakesIn(report, methods);
  const inherited = methods.filter((method) => report.methods[method] === 'inherited');
  return {
    ...{ submission, report, mistakes, marks: marksOf(mistakes, scheme, inherited) },
    finding: !first ? '' : first.kind === 'compile' ? first.text : `${first.method}: ${first.text}`,
    notes: [...notes, ...(report.notes ?? [])],
  };
}

export const scoreText = (marks: Mark[]): string => `${totalOf(marks, 'points')} of ${totalOf(marks, 'outOf')}`;

/** A group's members are joined by semicolons. */
const fieldOf = ({ students }: Submission, key: 'name' | 'id' | 'email'): string =>
  plain(students.map((student) => student[key] ?? '').join('; '));

export const nameOf = (submission: Submission): string =>
  fieldOf(submission, 'name') || fieldOf(submission, 'email') || fieldOf(submission, 'id') || plain(submission.name);

export function writeGrades(grades: Grade[], scheme: Scheme): string {
  const methods = methodsOf(scheme);
  const rows = grades.map(({ submission, marks, finding, notes }) => [
    plain(submission.name),
    ...(['name', 'id', 'email'] as const).map((key) => fieldOf(submission, key)),
    ...methods.map((_, at) => marks[at]?.points ?? ''),
    ...(marks.length > 0 ? [totalOf(marks, 'points'), totalOf(marks, 'outOf')] : ['', '']),
    ...[finding, notes.join(' ')].map((text) => plain(text).replace(/\s+/g, ' ')),
  ]);
  const header = ['submission', 'name', 'id', 'email', ...methods, 'score', 'out_of', 'first_finding', 'notes'];
  return writeSpreadsheet([header, ...rows]);
}

/** What the student reads, the same from `grade` and from each autograder. */
export function writeFeedback({ report, marks, finding }: Grade): string {
  if (marks.length === 0) return `${plain(finding)}\n`;
  const lines = marks.map((mark) => `  ${mark.method.padEnd(18)}${scoreText([mark]).padStart(10)}  ${mark.reason}`);
  const blocks = [`Score: ${scoreText(marks)}`, lines.join('\n'), ...(report ? describeFaults(report) : [finding])];
  return plain(`${blocks.join('\n\n')}\n`);
}

/** A student chooses file names and exception messages, which must not steer a terminal. */
export const plain = (text: string): string => text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '?');
