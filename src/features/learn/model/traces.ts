import type { Spread } from '../../../core/plain-spread.js';
import type { Joining } from '../../../core/union-find.js';
import { formatCount } from '../../../formats/numbers.js';
import type { Board } from './board.js';
import { traceFlood, type FloodState } from './flood-trace.js';
import { traceHoles, type HolesState } from './holes-trace.js';
import { traceIslands, type IslandsState } from './islands-trace.js';
import type { Algorithm, Trace } from './trace.js';
import { courseVariantOf, nameOfVariants, type Variant } from './variants.js';
import { NAME_BY_ALGORITHM } from './words.js';

export type AnyTrace = Trace<FloodState | IslandsState | HolesState>;
export type Frame = ReturnType<AnyTrace['frameAt']>;

/** One algorithm on one grid. With two variants, they are compared. */
export interface Lesson {
  algorithm: Algorithm;
  variants: Variant[];
  board: Board;
}

export function lessonName({ algorithm, variants, board }: Lesson): string {
  const isUsual = variants.join() === courseVariantOf(algorithm);
  return `${NAME_BY_ALGORITHM[algorithm]}${isUsual ? '' : ` (${nameOfVariants(variants)})`}: ${board.title}`;
}

/** The variant must be one of the algorithm's. */
export function trace(algorithm: Algorithm, variant: Variant, board: Board): AnyTrace {
  if (algorithm === 'islands') return traceIslands(board, variant as Joining);
  return (algorithm === 'flood' ? traceFlood : traceHoles)(board, variant as Spread);
}

let latest: (Lesson & { traces: AnyTrace[] }) | undefined;

/** One for each variant, all of one length. Only the latest are kept: the undo history would hold megabytes a board. */
export function tracesOf({ algorithm, variants, board }: Lesson): AnyTrace[] {
  if (latest?.algorithm !== algorithm || latest.board !== board || latest.variants.join() !== variants.join()) {
    latest = { algorithm, variants, board, traces: variants.map((variant) => trace(algorithm, variant, board)) };
  }
  return latest.traces;
}

/** The first, which the jumps and the questions go by. */
export const traceOf = (lesson: Lesson): AnyTrace => tracesOf(lesson)[0];

/** The answer so far. */
export function tallyOf(frame: Frame): string {
  if (frame.algorithm === 'flood') return `Flooded: ${formatCount(frame.markedSoFar)}`;
  if (frame.algorithm === 'holes') return `Holes: ${formatCount(frame.count)}`;
  return frame.roots.length > 0 ? `Roots counted: ${formatCount(frame.roots.length)}` : '';
}
