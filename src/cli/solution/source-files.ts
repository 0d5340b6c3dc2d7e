import { extname } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { ASSIGNMENTS } from '../../core/assignments/list.js';

/** One of a student's source files, on the disk or in an archive. */
export interface SourceFile {
  /** Where it is, for messages. */
  path: string;
  /** Its folder within the project, with forward slashes. */
  folder: string;
  /** The name that the student gave it, without what a course site adds. */
  name: string;
  text: () => string;
}

/** These bound the search of a home folder, or of a zip that was made to explode. */
export const MOST = { entries: 20_000, depth: 12, sources: 200, bytes: 1_000_000 };

/** What an editor or a system adds. */
export const isClutter = (name: string): boolean =>
  /^(\.|(__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)$)/i.test(name);

/** Notepad and mail programs add `.txt`. */
const withoutTxt = (name: string): string => name.replace(/\.txt$/i, '');

/** A language is known by its solutions' ending. C++ also has headers. */
export const languageOf = (name: string): string =>
  extname(withoutTxt(name))
    .toLowerCase()
    .replace(/^\.h(pp)?$/, '.cpp');

export const isSourceName = (name: string): boolean =>
  ASSIGNMENTS.some(({ file }) => languageOf(file) === languageOf(name));

/** `Helper`, of `Helper.java`, `Helper-1.java` and `Helper (2).java.txt`. */
export const stemOf = (name: string): string => withoutTxt(name).replace(/(-\d+| ?\(\d+\))*\.[^.]*$/, '');

export const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

/** Such as `risingtides_final.java` for `RisingTides.java`. */
export const isNamedLike = (name: string, file: string): boolean => lettersOf(name).includes(lettersOf(stemOf(file)));

export const FILE_NAMES = new Intl.ListFormat('en', { type: 'disjunction' }).format(
  new Set(ASSIGNMENTS.map(({ file }) => file)),
);

export function checkSourceSize(path: string, size: number): void {
  if (size > MOST.bytes) throw new Refusal(`${path} is over the limit of ${MOST.bytes / 1e6} MB.`);
}
