import { Refusal } from '../../core/refusal.js';
import { decodeSaved } from '../decode-saved.js';
import { answeredBy } from '../solution/choose.js';
import { ASSIGNMENTS } from '../../core/assignments/list.js';
import {
  checkSourceSize,
  isNamedLike,
  isSourceName,
  languageOf,
  MOST,
  type SourceFile,
} from '../solution/source-files.js';
import type { Entry } from './entries.js';

/** A file or folder that a student handed in. `ownName` is what they called it, if a course site has renamed it. */
export type Upload = Entry & { ownName?: string };

export interface HandedIn {
  /** `upload` is the name of the one that held it. */
  sources: (SourceFile & { upload: string })[];
  /** Why something that may hold the solution could not be read. */
  obstacles: string[];
  /** What to say of an answer in the course site's text box, which may hold code or a link to it. */
  typed?: string;
  /** A file that the student may have taken for the solution. */
  lookalike?: string;
}

const MOST_ARCHIVES = 4;

const isNamed = (name: string): boolean => ASSIGNMENTS.some(({ file }) => isNamedLike(name, file));

/** Reads one student's source files, through any folders and archives. */
export async function readHandedIn(uploads: Upload[]): Promise<HandedIn> {
  const waiting = uploads.map((entry) => ({
    ...{ entry, name: entry.ownName ?? entry.name, upload: entry.name },
    ...{ path: entry.name, folder: '' },
  }));
  const handedIn: HandedIn = { sources: [], obstacles: [] };
  let archives = 0;
  for (const { entry, path, folder, name, upload } of waiting) {
    try {
      if (entry.kind === 'link') throw new Refusal(`${path} is a symbolic link, which is never followed.`);
      if (entry.kind !== 'file') {
        if (path.split('/').length > MOST.depth || (entry.kind === 'archive' && ++archives > MOST_ARCHIVES))
          throw new Refusal(`${upload} has too many folders or archives to search.`);
        for (const each of (await entry.list()).slice(0, MOST.entries - waiting.length))
          waiting.push({ entry: each, name: each.name, upload, path: `${path}/${each.name}`, folder: path });
      } else if (isSourceName(name) || (/^[^.]*\.txt$/i.test(name) && isNamed(name))) {
        if (handedIn.sources.length >= MOST.sources * (isNamed(name) ? 2 : 1)) continue;
        checkSourceSize(path, entry.size);
        const text = decodeSaved(await entry.bytes());
        handedIn.sources.push({ path, folder, name: sourceNameOf(name, text), upload, text: () => text });
      } else if (/\.(rar|7z|gz|bz2|xz)$/i.test(name) || (folder === '' && /\.jar$/i.test(name))) {
        throw new Refusal(`${path} cannot be opened. Expected the source file, or a .zip or .tar.gz that holds it.`);
      } else if (/^(onlinetext|text|link)\.html$/.test(name)) {
        handedIn.typed = `${path} was typed into the course site, and is no source file.`;
      } else if (isNamed(name)) {
        handedIn.lookalike ??= path;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      handedIn.obstacles.push(error.message);
    }
  }
  return handedIn;
}

/** RisingTides.txt is in whichever language its text shows. */
function sourceNameOf(name: string, text: string): string {
  const assignment = isSourceName(name) ? undefined : answeredBy(text, ASSIGNMENTS);
  return assignment ? name.replace(/\.txt$/i, languageOf(assignment.file)) : name;
}
