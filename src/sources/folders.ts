import { countOf } from '../formats/numbers.js';
import type { Job } from '../page/job.js';
import { warn } from '../page/notices.js';
import { fileKey, saveBlob } from '../storage/blobs.js';
import { inTime } from '../storage/database.js';
import type { TerrainDocument } from '../workspace/document.js';
import { addDocuments, documentInFolder } from '../workspace/documents.js';
import type { TerrainWorker } from '../workspace/worker/client.js';
import type { FolderContents } from '../workspace/worker/folder-reader.js';
import { takeCached } from './cached-download.js';

/** Stores a folder's terrains. Where its cache replaces a download, gives the document that each link's work moved to. */
export async function addFolder(
  job: Job,
  worker: TerrainWorker,
  { terrains, damaged, tooLarge }: FolderContents,
): Promise<Map<string, TerrainDocument>> {
  const folder = job.name;
  const addedAt = Date.now();
  addDocuments(
    terrains.map(({ key, name, path, address }) => ({
      ...documentInFolder({ kind: 'file', key, name }, name, folder),
      path,
      address,
      addedAt,
    })),
  );
  const saving = terrains.map(({ key, blob }) => saveBlob(fileKey(key), blob, folder));
  const cacheByAddress = new Map(terrains.flatMap(({ address, cached }) => (cached ? [[address!, cached]] : [])));
  const moves = await Promise.all(
    [...cacheByAddress].map(([address, blob]) => takeCached(worker, address, blob, folder)),
  );
  // If storage is slow, the page says that it is still saving.
  await inTime(Promise.all(saving)).catch(() => {});

  const movedById = new Map(moves.flat());
  const kept = [...new Set([...movedById.values()].map(({ name }) => name))];
  if (damaged.length > 0) {
    const copies = countOf(damaged.length, 'damaged copy', 'damaged copies');
    warn('cache', `The download cache in ${folder} has ${copies}, left unused: ${damaged.join(', ')}.`);
  }
  if (kept.length > 0) {
    warn(
      'replaced',
      `The download cache in ${folder} differs from what was here, and takes its place. What you had is kept, with any edits, as ${kept.join(', ')}.`,
    );
  }
  if (tooLarge.length > 0) warn('left-out', `Left out of ${folder}: ${tooLarge.join(' ')}`);
  return movedById;
}
