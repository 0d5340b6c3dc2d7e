import { Refusal } from '../core/refusal.js';
import { geographyOf } from '../formats/gallery.js';
import type { Origin } from '../formats/link/share-link.js';
import type { Job } from '../page/job.js';
import { siteAddress } from '../page/site.js';
import { downloadKey, fileKey, loadBlob, placeKey } from '../storage/blobs.js';
import { courseRule } from '../workspace/course.js';
import type { TerrainDocument } from '../workspace/document.js';
import { documentFor } from '../workspace/documents.js';
import { openIn, openTerrainIn, type Opened } from '../workspace/opened.js';
import type { TerrainWorker } from '../workspace/worker/client.js';
import type { FolderContents } from '../workspace/worker/folder-reader.js';
import type { Material } from '../workspace/worker/reader.js';
import { galleryAddress, galleryEntryOf } from './gallery.js';
import type { Wanted } from './load.js';

export interface ReadRequest extends Wanted {
  job: Job;
  worker: TerrainWorker;
  /** Starts the whole opening again. */
  retry: () => void;
  /** Opens something else in its place. */
  openInstead: (document: TerrainDocument) => void;
}

/** What was wanted comes back with what reading found out. `blobs` are what it needs in storage, by their keys. */
export type Read =
  | ({ kind: 'terrain'; opened: Opened; blobs: Record<string, Blob> } & Wanted)
  | { kind: 'folder'; contents: FolderContents }
  | { kind: 'grid'; blob: Blob };

/** Fetches a document's heights from wherever they come from, and floods them in the request's worker. */
export async function read(request: ReadRequest): Promise<Read> {
  const { job, worker, document, inputs } = request;
  const { origin, name, reading, edits, noDataIsSea } = document;
  const opening = {
    reading,
    changes: { edits, noDataIsSea, sourceRule: inputs?.sourceRule },
    courseRule: courseRule(),
  };
  const open = (material: Material): Promise<Opened> => openTerrainIn(worker, { ...opening, material }, job);

  if (origin.kind !== 'file') {
    const material = await materialOf(request, origin);
    const blobs = material.kind === 'place' ? { [placeKey(material.window)]: material.blob } : {};
    return { ...request, kind: 'terrain', opened: await open(material), blobs };
  }

  const blob = request.blob ?? (await storedFile(origin.key, name));
  if (reading.edition && !reading.isEarlier) {
    const { migrated } = await import('./migrate.js');
    return read({ ...request, blob, ...(await migrated(request, origin.name, blob)) });
  }
  const blobs = { [fileKey(origin.key)]: blob };
  const found = await openIn(worker, { ...opening, material: { kind: 'file', name: origin.name, blob } }, job);
  switch (found.kind) {
    case 'terrain':
      return { ...request, kind: 'terrain', opened: found, blobs };
    case 'link': {
      const { address } = found;
      const { openLinkFile } = await import('./link-files.js');
      const opened = await openLinkFile(request, address, (blob) => open({ kind: 'terrain', name: origin.name, blob }));
      blobs[downloadKey(address)] = opened.download;
      return { ...request, kind: 'terrain', document: { ...document, address }, opened, blobs };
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

async function materialOf(request: ReadRequest, origin: Exclude<Origin, { kind: 'file' }>): Promise<Material> {
  if (origin.kind === 'place') return (await import('./place-heights.js')).heightsOfPlace(request, origin);
  if (origin.kind !== 'gallery') return origin;
  const entry = galleryEntryOf(origin);
  if (!entry) throw new Refusal(`The gallery has no terrain named “${origin.id}”.`);
  if (entry.kind === 'earth') return { kind: 'earth', site: siteAddress() };
  const blob = await (await fetch(galleryAddress(entry, 'terrain'), { signal: request.job.signal })).blob();
  return { kind: 'gallery', blob, geography: geographyOf(entry) };
}

async function storedFile(key: string, name: string): Promise<Blob> {
  const blob = await loadBlob(fileKey(key)).catch(() => {
    throw new Refusal(`${name} could not be read from this browser’s storage just now. Try again, or open the file.`);
  });
  if (!blob) throw new Refusal(`${name} is not in this browser’s storage any more. Open the file again.`);
  return blob;
}
