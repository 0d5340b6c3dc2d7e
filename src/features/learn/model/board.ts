import type { GridSize } from '../../../core/grid.js';
import type { HoleGrid } from '../../../core/hole-grid.js';
import { plainFlood } from '../../../core/plain-flood.js';
import type { Scene } from '../../../core/terrain.js';

export const MAX_SIDE = 64;

export const fitsWhole = ({ rows, cols }: GridSize): boolean => rows <= MAX_SIDE && cols <= MAX_SIDE;

/** The small grid that all three algorithms run on. It is never changed in place. */
export interface Board extends Scene {
  title: string;
  /** What was done to make it fit, if anything was. */
  note?: string;
  water: number;
  /** Drawn in two colours: every height is LOW or HIGH, and the water is at LOW. */
  isPlain: boolean;
}

export const LOW = 0;
export const HIGH = 1;

/** With a source on the first low cell, so that a flood has somewhere to start. */
export function plainBoard(title: string, { rows, cols }: GridSize, isHigh: (cell: number) => boolean): Board {
  const heights = new Float64Array(rows * cols).map((_, cell) => (isHigh(cell) ? HIGH : LOW));
  const sourceCells = Int32Array.of(Math.max(heights.indexOf(LOW), 0));
  return { title, rows, cols, heights, sourceCells, sourceRule: 'always', water: LOW, isPlain: true };
}

/** `#` is land, and `*` the source. */
export function drawnBoard(title: string, ...lines: string[]): Board {
  const cells = lines.join('');
  const board = plainBoard(title, { rows: lines.length, cols: lines[0].length }, (cell) => cells[cell] === '#');
  return cells.includes('*') ? { ...board, sourceCells: Int32Array.of(cells.indexOf('*')) } : board;
}

/** A terrain's land is what its flood leaves dry. A plain grid's is what was drawn, so a lake needs no source. */
export function landOf(board: Board): Uint8Array {
  const { heights } = board;
  if (board.isPlain) return Uint8Array.from(heights, (height) => Number(height === HIGH));
  return plainFlood(board, board.water).map((flooded, cell) => Number(!flooded && !Number.isNaN(heights[cell])));
}

export function holeGridOf({ rows, cols, heights, water }: Board): HoleGrid {
  return { rows, cols, isSpace: Uint8Array.from(heights, (height) => Number(height <= water)) };
}
