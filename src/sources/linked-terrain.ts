import { liveEdits } from '../core/edits.js';
import { Refusal } from '../core/refusal.js';
import { unpack } from '../formats/link/packing.js';
import { readLink, writeLink, type LinkedTerrain } from '../formats/link/share-link.js';
import { fileKey, loadBlob } from '../storage/blobs.js';
import { loadValue, removeValue, saveValue } from '../storage/web-storage.js';
import { ownDocuments } from '../workspace/documents.js';
import { inputsOf } from '../workspace/state.js';
import type { TerrainWorker } from '../workspace/worker/client.js';
import type { Workspace } from '../workspace/workspace.js';
import { documentForLink } from './link-document.js';
import { load, type Wanted } from './load.js';
import { nameOf } from './names.js';

export function linkedTerrainOf({ state, packedFile }: Workspace): LinkedTerrain {
  const { origin, reading, noDataIsSea, edits } = state.document;
  return { ...inputsOf(state), origin, reading, noDataIsSea, edits: liveEdits(edits), packedFile };
}

function wantedFor(linked: LinkedTerrain, blob?: Blob): Wanted {
  const text = 'The sender’s edits were too many for a link, so this is the terrain without them.';
  const warnings = linked.edits === 'omitted' ? { link: { text } } : undefined;
  return { document: documentForLink(linked, nameOf(linked.origin)), blob, inputs: inputsOf(linked), warnings };
}

/** Shows what a link's sender saw. If their file is too large to travel, the link waits for the user to open it. */
export async function openLinked(linked: LinkedTerrain): Promise<void> {
  await load(nameOf(linked.origin), async (_, worker) => {
    const { origin, packedFile } = linked;
    if (origin.kind !== 'file' || packedFile) {
      return { ...wantedFor(linked, packedFile ? new Blob([unpack(packedFile)]) : undefined), staysInView: true };
    }
    const namesakes = ownDocuments().flatMap((own) =>
      own.origin.kind === 'file' && own.name === origin.name ? own.origin.key : [],
    );
    for (const key of [origin.key, ...namesakes]) {
      const blob = await loadBlob(fileKey(key)).catch(() => undefined);
      if (blob && (await isSendersFile(worker, origin.key, key, blob))) {
        return { ...wantedFor({ ...linked, origin: { ...origin, key } }), staysInView: true };
      }
    }
    awaited = { version: 1, link: writeLink({ view: 'flood', terrain: linked, extras: {} }) };
    saveValue('tab', AWAITED, awaited);
    throw new Refusal(
      `This link is for ${origin.name}, which is too large to travel in it. Open that file here to see what its sender saw.`,
    );
  });
}

async function isSendersFile(worker: TerrainWorker, sendersKey: string, key: string, blob: Blob): Promise<boolean> {
  return key === sendersKey || worker.run((reader) => reader.isCopyOf(sendersKey, blob));
}

/** A link that waits for its file, through a reload too. This is a stored format. */
interface AwaitedLink {
  version: 1;
  link: string;
}

const AWAITED = 'awaited-link';
let awaited: AwaitedLink | undefined;

function forgetAwaited(): void {
  awaited = undefined;
  removeValue('tab', AWAITED);
}

/** The sender's view in place of the user's choice, if a link is waiting for that file. */
export async function withAwaitedLink(worker: TerrainWorker, wanted: Wanted): Promise<Wanted> {
  const link = (awaited ?? loadValue<AwaitedLink>('tab', AWAITED, 1))?.link;
  const linked = link ? readLink(link).terrain : undefined;
  const own = wanted.document.origin;
  if (linked?.origin.kind !== 'file' || own.kind !== 'file') return wanted;
  const blob = wanted.blob ?? (await loadBlob(fileKey(own.key)));
  if (!blob) return wanted;
  const onOwnFile = { ...linked, origin: { ...linked.origin, key: own.key } };
  const senders = (): Wanted => ({ ...wantedFor(onOwnFile, wanted.blob), onShown: forgetAwaited });
  if (await isSendersFile(worker, linked.origin.key, own.key, blob)) return senders();
  if (own.name !== linked.origin.name) return wanted;
  const text = `This ${own.name} differs from the one that the link was made on, so its sender’s view is not shown.`;
  const action = { label: 'Show it anyway', run: () => void load(own.name, senders) };
  return { ...wanted, warnings: { link: { text, action } } };
}
