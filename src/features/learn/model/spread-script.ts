import type { GridSize } from '../../../core/grid.js';
import type { LeaveEvent } from '../../../core/plain-spread.js';
import type { SpreadState } from './spread-record.js';
import type { Narration } from './trace.js';
import { edgeClause, placeOf, WORDS_BY_SPREAD } from './words.js';

export function narrateLeaving(size: GridSize, { kind, cell }: LeaveEvent, { spread, held }: SpreadState): Narration {
  const place = placeOf(size, cell);
  if (kind === 'return') {
    const caller = held.length > 0 ? ` to ${placeOf(size, held.at(-1)!)}` : '';
    return { line: 'return', cell, sentence: `${place} has no more sides to try, so its call returns${caller}.` };
  }
  const edge = edgeClause(size, cell);
  const sentence = `Take ${place} from the ${WORDS_BY_SPREAD[spread].end} of the ${spread}${edge}.`;
  return { line: 'take', cell, sentence, isAtEdge: edge !== '' };
}

/** Ends a sentence about a cell. Recursion takes no cell from anywhere, so it tells of the edge as a call begins. */
export function ending(
  size: GridSize,
  cell: number,
  { spread, hasGrown }: SpreadState,
  start: string,
): Pick<Narration, 'sentence' | 'isAtEdge'> {
  const edge = spread === 'recursion' && hasGrown ? edgeClause(size, cell) : '';
  return { sentence: `${start}${edge}.`, isAtEdge: edge !== '' };
}
