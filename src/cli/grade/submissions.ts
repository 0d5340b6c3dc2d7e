import { Refusal } from '../../core/refusal.js';
import type { StudentCode } from '../../check/engine/runner.js';
import type { Assignment } from '../../core/assignments/assignment.js';
import { ASSIGNMENTS } from '../../core/assignments/list.js';
import { chooseSolution } from '../solution/choose.js';
import { withHelpers } from '../solution/helpers.js';
import { isSourceName, languageOf } from '../solution/source-files.js';
import { entryAt, type Entry } from './entries.js';
import { readHandedIn, type HandedIn } from './handed-in.js';
import { attemptsIn, isFromPlatform, type Attempt } from './platforms.js';

/** Why no code is run. A `fault` is the student's, and scores 0. After an `error` we cannot judge, and give no score. */
export type NotRun = { fault: string } | { error: string };

export interface Submission extends Omit<Attempt, 'uploads'> {
  /** Its folder's or file's name. */
  name: string;
  code: StudentCode | NotRun;
}

export interface Class {
  assignment: Assignment;
  submissions: Submission[];
  /** The names of the files that are no submission. */
  skipped: string[];
}

type Read = Attempt & { handedIn: HandedIn };

const MOST_WRAPPERS = 3;

const isCode = ({ kind, name }: Entry): boolean =>
  kind !== 'file' || isSourceName(name) || /\.(gz|rar|7z|jar|class)$/i.test(name);

/** One submission for each student, from a folder or an archive as a course site exports it. */
export async function readClass(path: string, named?: Assignment): Promise<Class> {
  const root = await entryAt(path);
  if (!('list' in root)) {
    throw new Refusal(
      `${path}: Expected a folder, a .zip or a .tar.gz of submissions. For one solution, run "rising-tides check".`,
    );
  }
  const entries = await unwrap(await root.list());
  if (isOneProject(entries)) {
    throw new Refusal(
      `${path}: This is one student's project. Run "rising-tides check" on it, or name the folder above.`,
    );
  }

  const all = await readAttempts(entries);
  const isStray = ({ platform, uploads, handedIn }: Read): boolean =>
    !platform && !chooseSolution(handedIn.sources) && !isCode(uploads[0]);
  const attempts = all.filter((attempt) => !isStray(attempt));
  if (attempts.length === 0) {
    throw new Refusal(
      `${path}: There are no submissions here. Expected a folder, an archive or a source file for each student.`,
    );
  }
  const assignment = named ?? commonestAssignment(attempts);
  return {
    assignment,
    submissions: attempts.map((attempt) => submissionOf(attempt, assignment)),
    skipped: all.filter(isStray).map(({ uploads }) => uploads[0].name),
  };
}

/** What one student handed in to an autograder. */
export async function readSubmission(uploads: Entry[], assignment: Assignment): Promise<Submission> {
  return submissionOf(await readAttempt({ students: [], notes: [], uploads }), assignment);
}

async function readAttempt(attempt: Attempt): Promise<Read> {
  return { ...attempt, handedIn: await readHandedIn(attempt.uploads) };
}

async function readAttempts(entries: Entry[]): Promise<Read[]> {
  const attempts: Read[] = [];
  for (const attempt of await attemptsIn(entries)) attempts.push(await readAttempt(attempt));
  if (!onlyLooksLikeCanvas(attempts.filter(({ platform }) => platform))) return attempts;
  const apart: Read[] = [];
  for (const upload of attempts.flatMap(({ uploads }) => uploads))
    apart.push(await readAttempt({ students: [], notes: [], uploads: [{ ...upload, ownName: undefined }] }));
  return apart;
}

/** hw_2_17_ada.java and hw_2_18_ben.java read as one Canvas user, "hw", who is the whole class. */
function onlyLooksLikeCanvas([only, another]: Read[]): boolean {
  if (only?.platform !== 'Canvas' || another) return false;
  const solved = only.uploads.filter(({ name }) =>
    chooseSolution(only.handedIn.sources.filter(({ upload }) => upload === name)),
  );
  const isResubmitted = solved.some(({ name, ownName }) => !name.endsWith(ownName!));
  const hasOneNamed = solved.filter(({ ownName }) => ASSIGNMENTS.some(({ file }) => file === ownName)).length === 1;
  return solved.length > 1 && !isResubmitted && !hasOneNamed;
}

/** A tie goes to the first in the list. */
function commonestAssignment(attempts: Read[]): Assignment {
  const answered = attempts.map(({ handedIn }) => chooseSolution(handedIn.sources)?.assignment);
  const count = (assignment: Assignment): number => answered.filter((each) => each === assignment).length;
  return ASSIGNMENTS.toSorted((a, b) => count(b) - count(a))[0];
}

function submissionOf({ uploads, handedIn, ...attempt }: Read, wanted: Assignment): Submission {
  const { sources, obstacles, typed, lookalike } = handedIn;
  const choice = chooseSolution(sources, wanted);
  // A lone file of any name is an attempt, and the compiler says best what is wrong with it.
  const loose = sources.filter(({ folder, name }) => folder === '' && languageOf(name) === languageOf(wanted.file));
  const error = obstacles[0] ?? typed;
  const file = choice?.file ?? (!error && loose.length === 1 && !attempt.platform ? loose[0] : undefined);
  const name = sources.find((source) => source === file)?.upload ?? uploads.at(-1)?.name ?? '';
  if (!file) {
    const advice = lookalike ? ` ${lookalike} cannot be graded: hand in the ${languageOf(wanted.file)} file.` : '';
    const code = error ? { error } : { fault: `No ${wanted.file} was found.${advice}` };
    return { ...attempt, name, code };
  }
  const answered = choice?.assignment ?? wanted;
  const mismatch = `This seems to be for the ${answered.name} assignment, and the class is graded as ${wanted.name}.`;
  const notes = [...attempt.notes, ...obstacles.slice(0, 1), ...(answered === wanted ? [] : [mismatch])];
  // A file that could be the class's is run as that, so that no guess of ours decides a grade.
  if (answered.file !== wanted.file || languageOf(file.name) !== languageOf(wanted.file))
    return { ...attempt, name, code: { fault: `No ${wanted.file} was found.` }, notes };
  const [rival] = choice?.rivals ?? [];
  if (rival) notes.push(`Graded ${file.path}, not ${rival.file.path}.`);
  return { ...attempt, name, code: withHelpers(file, sources), notes };
}

/** Gradescope, and anyone who zips a folder, puts the class inside one more folder. A class of one stays as it is. */
async function unwrap(entries: Entry[], depth = 0): Promise<Entry[]> {
  const [only, another] = entries.filter(isCode);
  if (!only || another || !('list' in only) || entries.some(isFromPlatform) || depth === MOST_WRAPPERS) return entries;
  const listed = await only.list().catch(() => []);
  if (isOneProject(listed)) return entries;
  const inside = await unwrap(listed, depth + 1);
  if (inside.some(isFromPlatform)) return inside;
  let solutions = 0;
  for (const entry of inside) {
    const { sources } = await readHandedIn([entry]);
    if (chooseSolution(sources)?.assignment && ++solutions > 1) return inside;
  }
  return entries;
}

function isOneProject(entries: Entry[]): boolean {
  const has = (name: string): boolean => entries.some((entry) => entry.name === name);
  return has('src') || (ASSIGNMENTS.some(({ file }) => has(file)) && has('GridLocation.java'));
}
