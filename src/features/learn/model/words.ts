import { locationOf, type GridLocation, type GridSize } from '../../../core/grid.js';
import type { Spread } from '../../../core/plain-spread.js';
import type { Algorithm } from './trace.js';

export const NAME_BY_ALGORITHM: Record<Algorithm, string> = {
  flood: 'Flood fill',
  islands: 'Union-find',
  holes: 'Holes',
};

export const list = new Intl.ListFormat('en-GB');

/** The row and then the column, as in the student's code. It never breaks across lines. */
export const rowAndColumn = ({ row, col }: GridLocation): string => `(${row},\u00a0${col})`;

export const placeOf = (size: GridSize, cell: number): string => rowAndColumn(locationOf(size, cell));

/** "To the north, (3, 4)", for a cell that shares a side with `from`. */
export function sideOf(size: GridSize, from: number, cell: number): string {
  const isVertical = Math.abs(cell - from) === size.cols;
  const side = isVertical ? (cell < from ? 'north' : 'south') : cell < from ? 'west' : 'east';
  return `To the ${side}, ${placeOf(size, cell)}`;
}

/** "; its north and west are off the grid", or nothing for a cell that is not at the edge. */
export function edgeClause(size: GridSize, cell: number): string {
  const { row, col } = locationOf(size, cell);
  const isOff = { north: row === 0, east: col === size.cols - 1, south: row === size.rows - 1, west: col === 0 };
  const sides = Object.entries(isOff).flatMap(([side, off]) => (off ? side : []));
  return sides.length === 0 ? '' : `; its ${list.format(sides)} ${sides.length > 1 ? 'are' : 'is'} off the grid`;
}

export const BOUNDS_TEST = 'skip unless 0 ≤ r < rows and 0 ≤ c < cols';

/** What holds the cells, as a heading; where one is taken from; and what a new one does. */
export const WORDS_BY_SPREAD: Record<Spread, { holder: string; end: 'front' | 'top'; verb: string; joins: string }> = {
  queue: { holder: 'Queue', end: 'front', verb: 'queue', joins: 'joins the queue' },
  stack: { holder: 'Stack', end: 'top', verb: 'push', joins: 'goes on the stack' },
  recursion: { holder: 'Call stack', end: 'top', verb: 'call', joins: 'gets a call of its own' },
};
