export type FaultKind =
  /** In place of an answer: nothing, an array of the wrong size, or no such method. */
  | 'null'
  | 'shape'
  | 'missing'
  /** The call changed the terrain that it was given. */
  | 'changed'
  | 'crash'
  | 'overflow'
  | 'exit'
  | 'endless'
  | 'waits'
  | 'memory'
  | 'slow';

/** What happened in place of an answer. */
export interface Fault {
  kind: FaultKind;
  /** The innermost line of the student's file, or 0. */
  line: number;
  /** The assignment's methods that were running, outermost first, each with its line. Java adds `<init>` and `<clinit>`. */
  calls: [method: string, line: number][];
  /** For a crash, "IndexError: list index out of range". */
  words: string;
}

export function writeFault(kind: FaultKind, line = 0, words = ''): string {
  return `!${kind} ${line} - ${words.slice(0, 200).replace(/[|\p{Cc}]+/gu, ' ')}`;
}

export function faultOf(answer: string): Fault | undefined {
  if (!answer.startsWith('!')) return undefined;
  const [kind, line, calls = '-', ...words] = answer.slice(1).split(' ');
  const frames = calls === '-' ? [] : calls.split(',').map((call) => call.split(':'));
  return {
    kind: kind as FaultKind,
    line: Number(line) || 0,
    calls: frames.map(([method, at]) => [method, Number(at) || 0]),
    words: words.join(' ').trim(),
  };
}

/** Whether the fault costs so much time, or the whole process, that no more cases are asked. */
export const endsRun = (answer: string): boolean => /^!(exit|endless|waits|memory|slow) /.test(answer);
