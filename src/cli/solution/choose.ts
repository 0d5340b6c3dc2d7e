import { extname } from 'node:path';
import type { Assignment } from '../../core/assignments/assignment.js';
import { assignmentFor, ASSIGNMENTS } from '../../core/assignments/list.js';
import { javaNames } from './java-names.js';
import { isNamedLike, languageOf, lettersOf, MOST, stemOf, type SourceFile } from './source-files.js';

export interface Choice {
  file: SourceFile;
  /** The assignment that it answers, unless it is too broken to tell. */
  assignment?: Assignment;
  /** Other solutions that differ from it. `isEqual`: nothing in their names says that they matter less. */
  rivals: { file: SourceFile; isEqual: boolean }[];
}

/** Where editors put copies of the sources. */
const COPY_FOLDER = /(^|\/)(bin|build|out|target)(\/|$)/i;

/**
 * Which of a student's files is the solution: the one rule of `check`, `grade` and the autograders.
 * Among equals the last wins, as course sites number a student's attempts upwards.
 */
export function chooseSolution(files: SourceFile[], wanted?: Assignment): Choice | undefined {
  const isNamed = ({ name }: SourceFile): boolean => assignmentsFor(name).some(({ file }) => isNamedLike(name, file));
  const candidates = [...files.filter(isNamed), ...files.filter((file) => !isNamed(file)).slice(0, MOST.sources)]
    .map((file) => ({ file, assignment: answeredBy(file.text(), assignmentsFor(file.name)) }))
    // With no solution in it, the compiler's words on a rightly named file tell the student more than ours could.
    .filter(({ file, assignment }) => assignment || assignmentsFor(file.name).some((each) => isCopyOf(file, each)))
    .map(({ file, assignment }) => ({ file, assignment, doubt: doubtOf(file, assignment, wanted) }));
  const place = ({ folder }: SourceFile): number =>
    (/(^|\/)src(\/|$)/.test(folder) ? 0 : 100) + folder.split('/').length;
  const [best, ...rest] = candidates.reverse().sort((a, b) => a.doubt - b.doubt || place(a.file) - place(b.file));
  if (!best) return undefined;
  const rivals = rest
    .filter(({ file }) => file.text() !== best.file.text() && !COPY_FOLDER.test(file.folder))
    .filter(
      ({ file, assignment, doubt }) => doubt === best.doubt || (assignment && isNamed(file)) || !isNamed(best.file),
    )
    .map(({ file, doubt }) => ({ file, isEqual: doubt === best.doubt }));
  return { file: best.file, assignment: best.assignment, rivals };
}

/** Whatever its file is called, a solution has the assignment's class, or in other languages its function. */
export function answeredBy(source: string, possible: readonly Assignment[]): Assignment | undefined {
  const answered = possible.find(({ language, file, methods }) =>
    language === 'java'
      ? source.includes(stemOf(file)) && javaNames(source).offered.includes(stemOf(file))
      : lettersOf(source).includes(lettersOf(methods[0].name)),
  );
  return answered && assignmentFor(answered.file, source);
}

const assignmentsFor = (name: string): Assignment[] =>
  ASSIGNMENTS.filter(({ file }) => languageOf(file) === languageOf(name) && !/\.h(pp)?$/i.test(extname(name)));

const isCopyOf = ({ name }: SourceFile, { file }: Assignment): boolean =>
  stemOf(name).toLowerCase() === stemOf(file).toLowerCase();

/** Each test outweighs all that follow it. */
function doubtOf(file: SourceFile, assignment?: Assignment, wanted?: Assignment): number {
  const possible = assignment ? [assignment] : assignmentsFor(file.name);
  const tests = [
    file.text().trim() !== '',
    !wanted || possible.includes(wanted),
    possible.some((each) => each.file === file.name),
    !COPY_FOLDER.test(file.folder),
    assignment !== undefined,
    possible.some((each) => isNamedLike(file.name, each.file)),
  ];
  return tests.reduce((doubt, passes) => 2 * doubt + Number(!passes), 0);
}
