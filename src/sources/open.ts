import { GENERATOR_VERSION, TRAPS, type Recipe } from '../core/random-terrain/recipe.js';
import { checkByteCount } from '../formats/limits.js';
import type { Origin } from '../formats/link/share-link.js';
import { printable } from '../formats/text/places.js';
import { languageOfFile, servicesOf } from '../page/hand-offs.js';
import type { Outcome } from '../page/job.js';
import { setPicking, usePage } from '../page/view.js';
import { currentWorkspace } from '../workspace/current.js';
import type { TerrainDocument } from '../workspace/document.js';
import { documentFor, findDocument, markRemoved, newVariant } from '../workspace/documents.js';
import type { Inputs } from '../workspace/state.js';
import type { FolderTerrain } from '../workspace/worker/folder-reader.js';
import { GALLERY } from './gallery.js';
import { takeAsDownload } from './hand-download.js';
import { withAwaitedLink } from './linked-terrain.js';
import { load, runOpening, showFolder, type Wanted } from './load.js';
import { nameOf } from './names.js';

type Options = Omit<Wanted, 'document'>;

export interface PlacedFile {
  path: string;
  blob: Blob;
}

export function openDocument(listed: TerrainDocument, options?: Options): Promise<Outcome> {
  return load(listed.name, (_, worker) =>
    withAwaitedLink(worker, { ...options, document: findDocument(listed.id) ?? listed }),
  );
}

/** With any edits that the user has made to it. */
export function openOrigin(origin: Origin, options?: Options): Promise<Outcome> {
  return load(nameOf(origin), ({ name }) => ({ ...options, document: documentFor(origin, name) }));
}

/** What the page shows when there is nothing of the user's to show: today's coast, with its flood still to come. */
export function openFirstTerrain(): Promise<Outcome> {
  const [{ id, startHeight }] = GALLERY;
  return openOrigin({ kind: 'gallery', id }, { staysInView: true, inputs: { height: 0, future: startHeight } });
}

/** `list` may take a while, as a dropped folder has to be walked. */
export async function openFolder(name: string, list: () => Promise<PlacedFile[]>): Promise<void> {
  let only: FolderTerrain | undefined;
  const outcome = await runOpening(printable(name), async (job, worker) => {
    const files = await list();
    const contents = await worker.run((reader) => reader.readFolder(job.name, files, job.progress('Reading')));
    job.signal.throwIfAborted();
    only = contents.only;
    if (!only) await showFolder(job, worker, contents);
  });
  if (only && outcome === 'done') await openFiles([new File([only.blob], only.name)]);
}

/** Whether the files are a student's source files, with any headers. */
export const isCode = (files: File[]): boolean =>
  files.some(({ name }) => languageOfFile(name)) &&
  files.every(({ name }) => languageOfFile(name) || /\.h$/i.test(name));

/** One file opens. Several are taken as a folder. Code goes to Check, with the handle that a drop gave. */
export async function openFiles(
  files: File[],
  inputs?: Partial<Inputs>,
  handle?: Promise<FileSystemHandle | null>,
): Promise<void> {
  if (files.length === 0) return;
  if (isCode(files)) return (await servicesOf('check')).openCode(files, handle);
  const [first] = files;
  if (files.length > 1 || first.webkitRelativePath) {
    const placed = files.map((file) => ({ path: file.webkitRelativePath || file.name, blob: file }));
    return openFolder(first.webkitRelativePath?.split('/')[0] || 'Your files', async () => placed);
  }
  if (usePage.getState().view === 'check' && (await (await servicesOf('check')).takeFile(first))) return;
  const name = printable(first.name);
  await load(name, async (job, worker) => {
    checkByteCount(name, first.size);
    const { key, blob } = await worker.run((reader) => reader.snapshot(first));
    const document = documentFor({ kind: 'file', key, name }, name);
    const link = findDocument(document.id) ? undefined : await takeAsDownload(job, worker, name, blob);
    return withAwaitedLink(worker, link ? { document: link, inputs } : { document, blob, inputs });
  });
}

export function startBlank(rows: number, cols: number, height: number): Promise<Outcome> {
  const origin: Origin = { kind: 'blank', rows, cols, height };
  return load(nameOf(origin), ({ name }) => ({ document: newVariant(origin, name) }));
}

/** The same seed, size and traps open the same terrain. An empty seed takes a new one. */
export function openRandom({ rows, cols, ...asked }: Omit<Recipe, 'version'>): Promise<Outcome> {
  const seed = asked.seed.trim() || Math.random().toString(36).slice(2, 8);
  const traps = TRAPS.filter((trap) => asked.traps.includes(trap));
  return openOrigin({ kind: 'random', version: GENERATOR_VERSION, seed, rows, cols, traps });
}

/** If the open terrain is among them, the first coast takes its place. */
export async function removeDocuments(removed: TerrainDocument[]): Promise<void> {
  markRemoved(removed);
  if (!removed.some(({ id }) => id === currentWorkspace()?.state.document.id)) return;
  const { isPicking } = usePage.getState();
  const opening = openFirstTerrain();
  setPicking(isPicking);
  await opening;
}
