import { readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { assignmentFor, ASSIGNMENTS } from '../../core/assignments/list.js';
import { Refusal } from '../../core/refusal.js';
import { decodeSaved } from '../decode-saved.js';
import { chooseSolution } from '../solution/choose.js';
import { withHelpers } from '../solution/helpers.js';
import {
  checkSourceSize,
  FILE_NAMES,
  isClutter,
  isSourceName,
  languageOf,
  MOST,
  type SourceFile,
} from '../solution/source-files.js';
import type { Solution } from './checker.js';

const MOST_LISTED = 10;

/** The solution's file: the path itself, or the one solution below it. */
export function findSolution(path: string): string {
  const advice = `Give your project's folder, or its ${FILE_NAMES}.`;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal(`${path} does not exist. ${advice}`);
  if (!stats.isDirectory()) {
    if (isSourceName(path)) return path;
    throw new Refusal(`${path} is not a file that can be checked. ${advice}`);
  }
  const choice = chooseSolution(filesIn(path, MOST.depth));
  if (!choice) throw new Refusal(`There is no ${FILE_NAMES} in ${path}.`);
  // Where `grade` must pick one and say so, a student can be asked.
  const equals = [choice.file, ...choice.rivals.filter(({ isEqual }) => isEqual).map(({ file }) => file)];
  if (equals.length === 1) return choice.file.path;
  const list = equals.map((file) => `  ${file.path}`).sort();
  throw new Refusal(
    `${path} has more than one solution. Give the one to check:\n${list.slice(0, MOST_LISTED).join('\n')}`,
  );
}

/** The solution, with the files beside it that it uses. */
export function readSolution(path: string): Solution {
  const source = readSource(path);
  const file = { path, folder: '', name: basename(path), text: () => source };
  // Code that is too broken to tell by goes by its file's name, or else its language.
  const assignment =
    chooseSolution([file])?.assignment ??
    assignmentFor(file.name, source) ??
    ASSIGNMENTS.find((each) => languageOf(each.file) === languageOf(file.name));
  if (!assignment) throw new Refusal(`${path} is not a file that can be checked. Give your ${FILE_NAMES}.`);
  return { ...withHelpers(file, filesIn(dirname(path), 0)), assignment };
}

function filesIn(root: string, depth: number): SourceFile[] {
  const files: SourceFile[] = [];
  const folders: string[][] = [[]];
  let seen = 0;
  for (const names of folders) {
    for (const entry of seen < MOST.entries ? entriesOf(join(root, ...names)) : []) {
      seen++;
      if (entry.isDirectory()) {
        if (names.length < depth) folders.push([...names, entry.name]);
      } else if (isSourceName(entry.name)) {
        const path = join(root, ...names, entry.name);
        let text: string | undefined;
        files.push({ path, folder: names.join('/'), name: entry.name, text: () => (text ??= readOrNothing(path)) });
      }
    }
  }
  return files;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
  } catch {
    return [];
  }
}

/** A stray file that cannot be read must not stop the search. The solution itself is read again, aloud. */
function readOrNothing(path: string): string {
  try {
    return readSource(path);
  } catch {
    return '';
  }
}

function readSource(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Refusal(`${path} is not a plain file.`);
    checkSourceSize(path, stats.size);
    return decodeSaved(readFileSync(path));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(`${path} cannot be read: ${code === 'ENOENT' ? 'it is not there' : message}.`);
  }
}
