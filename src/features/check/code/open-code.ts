import { create } from 'zustand';
import { assignmentFor, assignmentOf, ASSIGNMENTS, COURSES, type Course } from '../../../core/assignments/list.js';
import { Refusal } from '../../../core/refusal.js';
import { decodeText } from '../../../formats/text/decode.js';
import { printable } from '../../../formats/text/places.js';
import { languageOfFile } from '../../../page/hand-offs.js';
import { Latest } from '../../../page/latest.js';
import { clearAlert, showFailure } from '../../../page/notices.js';
import { setPicking, showView } from '../../../page/view.js';
import { offerHoleChecker } from '../../../ui/verdict/HoleChecker.js';
import { chooseCourse } from '../../../workspace/course.js';
import { closeReport, showWay, useCheck } from '../state.js';
import { closeCode, showDraft, showFile, useMyCode, type CodeFile } from './my-code.js';

const MOST_BYTES = 200_000;
const LOOK_MS = 400;
/** An editor may save by removing the file and writing a new one. */
const MISSES_BEFORE_LOST = 3;

const STUB_BY_COURSE: Partial<Record<Course, () => Promise<{ default: string }>>> = {
  python: () => import('../../../runners/python/stub.py?raw'),
  stanford: () => import('../../../runners/cpp/stub.cpp?raw'),
};

interface Opened {
  /** Whether the open file is being followed on disk, or can no longer be read there. */
  disk?: 'followed' | 'lost';
  /** A Java file that was dropped, which the page cannot run. */
  javaFile?: { name: string; course: Course };
}

export const useOpened = create<Opened>(() => ({}));
const openings = new Latest();

export const runsHere = (course: Course): boolean => course in STUB_BY_COURSE;

async function textOf(file: File): Promise<string> {
  const name = printable(file.name);
  if (file.size > MOST_BYTES)
    throw new Refusal(`${name} is too long to check here. The limit is ${MOST_BYTES / 1000} kB.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new Refusal(`${name} is not a text file. Open the file that you write your code in.`);
  return text;
}

/** Clears the way for other code, and goes to it. */
function makeRoom(course: Course): void {
  useOpened.setState({}, true);
  clearAlert();
  closeReport();
  chooseCourse(course);
  if (useCheck.getState().way !== 'terrain' || !runsHere(course)) showWay('code');
  setPicking(false);
  showView('check');
}

/** Opens a solution, with any files that it uses. With a handle, it then follows the file as it is saved. */
export async function openCode(files: File[], handle?: Promise<FileSystemHandle | null>): Promise<void> {
  if (files.length === 0) return;
  const main =
    files.find(({ name }) => ASSIGNMENTS.some(({ file }) => file === name)) ??
    files.find(({ name }) => languageOfFile(name)) ??
    files[0];
  const [name, language] = [printable(main.name), languageOfFile(main.name)];
  try {
    if (!language) throw new Refusal(`${name} is not code that can be checked. Open a .py, .cpp or .java file.`);
    const source = await textOf(main);
    const rest = files.filter((file) => file !== main);
    const others = Object.fromEntries(await Promise.all(rest.map(async (file) => [file.name, await textOf(file)])));
    const { file } = ASSIGNMENTS.find((each) => each.language === language)!;
    const { id, exercise } = assignmentFor(main.name.replace(/ ?\(\d+\)/, ''), source) ?? assignmentFor(file, source)!;
    if (exercise === 'holes') {
      setPicking(false);
      offerHoleChecker();
      return showView('holes');
    }
    const course = COURSES.find((each) => each === id)!;
    const signal = openings.start();
    makeRoom(course);
    if (!runsHere(course)) return (closeCode(), useOpened.setState({ javaFile: { name, course } }));
    showFile({ course, name, source, others });
    const found = await handle?.catch(() => null);
    if (found?.kind === 'file' && found.name === main.name) void follow(found as FileSystemFileHandle, main, signal);
  } catch (error) {
    showFailure(error, `${name} could not be opened.`);
  }
}

/** Until other code is opened, or this is changed here. */
async function follow(handle: FileSystemFileHandle, first: File, signal: AbortSignal): Promise<void> {
  const openFile = (): CodeFile | undefined => {
    const { code } = useMyCode.getState();
    return signal.aborted || code?.isTyped ? undefined : code;
  };
  let [last, misses] = [first, 0];
  while (openFile()) {
    useOpened.setState({ disk: misses < MISSES_BEFORE_LOST ? 'followed' : 'lost' });
    await new Promise((resume) => setTimeout(resume, LOOK_MS));
    try {
      const now = await handle.getFile();
      const source = now.lastModified !== last.lastModified || now.size !== last.size ? await textOf(now) : undefined;
      const code = openFile();
      if (code && source !== undefined && source !== code.source) showFile({ ...code, source });
      [last, misses] = [now, 0];
    } catch {
      misses++;
    }
  }
}

type Picker = (options: object) => Promise<FileSystemFileHandle[]>;
const pickFile = (globalThis as { showOpenFilePicker?: Picker }).showOpenFilePicker;
export const canFollow = pickFile !== undefined;

export async function pickAndFollow(): Promise<void> {
  const [handle] = await pickFile!({ id: 'code' }).catch(() => []);
  if (handle) await openCode([await handle.getFile()], Promise.resolve(handle));
}

export async function openStub(course: Course): Promise<void> {
  const { default: source } = await STUB_BY_COURSE[course]!();
  openings.cancel();
  makeRoom(course);
  showFile({ course, name: assignmentOf(course).file, source });
}

export function openDraft(key: string, course: Course): void {
  openings.cancel();
  makeRoom(course);
  showDraft(key);
}
