import { Refusal } from '../../core/refusal.js';
import type { Note, Question, ReadingOptions } from '../terrain-file.js';
import { decodeText } from '../text/decode.js';
import type { FolderFile } from './course-folder.js';

/** A file on its way through a reader. */
export interface Input {
  name: string;
  bytes: Uint8Array;
  options: ReadingOptions;
  /** The reader adds to these. */
  notes: Note[];
  /** The file beside this one that has the same name and one of these extensions, such as `prj`. */
  beside: (...extensions: string[]) => FolderFile | undefined;
  /** The kinds of archive that it came out of, the outermost first. */
  archives: string[];
}

/** The start of a file, by which its kind is told. */
export interface Start {
  name: string;
  size: number;
  /** The first bytes, a character for each. */
  mark: string;
  text: string;
  /** Whether `text` is all that there is. */
  isWhole: boolean;
  isBinary: boolean;
  /** There is an `.hdr` beside it. */
  hasHdr: boolean;
}

export const START_LENGTH = 1 << 16;
const MARK_LENGTH = 512;
const JUDGED_LENGTH = 2048;
/** Big-endian heights just below 0 have no control character, and −2 is also a byte-order mark. */
export const LOW_HEIGHTS = /^(?:\xff.(?:[\0\xff].){7}|(?:[\xf5-\xff].){8})/s;

export function startOf(name: string, head: Uint8Array, size: number, hasHdr = false): Start {
  const text = textOf(head);
  const mark = String.fromCharCode(...head.subarray(0, MARK_LENGTH));
  return {
    name,
    size,
    mark,
    text,
    isWhole: head.length === size,
    isBinary: /[^\P{Cc}\s]|\uffff/u.test(text.slice(0, JUDGED_LENGTH)) || LOW_HEIGHTS.test(mark),
    hasHdr,
  };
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
  constructor(readonly question: Question) {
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
