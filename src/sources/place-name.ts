import type { PlaceOrigin } from '../formats/link/share-link.js';
import { formatCount } from '../formats/numbers.js';
import { metresPerCell } from '../geo/place-window.js';
import { hasTilesAt } from '../geo/window-cells.js';

/** "Amsterdam (30 km wide)" */
export function nameOfPlace({ town, window }: PlaceOrigin): string {
  // There the width through the centre is a small part of the map's.
  if (!hasTilesAt(window.latitude)) return `${town} (polar region)`;
  const kilometres = (window.cols * metresPerCell(window)) / 1000;
  return `${town} (${formatCount(Number(kilometres.toPrecision(2)))} km wide)`;
}
