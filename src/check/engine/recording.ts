import { COURSES, type Course } from '../../core/course.js';
import { cellCount, type Case, type CaseGround } from './case.js';
import { METHODS, type Method } from '../solution.js';

// A runner only asks and records. Its recording is lines of text, with fields parted by "|", the first naming the line.

const VERSION = '1';
/** A recording can come from a link, so it may not ask for much work. */
const MOST = { cases: 2000, cells: 500_000 };

/** For each case, an answer, a fault, or "" where it was not asked. */
type Answers = Partial<Record<Method, string[]>>;

export interface Recording {
  course: Course;
  cases: Case[];
  answers: Answers;
  /** From an object that was first asked about the future height. */
  again: Answers;
  /** From a class that was loaded afresh. */
  alone: Answers;
  /** For each case, what `isFlooded` says of every cell. */
  cellAnswers: string[];
  unions: string[];
  leads: Lead[];
  /** The earlier method whose repair also mends this one. */
  shares: Partial<Record<Method, Method>>;
  staticFields: string[];
  fields: string[];
  publicMethods: string[];
  /** Where the code first printed; 0 if that is unknown. */
  printedAt?: number;
  source?: string;
}

/** One mistake, as the search for lines found it. */
export interface Lead {
  method: Method;
  caseAt: number;
  /** Empty when unsure. */
  lines: number[];
  run?: RecordedRun;
}

export interface RecordedRun {
  /** The last step before repaired code would have gone another way, or -1. */
  parting: number;
  ending: string;
  steps: string[];
}

/** What happened in place of an answer. */
export interface Fault {
  kind: string;
  /** The innermost line of the student's file, or 0. */
  line: number;
  /** The assignment's methods that were running, outermost first, each with its line. */
  calls: [method: string, line: number][];
  words: string;
}

export function faultOf(answer: string): Fault | undefined {
  if (!answer.startsWith('!')) return undefined;
  const [kind, line, calls = '-', ...words] = answer.slice(1).split(' ');
  const frames = calls === '-' ? [] : calls.split(',').map((call) => call.split(':'));
  return {
    kind,
    line: Number(line) || 0,
    calls: frames.map(([method, at]) => [method, Number(at) || 0]),
    words: words.join(' ').trim(),
  };
}

const wordsOf = (text = ''): string[] => text.split(' ').filter(Boolean);
const numbersOf = (text: string): number[] => wordsOf(text).map(Number);

/** Throws if the lines are no recording of this version. */
export function readRecording(lines: string[]): Recording {
  const [name, version, course] = lines[0].split('|');
  assert(name === 'recording' && version === VERSION && COURSES.includes(course as Course));
  const recording: Recording = {
    ...{ course: course as Course, cases: [], answers: {}, again: {}, alone: {}, cellAnswers: [], unions: [] },
    ...{ leads: [], shares: {}, staticFields: [], fields: [], publicMethods: [] },
  };
  const source: string[] = [];
  let ground: CaseGround | undefined;
  for (const line of lines) {
    const [kind, ...fields] = line.split('|');
    if (kind === 'terrain') ground = readGround(fields);
    else if (kind === 'case') recording.cases.push(readCase(ground, fields));
    else if (kind === 'source') source.push(fields.join('|'));
    else if (kind === 'cells') recording.cellAnswers = fields;
    else if (kind === 'unions') recording.unions = fields;
    else if (kind === 'printed') recording.printedAt = Number(fields[0]) || 0;
    else if (kind === 'lead') recording.leads.push(readLead(fields));
    else if (kind === 'shares') recording.shares[methodNamed(fields[0])] = methodNamed(fields[1]);
    else if (kind === 'members')
      [recording.staticFields, recording.fields, recording.publicMethods] = fields.map(wordsOf);
    else if (kind === 'answers' || kind === 'again' || kind === 'alone') {
      recording[kind][methodNamed(fields[0])] = fields.slice(1);
    }
  }
  const { cases } = recording;
  assert(cases.length > 0 && cases.length <= MOST.cases);
  assert(cases.reduce((sum, each) => sum + cellCount(each), 0) <= MOST.cells);
  return source.length > 0 ? { ...recording, source: source.join('\n') } : recording;
}

function assert(isSo: boolean): asserts isSo {
  if (!isSo) throw new Error('This is no recording.');
}

function methodNamed(name: string): Method {
  assert(METHODS.includes(name as Method));
  return name as Method;
}

const isBelow = (limit: number, number: number): boolean => Number.isInteger(number) && number >= 0 && number < limit;

function readGround([rows, cols, heights, sources]: string[]): CaseGround {
  const ground = { rows: Number(rows), cols: Number(cols), heights: numbersOf(heights), sources: numbersOf(sources) };
  const cells = ground.heights.length;
  assert(isBelow(cells + 1, ground.rows) && isBelow(cells + 1, ground.cols) && ground.rows * ground.cols === cells);
  assert(ground.heights.every(Number.isFinite) && ground.sources.every((cell) => isBelow(cells, cell)));
  return ground;
}

function readCase(ground: CaseGround | undefined, fields: string[]): Case {
  const [height, future, cell, scale] = fields.map(Number);
  assert(ground !== undefined && Number.isFinite(height + future) && isBelow(ground.heights.length, cell));
  assert(Number.isInteger(scale) && scale > 0);
  return { ground, height, future, cell, scale };
}

function readLead([method, caseAt, lines, parting, ending, ...steps]: string[]): Lead {
  const run = steps.length > 0 && steps[0] !== '' ? { parting: Number(parting), ending, steps } : undefined;
  return { method: methodNamed(method), caseAt: Number(caseAt), lines: numbersOf(lines), run };
}
