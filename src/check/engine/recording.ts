import type { Assignment } from '../../core/assignments/assignment.js';
import { scopeOf, type Case } from './case.js';
import type { Clues, Members, Order, Reply } from './runner.js';

/** What happened when a student's code was examined. It holds no verdict. */
export interface Recording {
  assignment: Assignment;
  cases: Case[];
  /** Each method's run, with all the code as it was written. */
  written: Record<string, Run>;
  /** Its run with stand-ins, where there was a need for one. */
  isolated: Partial<Record<string, Run>>;
  clues: Partial<Record<string, Clues>>;
  members?: Members;
  /** Where the code first printed; 0 if that is unknown. */
  printedAt?: number;
  source?: string;
}

/** One method's answers. Each list is by case, with a gap or "" for a case that was not asked. */
export interface Run {
  once: string[];
  /** From an object that was first asked about the future height. */
  again: string[];
  /** From code that was loaded afresh. */
  alone: string[];
  times: { caseAt: number; seconds: number; hotLine?: number }[];
  standIns: string[];
  /** The stand-ins that it used. */
  called: string[];
}

export function emptyRecording(assignment: Assignment, cases: Case[]): Recording {
  const written = Object.fromEntries(assignment.methods.map(({ name }) => [name, emptyRun()]));
  return { assignment, cases, written, isolated: {}, clues: {} };
}

export function emptyRun(standIns: string[] = []): Run {
  return { once: [], again: [], alone: [], times: [], standIns, called: [] };
}

/** What a recording keeps of an order. */
export type Asked = Pick<Order, 'how' | 'cases'>;

export function addReplies(recording: Recording, run: Run, order: Asked, replies: Reply[]): void {
  replies.slice(0, order.cases.length).forEach(({ answer, seconds, hotLine, called = [], printedAt }, at) => {
    const caseAt = order.cases[at];
    const isLarge = scopeOf(recording.cases[caseAt]) === 'large';
    // On a large terrain the limit is the one for speed, so a call that passes it need not be endless.
    run[order.how === 'first' ? 'once' : order.how][caseAt] = isLarge
      ? answer.replace(/^!(endless|waits) /, '!slow ')
      : answer;
    if (isLarge && seconds !== undefined) run.times.push({ caseAt, seconds, hotLine });
    run.called = [...new Set([...run.called, ...called])];
    recording.printedAt ??= printedAt;
  });
}

/** The instance fields that the course's starter file does not have. */
export const addedFields = ({ members, assignment }: Recording): string[] =>
  members?.fields.filter((name) => !assignment.starterFields?.includes(name)) ?? [];
