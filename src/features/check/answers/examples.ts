import { create } from 'zustand';
import { currentEntry, reopen, type HistoryEntry } from '../../../address/history-entry.js';
import type { Cause } from '../../../check/typed/compare.js';
import { fingerprint } from '../../../formats/fingerprint.js';
import { showAlert, useNotices } from '../../../page/notices.js';
import { openDocument } from '../../../sources/open.js';
import { loadValue, removeValue, saveValue } from '../../../storage/web-storage.js';
import { currentWorkspace } from '../../../workspace/current.js';
import { documentFor } from '../../../workspace/documents.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { terrainFile } from '../course-file.js';

/** An example is open, and this is the way back. It lasts for its tab. This is a stored format. */
interface Detour {
  version: 1;
  documentId: string;
  cause: Cause;
  from: HistoryEntry;
  fromName: string;
}

const KEY = 'check-detour';

/** JSON has no typed arrays and no infinity. */
const REVIVERS: Record<string, (stored: never) => unknown> = {
  heights: (cells) => Float64Array.from(Object.values(cells)),
  sourceCells: (cells) => Int32Array.from(Object.values(cells)),
  water: (cells) => Uint8Array.from(Object.values(cells)),
  mistaken: Number,
};

export const useDetour = create<{ detour?: Detour }>(() => ({
  detour: loadValue<Detour>('tab', KEY, 1, (key, value) => REVIVERS[key]?.(value as never) ?? value),
}));

function setDetour(detour: Detour | undefined): void {
  useDetour.setState({ detour });
  if (detour) saveValue('tab', KEY, detour, (key, value) => (key === 'mistaken' ? String(value) : value));
  else removeValue('tab', KEY);
}

export const exampleFile = ({ id, example }: Cause): File => terrainFile(id, example!.scene);

/** Opens a cause's example with its inputs. From one example to the next, the way back stays the student's own. */
export async function openExample({ state }: Workspace, cause: Cause): Promise<void> {
  const blob = exampleFile(cause);
  const { name } = blob;
  const key = fingerprint(new Uint8Array(await blob.arrayBuffer()));
  const document = documentFor({ kind: 'file', key, name }, name);
  const { detour } = useDetour.getState();
  const { from, fromName } =
    detour && detour.documentId === state.document.id
      ? detour
      : { from: currentEntry(), fromName: state.document.name };
  const { inputs, scene } = cause.example!;
  await openDocument(document, { blob, inputs: { ...inputs, sourceRule: scene.sourceRule }, staysInView: true });
  if (currentWorkspace()?.state.document.id === document.id)
    setDetour({ version: 1, documentId: document.id, cause, from, fromName });
}

export async function leaveExample(): Promise<void> {
  const { from, fromName } = useDetour.getState().detour!;
  const arrival = await reopen(from);
  if (arrival === 'done') setDetour(undefined);
  if (arrival === 'failed' && !useNotices.getState().alert) showAlert(`${fromName} was removed. Open the file again.`);
}
