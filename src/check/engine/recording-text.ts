import { ASSIGNMENTS } from '../../core/assignments/list.js';
import { cellCount, type Case, type CaseGround } from './case.js';
import { addReplies, emptyRecording, emptyRun, type Asked, type Recording } from './recording.js';
import type { Clues, Members, RecordedStep, Reply } from './runner.js';

// A recording as lines of text, as a checker's link carries it. Fields are parted by "|", and the first names the line.

export const RECORDING_VERSION = '2';
/** A recording can come from a link, so it may not ask for much work. */
const MOST = { cases: 2000, cells: 500_000, batches: 50, leads: 8, steps: 1200 };

const wordsOf = (text = ''): string[] => text.split(' ').filter(Boolean);
const numbersOf = (text?: string): number[] => wordsOf(text).map(Number);
const isBelow = (limit: number, number: number): boolean => Number.isInteger(number) && number >= 0 && number < limit;

function assert(isSo: boolean): asserts isSo {
  if (!isSo) throw new Error('This is no recording.');
}

/** Throws if the lines are no recording of this version. */
export function readRecording(lines: string[]): Recording {
  const [name, version, id] = lines[0].split('|');
  const assignment = ASSIGNMENTS.find((each) => each.id === id);
  assert(name === 'recording' && version === RECORDING_VERSION && assignment !== undefined);
  const recording = emptyRecording(assignment, []);
  const { cases } = recording;
  const batches: Asked[] = [];
  const source: string[] = [];
  const checked = (method: string): string => (assert(Object.hasOwn(recording.written, method)), method);
  let ground: CaseGround | undefined;
  let run = emptyRun();
  let batchAt = 0;
  let clues: Clues = { leads: [] };

  for (const line of lines) {
    const [kind, ...fields] = line.split('|');
    if (kind === 'terrain') ground = readGround(fields);
    else if (kind === 'case') cases.push(readCase(ground, fields));
    else if (kind === 'batch') batches.push(readBatch(fields, cases));
    else if (kind === 'source') source.push(fields.join('|'));
    else if (kind === 'members') recording.members = readMembers(fields);
    else if (kind === 'replies') addReplies(recording, run, batches[batchAt++], readReplies(fields));
    else if (kind === 'clues') clues = recording.clues[checked(fields[0])] = { leads: [] };
    else if (kind === 'run') {
      [run, batchAt] = [emptyRun(wordsOf(fields[1]).map(checked)), 0];
      recording[run.standIns.length > 0 ? 'isolated' : 'written'][checked(fields[0])] = run;
    } else addClue(clues, line, cases.length);
  }
  assert(cases.length > 0 && cases.length <= MOST.cases && batches.length <= MOST.batches);
  assert(cases.reduce((sum, each) => sum + cellCount(each), 0) <= MOST.cells);
  Object.values(recording.isolated).forEach((each) => each!.called.forEach(checked));
  return source.length > 0 ? { ...recording, source: source.join('\n') } : recording;
}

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

function readBatch([how, asked]: string[], cases: Case[]): Asked {
  assert(how === 'first' || how === 'once' || how === 'again' || how === 'alone');
  assert(numbersOf(asked).every((at) => isBelow(cases.length, at)));
  return { how, cases: numbersOf(asked) };
}

export function readMembers(fields: string[]): Members {
  const [staticFields, instanceFields, publicMethods] = [0, 1, 2].map((at) => wordsOf(fields[at]));
  return { staticFields, fields: instanceFields, publicMethods };
}

/** "replies|called|printed at|seconds|hot line|answer|answer…". What precedes the answers holds for them all. */
export function readReplies([called, printedAt, seconds, hotLine, ...answers]: string[]): Reply[] {
  const facts = {
    called: wordsOf(called),
    printedAt: printedAt ? Number(printedAt) || 0 : undefined,
    seconds: Number(seconds) || undefined,
    hotLine: Number(hotLine) || undefined,
  };
  return answers.map((answer) => ({ answer, ...facts }));
}

/** Reads a line of `Clues`, and passes over any other. */
export function addClue(clues: Clues, line: string, caseCount: number): void {
  const [kind, ...fields] = line.split('|');
  if (kind === 'counted' || kind === 'unions') clues[kind] = fields;
  if (kind === 'lead') {
    // "alone" has a 1 or 0 for each case, and each edit is "line cost kind".
    const [caseAt, isWhole, mended, alone, ...edits] = fields;
    assert(isBelow(caseCount, Number(caseAt)) && clues.leads.length < MOST.leads);
    clues.leads.push({
      ...{ caseAt: Number(caseAt), isWhole: isWhole === 'true', mended: Number(mended) },
      alone: alone.includes('0') ? [...alone].flatMap((digit, at) => (digit === '1' ? [at] : [])) : undefined,
      edits: edits
        .filter(Boolean)
        .map(wordsOf)
        .map(([line, cost, ...kind]) => ({ line: Number(line), cost: Number(cost), kind: kind.join(' ') })),
    });
  }
  if (kind === 'trace') {
    const [parting, printed, ending, ...steps] = fields;
    clues.leads.at(-1)!.trace = {
      steps: readSteps(steps.filter(Boolean).slice(0, MOST.steps)),
      ending: ending === 'returned' || ending === 'crashed' ? ending : 'cut',
      parting: Number(parting),
      printed: new TextDecoder().decode(Uint8Array.from(atob(printed), (character) => character.charCodeAt(0))),
    };
  }
}

/**
 * A step is the changes since the one before, parted by ";". "2=fill 40" is frame 2 and its line, "2.row=1" one of its
 * variables, "#3=g0110" an object, and "*=4 5" a union. An empty value has gone.
 */
function readSteps(texts: string[]): RecordedStep[] {
  const values = new Map<string, string>();
  return texts.map((text) => {
    const step: RecordedStep = { frames: [], objects: {}, unions: [] };
    for (const [name, value] of text.split(';').map((change) => change.split('='))) {
      if (name === '*') step.unions!.push(numbersOf(value) as [number, number]);
      else if (value) values.set(name, value);
      else values.delete(name);
    }
    for (let depth = 0; values.has(String(depth)); depth++) {
      const [name, line] = wordsOf(values.get(String(depth)));
      step.frames.push({ name, line: Number(line), variables: [] });
    }
    for (const [key, value] of values) {
      const [depth, name] = key.split('.');
      if (key.startsWith('#')) step.objects[key] = value;
      else if (name) step.frames[Number(depth)]?.variables.push([name, value]);
    }
    assert(step.frames.length > 0);
    return step;
  });
}
