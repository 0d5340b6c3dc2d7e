import { Refusal } from '../../core/refusal.js';
import type { Note, ReadingQuestion, ReadingOptions } from '../terrain-file.js';
import { decodeText } from '../text/decode.js';
import type { FolderFile } from './course-folder.js';

/** The start of a file, by which its kind is told. */
export interface Start {
  name: string;
  size: number;
  /** The first bytes, a character for each. */
  mark: string;
  /** The first lines, as text. */
  head: string;
  /** Whether `head` is all that there is. */
  isWhole: boolean;
  isBinary: boolean;
  /** There is an `.hdr` beside it. */
  hasHdr: boolean;
}

/** A file on its way through a reader. */
export interface Input extends Start {
  bytes: Uint8Array;
  options: ReadingOptions;
  /** The reader adds to these. */
  notes: Note[];
  /** The file beside this one that has the same name and one of these extensions, such as `prj`. */
  beside: (...extensions: string[]) => FolderFile | undefined;
}

export const START_LENGTH = 1 << 16;
const MARK_LENGTH = 512;
const JUDGED_LENGTH = 2048;
/** Big-endian heights just below 0 have no control character, and −2 is also a byte-order mark. */
export const LOW_HEIGHTS = /^(?:\xff.(?:[\0\xff].){7}|(?:[\xf5-\xff].){8})/s;

export function startOf(name: string, first: Uint8Array, size: number, hasHdr = false): Start {
  const head = textOf(first);
  const mark = String.fromCharCode(...first.subarray(0, MARK_LENGTH));
  const isBinary = /[^\P{Cc}\s]|\uffff/u.test(head.slice(0, JUDGED_LENGTH)) || LOW_HEIGHTS.test(mark);
  return { name, size, mark, head, isWhole: first.length === size, isBinary, hasHdr };
}

export function inputOf(name: string, bytes: Uint8Array, options: ReadingOptions, beside?: Input['beside']): Input {
  const start = startOf(name, bytes.subarray(0, START_LENGTH), bytes.length, Boolean(beside?.('hdr')));
  return { ...start, bytes, options, notes: [], beside: beside ?? (() => undefined) };
}

/** Without the backticks that a chat puts round it, or the Ctrl-Z that DOS programs end it with. */
export function textOf(bytes: Uint8Array): string {
  const saved = decodeText(bytes);
  const last = saved.trimEnd().length - 1;
  const text = saved[last] === '\x1a' ? saved.slice(0, last) : saved;
  return /^\s*```/.test(text) ? text.replace(/^[ \t]*```\w*[ \t]*$/gm, '') : text;
}

/** Thrown by a reader that cannot go on until the user has chosen. */
export class Undecided extends Refusal {
  constructor(readonly question: ReadingQuestion) {
    super(question.message);
  }
}

/** What a reader does not understand, it does not skip, unless the user says so. `what` names it, and starts a sentence. */
export function notUnderstood({ options, notes }: Input, what: string): void {
  if (options.unknown === 'skip') return void notes.push({ text: `${what} is not understood, and is skipped.` });
  throw new Undecided({
    title: 'Skip a part of this file?',
    message: `${what} is not understood. It could change the heights or their place.`,
    choices: [{ label: 'Open it anyway', options: { unknown: 'skip' } }],
  });
}
