import type { GridLocation, GridSize } from './grid.js';

/** What part of a map is in view, whatever the window: its centre as fractions of the map, and 1 for the whole map. */
export interface Framing {
  x: number;
  y: number;
  zoom: number;
  /** The width over the height of the window that it was framed in. A window of another shape then shows no less. */
  aspect?: number;
}

export const WHOLE_MAP: Framing = { x: 0.5, y: 0.5, zoom: 1 };

/** Whether a user has chosen it. Until then, a coast may fill its window instead of fitting it. */
export const isChosen = ({ zoom, aspect }: Framing): boolean => zoom > 1 || aspect !== undefined;

/** The part of a framing that puts a cell in the middle of the view. */
export function centredOn({ rows, cols }: GridSize, { row, col }: GridLocation): Pick<Framing, 'x' | 'y'> {
  return { x: (col + 0.5) / cols, y: (row + 0.5) / rows };
}

/** Centred on a cell, and near enough to show so many cells along the map's longer side. */
export function closeUpOf(size: GridSize, cell: GridLocation, cellsAcross: number): Framing {
  return { ...centredOn(size, cell), zoom: Math.max(Math.max(size.rows, size.cols) / cellsAcross, 1) };
}
