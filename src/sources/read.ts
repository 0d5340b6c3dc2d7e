import { Refusal } from '../core/refusal.js';
import type { SourceRule } from '../core/terrain.js';
import { geographyOf } from '../formats/gallery.js';
import type { Job } from '../page/job.js';
import type { Notice } from '../page/notices.js';
import { siteAddress } from '../page/site.js';
import { fileKey, loadBlob, placeKey } from '../storage/blobs.js';
import { courseRule } from '../workspace/course.js';
import type { TerrainDocument } from '../workspace/document.js';
import { documentFor } from '../workspace/documents.js';
import { openIn, openTerrainIn, type Opened } from '../workspace/opened.js';
import type { TerrainWorker } from '../workspace/worker/client.js';
import type { FolderContents } from '../workspace/worker/folder-reader.js';
import type { Material } from '../workspace/worker/reader.js';
import { galleryAddress, galleryEntryOf } from './gallery.js';

export interface ReadRequest {
  job: Job;
  worker: TerrainWorker;
  document: TerrainDocument;
  /** A file that is not stored yet. */
  blob?: Blob;
  sourceRule?: SourceRule;
  /** Starts the whole opening again. */
  retry: () => void;
  /** Opens something else in its place. */
  openInstead: (document: TerrainDocument) => void;
}

export interface Migrated {
  document: TerrainDocument;
  /** Its cells are not those of the document that was asked for. */
  hasMoved?: boolean;
  /** For when the terrain is on the screen. */
  warning?: Notice;
}

/** The document comes back with what reading found out. `blobs` are what it needs in storage, by their keys. */
export type Read =
  | ({ kind: 'terrain'; opened: Opened; blobs: Record<string, Blob> } & Migrated)
  | { kind: 'folder'; contents: FolderContents }
  | { kind: 'grid'; blob: Blob };

/** Fetches a document's heights from wherever they come from, and floods them in the request's worker. */
export async function read(request: ReadRequest): Promise<Read> {
  const { job, worker, document, sourceRule } = request;
  const { origin, name, reading, edits, noDataIsSea } = document;
  const opening = { reading, changes: { edits, noDataIsSea, sourceRule }, courseRule: courseRule() };
  const open = (material: Material): Promise<Opened> => openTerrainIn(worker, { ...opening, material }, job);

  if (origin.kind === 'blank' || origin.kind === 'random') {
    return { kind: 'terrain', document, opened: await open(origin), blobs: {} };
  }
  if (origin.kind === 'place') {
    const blob = await (await import('./place-heights.js')).heightsOfPlace(request, origin);
    const opened = await open({ kind: 'place', window: origin.window, blob });
    return { kind: 'terrain', document, opened, blobs: { [placeKey(origin.window)]: blob } };
  }
  if (origin.kind === 'gallery') {
    const entry = galleryEntryOf(origin);
    if (!entry) throw new Refusal(`The gallery has no terrain named “${origin.id}”.`);
    if (entry.kind === 'earth')
      return { kind: 'terrain', document, opened: await open({ kind: 'earth', site: siteAddress() }), blobs: {} };
    const blob = await (await fetch(galleryAddress(entry, 'terrain'), { signal: job.signal })).blob();
    const opened = await open({ kind: 'gallery', blob, geography: geographyOf(entry) });
    return { kind: 'terrain', document, opened, blobs: {} };
  }

  const blob = request.blob ?? (await storedFile(origin.key, name));
  if (reading.edition && !reading.isEarlier) {
    const { document, ...news } = await (await import('./migrate.js')).migrated(request, origin.name, blob);
    const found = await read({ ...request, blob, document });
    return found.kind === 'terrain' ? { ...found, ...news } : found;
  }
  const blobs = { [fileKey(origin.key)]: blob };
  const found = await openIn(worker, { ...opening, material: { kind: 'file', name: origin.name, blob } }, job);
  switch (found.kind) {
    case 'terrain':
      return { kind: 'terrain', document, opened: found, blobs };
    case 'link': {
      const { address } = found;
      const { openLinkFile } = await import('./link-files.js');
      const { opened, downloads } = await openLinkFile(request, address, (blob) =>
        open({ kind: 'terrain', name: origin.name, blob }),
      );
      return { kind: 'terrain', document: { ...document, address }, opened, blobs: { ...blobs, ...downloads } };
    }
    case 'question': {
      const { title, message, choices } = found;
      const { options } = choices[await job.ask({ title, text: message, choices: choices.map(({ label }) => label) })];
      return read({ ...request, blob, document: { ...document, reading: { ...reading, ...options } } });
    }
    case 'folder': {
      const { only } = found.contents;
      if (!only) return found;
      const inner = documentFor({ kind: 'file', key: only.key, name: only.name }, only.name);
      return read({ ...request, blob: only.blob, document: inner });
    }
    case 'grid':
      return { kind: 'grid', blob };
  }
}

async function storedFile(key: string, name: string): Promise<Blob> {
  const blob = await loadBlob(fileKey(key)).catch(() => {
    throw new Refusal(`${name} could not be read from this browser’s storage just now. Try again, or open the file.`);
  });
  if (!blob) throw new Refusal(`${name} is not in this browser’s storage any more. Open the file again.`);
  return blob;
}
