import { formatCount } from '../formats/numbers.js';
import type { Job } from '../page/job.js';
import { blobKeys, downloadKey, saveBlob } from '../storage/blobs.js';
import type { TerrainDocument } from '../workspace/document.js';
import { ownDocuments } from '../workspace/documents.js';
import { openTerrainIn } from '../workspace/opened.js';
import type { TerrainWorker } from '../workspace/worker/client.js';

/** A browser may add " (1)" or ".txt" to the name of a file that it saves. */
const plainName = (name: string): string => name.toLowerCase().replace(/ ?\(\d+\)(?=\.|$)|\.txt$/g, '');

/** The link file whose download has this name, and has not come yet. */
async function linkAwaiting(name: string): Promise<TerrainDocument | undefined> {
  const named = ownDocuments().filter(
    ({ address }) => address && plainName(address.split('/').at(-1)!) === plainName(name),
  );
  if (named.length === 0) return undefined;
  const stored = await blobKeys().catch(() => undefined);
  return named.find(({ address }) => stored?.has(downloadKey(address!)) === false);
}

/** Gives the link file, if the user says that this is its download. A name alone proves nothing. */
export async function takeAsDownload(
  job: Job,
  worker: TerrainWorker,
  name: string,
  blob: Blob,
): Promise<TerrainDocument | undefined> {
  const link = await linkAwaiting(name);
  if (!link) return undefined;
  // Only a download that reads whole is kept.
  const opening = { material: { kind: 'terrain' as const, name, blob }, reading: {}, changes: { edits: [] } };
  const { rows, cols } = (await openTerrainIn(worker, opening, job)).terrain.flood.scene;
  const choice = await job.ask({
    title: `Is this the download for ${link.name}?`,
    text: `${link.name}${link.folder ? ` in ${link.folder}` : ''} is a link that still needs its download. The file that you opened has ${formatCount(rows)} × ${formatCount(cols)} cells.`,
    choices: ['Yes, it is the download', 'No, it is another terrain'],
  });
  if (choice !== 0) return undefined;
  await saveBlob(downloadKey(link.address!), blob, link.name);
  return link;
}
