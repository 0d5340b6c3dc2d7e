import { create } from 'zustand';
import { METRIC, US, type Units, type UnitSystem } from '../../formats/units.js';
import { loadValue, saveValue } from '../../storage/web-storage.js';

/** This is a stored format. */
interface StoredUnits {
  version: 1;
  system: UnitSystem;
}

const KEY = 'units';
const unitsOf = (system?: UnitSystem): Units => (system === 'us' ? US : METRIC);

/** The reader's own choice, so no link carries it. */
export const useUnits = create<Units>(() => unitsOf(loadValue<StoredUnits>('browser', KEY, 1)?.system));

export function chooseUnits(system: UnitSystem): void {
  saveValue('browser', KEY, { version: 1, system } as StoredUnits);
  useUnits.setState(unitsOf(system), true);
}
