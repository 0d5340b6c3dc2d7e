import type { GridSize } from '../core/grid.js';
import type { PlacedGeography } from '../geo/geography.js';

/** One terrain of `public/terrains`, as `gallery.json` there lists it. Its files are `<id>.terrain` and `<id>.png`. */
export interface GalleryEntry extends GridSize {
  id: string;
  name: string;
  /** The Earth's heights are in `public/places`, in a form of their own. */
  kind: 'coast' | 'earth' | 'lesson';
  /** It shows the faults of its data, so only old links and edits lead to it. */
  isUnlisted?: boolean;
  /** One line on what to look for. */
  lookFor: string;
  startHeight: number;
  credit?: string;
  /** In degrees: the map's outer north-west corner, and the side of a cell. */
  degrees?: { west: number; north: number; cell: number };
}

export function geographyOf({ degrees }: Pick<GalleryEntry, 'degrees'>): PlacedGeography | undefined {
  if (!degrees) return undefined;
  const { west, north, cell } = degrees;
  return { unit: 'degrees', west, north, cellWidth: cell, cellHeight: cell };
}
