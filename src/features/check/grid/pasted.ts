import { create, useStore } from 'zustand';
import { looksLikeFloodGrid } from '../../../formats/flood-grid.js';
import { decodeText } from '../../../formats/text/decode.js';
import { printable } from '../../../formats/text/places.js';
import { Records } from '../../../storage/records.js';
import { LONGEST_SHOWN } from '../../../ui/verdict/CodeField.js';
import { currentWorkspace } from '../../../workspace/current.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { showWay } from '../state.js';

export interface PastedGrid {
  /** A byte for each cell, packed. */
  packed: string;
  /** The water height that it was given for. */
  height: number;
}

const PREFIX = 'check-grid:';
const JUDGED_BYTES = 4096;

/** The latest grid for each terrain. This is a stored format. */
export const pastedGrids = new Records<PastedGrid & { version: 1 }, PastedGrid>({
  prefix: PREFIX,
  version: 1,
  apply: (_, grid) => ({ version: 1, ...grid }),
  describe: () => 'your pasted flood',
});

export const usePastedGrid = (documentId: string): PastedGrid | undefined =>
  useStore(pastedGrids.store, ({ stateByKey }) => stateByKey[PREFIX + documentId]);

export const keepGrid = ({ state }: Workspace, grid: PastedGrid): void =>
  pastedGrids.change(PREFIX + state.document.id, grid);

/** A grid as a program printed it. It waits until a terrain that it fits is open, or until the next one comes. */
export interface Printed {
  blob: Blob;
  /** Of its file. */
  name?: string;
}

/** What is in the field, and the grid that has not been taken yet. */
export const useGridEntry = create<{ text: string; printed?: Printed }>(() => ({ text: '' }));

export const clearEntry = (): void => useGridEntry.setState({ text: '', printed: undefined });

export const offerText = (text: string): void =>
  useGridEntry.setState({ text: text.length <= LONGEST_SHOWN ? text : '', printed: { blob: new Blob([text]) } });

export const offerFile = (file: File): void =>
  useGridEntry.setState({ text: '', printed: { blob: file, name: printable(file.name) } });

/** Keeps a grid that fits the terrain. Otherwise it says why not. */
export async function takeGrid(
  { workspace, printed: { blob, name } }: { workspace: Workspace; printed: Printed },
  signal: AbortSignal,
): Promise<string | undefined> {
  const { height } = workspace.state;
  const { packed, fault } = (await workspace.ask((engine) => engine.packFlood(blob))) ?? {};
  if (packed && !signal.aborted) {
    keepGrid(workspace, { packed, height });
    clearEntry();
  }
  return fault && name ? `${name}: ${fault}` : fault;
}

/** Says whether the file was for Check. */
export async function takeGridFile(file: File): Promise<boolean> {
  if (!currentWorkspace() || /\.terrain$/i.test(file.name)) return false;
  if (!looksLikeFloodGrid(decodeText(new Uint8Array(await file.slice(0, JUDGED_BYTES).arrayBuffer())))) return false;
  showWay('grid');
  offerFile(file);
  return true;
}

/** A paste outside any field. */
export function takePastedGrid(text: string): void {
  if (!looksLikeFloodGrid(text.slice(0, JUDGED_BYTES))) return;
  showWay('grid');
  offerText(text);
}
