import type { Ground } from '../core/terrain.js';
import type { Report } from './report/types.js';

/** What `check --watch` sends its page, as server-sent events from `WATCH_EVENTS`. The latest comes on connecting. */
export type WatchEvent =
  | { state: 'checking'; path: string }
  /** `verdicts` comes first, while lines and traces are still looked for. `done` follows. */
  | { state: 'verdicts' | 'done'; path: string; report: Report }
  /** The code could not be checked, as when the file has gone. */
  | { state: 'refused'; path: string; message: string };

/** Both take the `token` that the page's address has as `check.watch`. */
export const WATCH_EVENTS = 'watch/events';
export const WATCH_FLOOD = 'watch/flood';

/** The most cells that `WATCH_FLOOD` takes. */
export const MAX_WATCHED_CELLS = 16_000_000;

export interface FloodRequest extends Ground {
  sourceCells: ArrayLike<number>;
  height: number;
}

/** `flooded` has a 1 or a 0 for each cell. `failure` is a sentence. */
export type FloodReply = { flooded: string } | { failure: string };

/** The body to POST to `WATCH_FLOOD`: doubles, for the size, the water height, the heights and the source cells. */
export function writeFloodRequest({ rows, cols, height, heights, sourceCells }: FloodRequest): ArrayBuffer {
  const numbers = new Float64Array(3 + heights.length + sourceCells.length);
  numbers.set([rows, cols, height]);
  numbers.set(heights, 3);
  numbers.set(sourceCells, 3 + heights.length);
  return numbers.buffer;
}

/** Undefined if the body is no such request. */
export function readFloodRequest(body: ArrayBuffer): FloodRequest | undefined {
  if (body.byteLength % Float64Array.BYTES_PER_ELEMENT !== 0) return undefined;
  const numbers = new Float64Array(body);
  const [rows, cols, height] = numbers;
  const cells = rows * cols;
  const isSized = [rows, cols].every((side) => Number.isInteger(side) && side > 0) && 3 + cells <= numbers.length;
  if (!isSized || cells > MAX_WATCHED_CELLS || !Number.isFinite(height)) return undefined;
  const sourceCells = numbers.subarray(3 + cells);
  if (!sourceCells.every((cell) => Number.isInteger(cell) && cell >= 0 && cell < cells)) return undefined;
  return { rows, cols, height, heights: numbers.subarray(3, 3 + cells), sourceCells };
}
