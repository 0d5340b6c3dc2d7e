import { downloadKey, fileKey, loadBlob, replaceBlob, saveBlob } from '../storage/blobs.js';
import { inTime } from '../storage/database.js';
import { isEdited, type TerrainDocument } from '../workspace/document.js';
import { actOn, addDocuments, allDocuments, documentFor, newVariant } from '../workspace/documents.js';
import type { TerrainWorker } from '../workspace/worker/client.js';

type Move = [linkId: string, to: TerrainDocument];

/**
 * A folder's cache is what the student's own program reads, so it replaces a download that differs. That download
 * becomes a file of its own, and takes along the edits that were made on it.
 */
export async function takeCached(
  worker: TerrainWorker,
  address: string,
  cached: Blob,
  folder: string,
): Promise<Move[]> {
  const slot = downloadKey(address);
  const old = await loadBlob(slot).catch(() => undefined);
  if (!old) {
    await inTime(saveBlob(slot, cached, folder)).catch(() => {});
    return [];
  }
  const [key, cachedKey] = await worker.run((reader) => Promise.all([reader.keyOf(old), reader.keyOf(cached)]));
  if (key === cachedKey || (await worker.run((reader) => reader.isCopyOf(cachedKey, old)))) return [];

  // A stored Blob may not outlast the record that it was read from.
  await saveBlob(fileKey(key), new Blob([await old.arrayBuffer()]), folder);
  const links = allDocuments().filter((document) => document.address === address);
  const moves = links.map((link): Move => [link.id, keptCopyOf(link, key)]);
  addDocuments(moves.map(([, kept]) => kept));
  for (const link of links.filter(isEdited)) actOn(link, { kind: 'edit', edit: { kind: 'reset' } });
  await replaceBlob(slot, cached);
  return moves;
}

function keptCopyOf(link: TerrainDocument, key: string): TerrainDocument {
  const origin = { kind: 'file' as const, key, name: link.name };
  const name = `${link.name} (earlier download)`;
  const { reading, noDataIsSea, edits, undone } = link;
  return isEdited(link)
    ? { ...newVariant(origin, name), reading, noDataIsSea, edits, undone }
    : documentFor(origin, name);
}
