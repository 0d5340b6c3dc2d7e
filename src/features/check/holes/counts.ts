import { create, useStore } from 'zustand';
import type { HoleExample } from '../../../check/typed/compare-holes.js';
import type { Cause } from '../../../check/typed/compare.js';
import type { HoleGrid } from '../../../core/hole-grid.js';
import { fingerprint } from '../../../formats/fingerprint.js';
import type { HolesServices } from '../../../page/hand-offs.js';
import { Records } from '../../../storage/records.js';

export interface Count {
  /** A number, or all that the program printed. */
  text: string;
  /** It is still being typed: it is kept, but not marked. */
  isDraft?: boolean;
}

const PREFIX = 'check-holes:';
const NONE: Count = { text: '' };

/** What was given while each grid was open. This is a stored format. */
export const counts = new Records<Count & { version: 1 }, Count>({
  prefix: PREFIX,
  version: 1,
  apply: (_, count) => (count.text ? { version: 1, ...count } : undefined),
  describe: () => 'your count of holes',
});

/** The same for grids with the same cells. */
export const idOfGrid = ({ cols, isSpace }: HoleGrid): string => `${cols},${fingerprint(isSpace)}`;

export const setCount = (gridId: string, count: Count): void => counts.change(PREFIX + gridId, count);

export const useCount = (gridId: string): Count =>
  useStore(counts.store, ({ stateByKey }) => stateByKey[PREFIX + gridId] ?? NONE);

/** An example is open, and this is the way back. */
interface Detour {
  grid: HoleGrid;
  cause: Cause<HoleExample>;
  from: { title: string; goBack: () => void };
}

export const useHoleDetour = create<{ detour?: Detour }>(() => ({}));

export function openHoleExample(holes: HolesServices, cause: Cause<HoleExample>): void {
  const { title, grid } = holes.store.getState();
  const { detour } = useHoleDetour.getState();
  const shown = { ...cause.example!.grid };
  const goBack = holes.showExample({ title: `Example: ${cause.id}`, grid: shown });
  useHoleDetour.setState({
    detour: { grid: shown, cause, from: detour?.grid === grid ? detour.from : { title, goBack } },
  });
}

export function leaveHoleExample(): void {
  useHoleDetour.getState().detour!.from.goBack();
  useHoleDetour.setState({ detour: undefined });
}
