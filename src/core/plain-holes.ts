import type { HoleGrid } from './hole-grid.js';
import { searchBy, type LeaveEvent, type Spread } from './plain-spread.js';
import type { Regions } from './regions.js';

/** `hole` is the number that the cell is given, if it is given one. */
export type HolesEvent =
  | { kind: 'scan'; cell: number; hole?: number }
  | LeaveEvent
  | { kind: 'look'; from: number; cell: number; hole?: number };

/** Scans by rows, and floods from each space that has no number yet. The fast labelling is tested against it. */
export function plainHoles(grid: HoleGrid, observe?: (event: HolesEvent) => void, spread: Spread = 'queue'): Regions {
  const { isSpace } = grid;
  const holeByCell = new Int32Array(isSpace.length);
  const needsNumber = (cell: number): boolean => isSpace[cell] !== 0 && holeByCell[cell] === 0;
  let count = 0;

  function enter(from: number, cell: number): boolean {
    const joins = needsNumber(cell);
    if (joins) holeByCell[cell] = count;
    observe?.({ kind: 'look', from, cell, hole: joins ? count : undefined });
    return joins;
  }

  for (let start = 0; start < isSpace.length; start++) {
    if (!needsNumber(start)) {
      observe?.({ kind: 'scan', cell: start });
      continue;
    }
    holeByCell[start] = ++count;
    observe?.({ kind: 'scan', cell: start, hole: count });
    searchBy(spread, { size: grid, starts: [start], enter, observe });
  }
  return { count, regionByCell: holeByCell };
}
