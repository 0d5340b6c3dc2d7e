import type { Route } from '../../address/routes.js';
import type { HoleGrid } from '../../core/hole-grid.js';
import { Refusal } from '../../core/refusal.js';
import { parseHoleGrid } from '../../formats/holes/grid.js';
import { unpackText } from '../../formats/link/packing.js';
import type { NamedGrid } from '../../page/hand-offs.js';
import { drawing, EXAMPLE, packGrid } from './drawing.js';

function unpackGrid(packed: string): HoleGrid {
  try {
    return parseHoleGrid(unpackText(packed));
  } catch {
    throw new Refusal('This link is damaged: its grid cannot be read. Ask for it again, and copy all of it.');
  }
}

/** `grid` is missing if it is too large. `_own` says that the user's own grid was shown, so the latest should be again. */
export const route: Route = {
  subscribe: (listener) => drawing.store.subscribe((state, old) => state.sheet !== old.sheet && listener()),

  fields() {
    const { sheet, isGuest } = drawing.state;
    const grid = packGrid(sheet.grid);
    return { ...(grid && { grid, _title: sheet.title }), ...(!isGuest && { _own: '1' }) };
  },

  show({ grid: packed, _title: title = 'Grid from a link', _own }) {
    const { own, sheet: shown } = drawing.state;
    if (packed === undefined) return drawing.show(undefined);
    const grid = unpackGrid(packed);
    const isSameAs = (other: NamedGrid): boolean => packGrid(other.grid) === packGrid(grid);
    if ((_own === '1' && own) || isSameAs(own ?? EXAMPLE)) drawing.show(undefined);
    else if (!isSameAs(shown)) drawing.show({ title, grid });
  },
};
