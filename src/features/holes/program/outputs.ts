import { useStore } from 'zustand';
import type { HoleGrid } from '../../../core/hole-grid.js';
import { fingerprint } from '../../../formats/fingerprint.js';
import { Records } from '../../../storage/records.js';

export interface Output {
  /** A count, or all that the program printed. */
  text: string;
  /** It is still being typed: it is kept, but not marked. */
  isDraft?: boolean;
}

const PREFIX = 'check-holes:';
const NONE: Output = { text: '' };

/** What was given while each grid was open. This is a stored format. */
export const outputs = new Records<Output & { version: 1 }, Output>({
  prefix: PREFIX,
  version: 1,
  apply: (_, output) => (output.text ? { version: 1, ...output } : undefined),
  describe: () => 'your program’s output',
});

/** The same for grids with the same cells. */
export const idOfGrid = ({ cols, isSpace }: HoleGrid): string => `${cols},${fingerprint(isSpace)}`;

export const setOutput = (gridId: string, output: Output): void => outputs.change(PREFIX + gridId, output);

export const useOutput = (gridId: string): Output =>
  useStore(outputs.store, ({ stateByKey }) => stateByKey[PREFIX + gridId] ?? NONE);
