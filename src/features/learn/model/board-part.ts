import { cellAt, edgeCells, isInside, locationOf, type GridLocation, type GridSize } from '../../../core/grid.js';
import type { HoleGrid } from '../../../core/hole-grid.js';
import { plainFlood } from '../../../core/plain-flood.js';
import type { Scene } from '../../../core/terrain.js';
import { countOf, metres } from '../../../formats/numbers.js';
import { fitsWhole, MAX_SIDE, plainBoard, type Board } from './board.js';
import { placeOf } from './words.js';

/** A rectangle of cells: its top left cell and its size. */
export type Block = GridLocation & GridSize;

export const wholeOf = ({ rows, cols }: GridSize): Block => ({ row: 0, col: 0, rows, cols });

/** As much of the view as fits, about a point that is counted from the view's corner. */
function partAbout(view: Block, centre: GridLocation): Block {
  const rows = Math.min(view.rows, MAX_SIDE);
  const cols = Math.min(view.cols, MAX_SIDE);
  const offset = (middle: number, length: number, room: number): number =>
    Math.min(Math.max(Math.round(middle - length / 2), 0), room - length);
  return {
    row: view.row + offset(centre.row, rows, view.rows),
    col: view.col + offset(centre.col, cols, view.cols),
    rows,
    cols,
  };
}

/** Sixteenths of the view, across and down from its middle, the nearest first. */
const SHIFTS = Array.from({ length: 17 * 17 }, (_, at) => [Math.floor(at / 17) - 8, (at % 17) - 8]).sort(
  (a, b) => Math.hypot(...a) - Math.hypot(...b),
);

/**
 * All of a small grid, or else as much of the view as fits: about the selected cell if that is in view. With none, it
 * is the part nearest the middle that has plenty of both water and land, as a lesson needs.
 */
export function partToTake(
  size: GridSize,
  view: Block,
  selected?: GridLocation,
  isWet?: (cell: number) => boolean,
): Block {
  if (fitsWhole(size)) return wholeOf(size);
  const inView = selected && { row: selected.row - view.row, col: selected.col - view.col };
  if (inView && isInside(view, inView)) return partAbout(view, inView);
  const parts = SHIFTS.map(([down, across]) =>
    partAbout(view, { row: view.rows * (0.5 + down / 16), col: view.cols * (0.5 + across / 16) }),
  );
  // In a view that fits whole, all those parts are the same.
  if (!isWet || fitsWhole(view)) return parts[0];
  const isCoast = (part: Block): boolean => {
    let wet = 0;
    for (let cell = 0; cell < part.rows * part.cols; cell++) if (isWet(cellInWhole(size, part, cell))) wet++;
    return Math.abs(wet / (part.rows * part.cols) - 0.5) <= 0.25;
  };
  return parts.find(isCoast) ?? parts[0];
}

function cellInWhole(whole: GridSize, part: Block, cell: number): number {
  const { row, col } = locationOf(part, cell);
  return cellAt(whole, { row: part.row + row, col: part.col + col });
}

function named(name: string, whole: GridSize, part: Block): Pick<Board, 'title' | 'note'> {
  if (part.rows === whole.rows && part.cols === whole.cols) return { title: name };
  return {
    title: `Part of ${name}`,
    note: `${countOf(part.rows, 'row')} and ${countOf(part.cols, 'column')}, where (0, 0) is row ${part.row}, column ${part.col} of the whole.`,
  };
}

export function boardFromHoles(name: string, grid: HoleGrid, part: Block): Board {
  const board = plainBoard(name, part, (cell) => !grid.isSpace[cellInWhole(grid, part, cell)]);
  return { ...board, ...named(name, grid, part) };
}

/** The part floods as it does in the whole: each body of water that comes in from outside gets a source at the edge. */
export function boardFromTerrain(
  name: string,
  scene: Scene,
  water: number,
  part: Block,
  isFlooded: (cellOfScene: number) => boolean,
): Board {
  const { rows, cols } = part;
  const { sourceRule } = scene;
  const noDataIsSea = scene.noDataIsSea === true;
  const heights = new Float64Array(rows * cols).map((_, cell) => scene.heights[cellInWhole(scene, part, cell)]);
  const sources = new Set<number>();
  for (const source of scene.sourceCells) {
    const { row, col } = locationOf(scene, source);
    const location = { row: row - part.row, col: col - part.col };
    if (isInside(part, location)) sources.add(cellAt(part, location));
  }
  // Which gaps reach the edge of the whole cannot be told from a part, so their sea is written into it.
  for (let cell = 0; cell < heights.length && scene.noDataIsSea === 'edge'; cell++) {
    if (!Number.isNaN(heights[cell]) || !isFlooded(cellInWhole(scene, part, cell))) continue;
    heights[cell] = water;
    sources.add(cell);
  }
  const soFar = (): Scene => ({ rows, cols, heights, sourceCells: Int32Array.from(sources), sourceRule, noDataIsSea });
  const lowestFirst = (cells: Iterable<number>): number[] =>
    [...cells].filter((cell) => !Number.isNaN(heights[cell])).sort((a, b) => heights[a] - heights[b]);

  const ownCount = sources.size;
  let flooded = plainFlood(soFar(), water);
  for (const cell of lowestFirst(edgeCells(part))) {
    if (flooded[cell] || !isFlooded(cellInWhole(scene, part, cell))) continue;
    sources.add(cell);
    flooded = plainFlood(soFar(), water);
  }

  const { title, note } = named(name, scene, part);
  const notes = [note];
  const [lowest] = lowestFirst(heights.keys());
  if (sources.size > ownCount) {
    notes.push(`Added ${countOf(sources.size - ownCount, 'source')} where water comes in at ${metres(water)}.`);
  } else if (note && sources.size === 0 && !flooded.includes(1) && lowest !== undefined) {
    sources.add(lowest);
    notes.push(
      `No water comes in at ${metres(water)}, so its lowest cell, ${placeOf(part, lowest)}, was made a source.`,
    );
  }
  return { ...soFar(), title, note: notes.join(' ').trim() || undefined, water, isPlain: false };
}
