import type { Origin } from '../formats/link/share-link.js';
import { formatCount } from '../formats/numbers.js';
import { metresPerCell } from '../geo/place-window.js';
import { hasTilesAt } from '../geo/window-cells.js';
import { galleryEntryOf } from './gallery.js';

export function nameOf(origin: Origin): string {
  if (origin.kind === 'file') return origin.name;
  if (origin.kind === 'gallery') return galleryEntryOf(origin)?.name ?? origin.id;
  if (origin.kind === 'blank') return `Drawing, ${origin.rows} × ${origin.cols}`;
  if (origin.kind === 'random') return `Random “${origin.seed}”, ${origin.rows} × ${origin.cols}`;
  const { town, window } = origin;
  // There the width through the centre is a small part of the map's.
  if (!hasTilesAt(window.latitude)) return `${town} (polar region)`;
  const kilometres = (window.cols * metresPerCell(window)) / 1000;
  return `${town} (${formatCount(Number(kilometres.toPrecision(2)))} km wide)`;
}
