import { isInside } from '../core/grid.js';
import { Refusal } from '../core/refusal.js';
import { pack } from '../formats/link/packing.js';
import { MAX_PACKED_LENGTH } from '../formats/link/share-link.js';
import { servicesOf } from '../page/hand-offs.js';
import { runJob, type Job, type Outcome } from '../page/job.js';
import { clearWarning, warn, type Notice } from '../page/notices.js';
import { setPicking, showsTerrain, showView, usePage } from '../page/view.js';
import { fileKey, saveBlob } from '../storage/blobs.js';
import { inTime } from '../storage/database.js';
import { currentWorkspace, openWorkspace } from '../workspace/current.js';
import { isSameReading, type TerrainDocument } from '../workspace/document.js';
import { actOn, addDocuments, documents, findDocument, restoreDocuments } from '../workspace/documents.js';
import { DRIVER_INPUTS, inputsOf, type Inputs } from '../workspace/state.js';
import { startWorker, type TerrainWorker } from '../workspace/worker/client.js';
import type { FolderContents } from '../workspace/worker/folder-reader.js';
import { galleryEntryOf } from './gallery.js';
import { read } from './read.js';

/** What to open. It is chosen inside the job, once the stored documents are known. */
export interface Wanted {
  document: TerrainDocument;
  /** A file that is not stored yet. It is kept only if it opens. */
  blob?: Blob;
  inputs?: Partial<Inputs>;
  /** The user did not ask for this terrain, so it must not take them from their view. */
  staysInView?: boolean;
  /** By topic. They show with the terrain, and go with it. */
  warnings?: Record<string, Notice>;
  /** Runs once the terrain is on the screen. */
  onShown?: () => void;
}

const LARGEST_FILE_IN_A_LINK = 200_000;
/** After this long the terrain shows anyway, beside a notice that it is still being saved. */
const SAVING_MS = 1000;

const TERRAIN_TOPICS = ['link', 'copy', 'migration'];
const FOLDER_TOPICS = ['cache', 'replaced', 'left-out'];

/** A job with a worker of its own, so what is open is untouched until the new terrain is whole. */
export function runOpening(name: string, task: (job: Job, worker: TerrainWorker) => Promise<void>): Promise<Outcome> {
  return runJob(name, async (job) => {
    const worker = startWorker(job.signal);
    await documents.start();
    job.signal.throwIfAborted();
    await task(job, worker);
  });
}

/** Every terrain opens through here. A file that is no terrain goes where it belongs. */
export function load(
  name: string,
  choose: (job: Job, worker: TerrainWorker) => Wanted | Promise<Wanted>,
): Promise<Outcome> {
  return runOpening(name, async (job, worker) => {
    const wanted = await choose(job, worker);
    if (wanted.staysInView) job.markUnasked();
    const retry = (): void => void load(name, choose);
    const openInstead = (document: TerrainDocument): void => void load(document.name, () => ({ document }));
    const found = await read({ ...wanted, job, worker, retry, openInstead });
    if (found.kind === 'folder') return showFolder(job, worker, found.contents);
    if (found.kind === 'grid') return (await servicesOf('holes')).openGrid(job, found.blob);

    const { document, opened, blobs } = found;
    const { origin } = document;
    const { scene } = opened.terrain.flood;
    const height = galleryEntryOf(origin)?.startHeight ?? opened.terrain.facts.startHeight ?? 0;
    const inputs = { ...DRIVER_INPUTS, height, ...found.inputs, sourceRule: scene.sourceRule };
    if (inputs.cell && !isInside(scene, inputs.cell)) {
      throw new Refusal(
        `${document.name} has no cell (${inputs.cell.col}, ${inputs.cell.row}), which the link asks for.`,
      );
    }
    const packedFile = origin.kind === 'file' ? await packForLink(blobs[fileKey(origin.key)]) : undefined;
    const learn = usePage.getState().view === 'learn' && !wanted.staysInView ? await servicesOf('learn') : undefined;

    job.signal.throwIfAborted();
    record(wanted, document);
    const saving = Object.entries(blobs).map(([key, blob]) => saveBlob(key, blob, document.name));
    await inTime(Promise.all(saving), SAVING_MS).catch(() => {});
    job.signal.throwIfAborted();
    openWorkspace({ document, opened, inputs, blobs, packedFile });
    if (!wanted.staysInView && !learn?.takeOpenTerrain() && !showsTerrain(usePage.getState().view)) showView('flood');
    replaceWarnings(found);
    wanted.onShown?.();
  });
}

function replaceWarnings({ document, warnings = {} }: Wanted): void {
  TERRAIN_TOPICS.forEach(clearWarning);
  // A terrain that opens behind the picker was opened by the folder itself.
  if (!document.folder && !usePage.getState().isPicking) FOLDER_TOPICS.forEach(clearWarning);
  for (const [topic, { text, action }] of Object.entries(warnings)) warn(topic, text, action);
}

/** Lists a folder's terrains in the picker, and opens the picker. */
export async function showFolder(job: Job, worker: TerrainWorker, contents: FolderContents): Promise<void> {
  const { addFolder } = await import('./folders.js');
  job.signal.throwIfAborted();
  FOLDER_TOPICS.forEach(clearWarning);
  const movedById = await addFolder(job, worker, contents);
  if (job.signal.aborted) return;
  const open = currentWorkspace()?.state;
  const document = open && movedById.get(open.document.id);
  if (document) void load(document.name, () => ({ document, inputs: inputsOf(open), staysInView: true }));
  setPicking(true);
}

/** Stores only what this opening found out. The rest of `document` may be out of date by now. */
function record({ document: asked, blob }: Wanted, document: TerrainDocument): void {
  const isUntouchedGallery = document.origin.kind === 'gallery' && document.edits.length === 0;
  const isNew = !findDocument(document.id) && !(isUntouchedGallery && !document.noDataIsSea);
  // Whoever asks again for a place or a seed that they removed wants it back.
  if (asked.removedAt && !blob) restoreDocuments([document]);
  // The picker shows a place at the width that it was last opened at.
  const isNews = isNew || blob || document.origin.kind === 'place' || document.address !== asked.address;
  if (isNews) addDocuments([{ ...document, addedAt: Date.now() }]);
  if (isNew || isSameReading(asked.reading, document.reading)) return;
  const answers = Object.entries(document.reading).filter(([option]) => !(option in asked.reading));
  actOn(document, { kind: 'reading', options: Object.fromEntries(answers) });
}

async function packForLink(blob: Blob): Promise<string | undefined> {
  if (blob.size > LARGEST_FILE_IN_A_LINK) return undefined;
  const packed = pack(new Uint8Array(await blob.arrayBuffer()));
  return packed.length <= MAX_PACKED_LENGTH ? packed : undefined;
}
