import type { FloodEvent } from '../../../core/plain-flood.js';
import type { LeaveEvent, Spread } from '../../../core/plain-spread.js';
import { countOf, metres } from '../../../formats/numbers.js';
import type { Board } from './board.js';
import type { SpreadState } from './spread-record.js';
import { ending, narrateLeaving } from './spread-script.js';
import type { Narration, Step } from './trace.js';
import { BOUNDS_TEST, placeOf, sideOf, WORDS_BY_SPREAD } from './words.js';

const sides = (otherwise: string): Record<string, string> => ({
  each: '  for (r, c) north, east, south and west:',
  bounds: `    ${BOUNDS_TEST}`,
  already: '    if flooded already, skip it',
  'stays dry': '    if above the water, skip it',
  floods: `    otherwise flood it, and ${otherwise}`,
});

export function floodPseudocode({ sourceRule }: Board, spread: Spread): Record<string, string> {
  const { end, verb } = WORDS_BY_SPREAD[spread];
  const source = sourceRule === 'always' ? 'each source' : 'each source not above the water';
  const done = 'every other cell stays dry';
  if (spread === 'recursion') {
    return {
      start: `for ${source}:`,
      source: '  if still dry, flood it and call fill on it',
      done,
      fill: 'fill(cell):',
      ...sides('call fill on it'),
      return: '  return',
    };
  }
  return {
    start: `start with an empty ${spread}`,
    source: `flood and ${verb} ${source}`,
    while: `while the ${spread} is not empty:`,
    take: `  take the cell at the ${end}`,
    ...sides(`${verb} it`),
    done,
  };
}

function fateOf(board: Board, { kind, cell, outcome }: Exclude<FloodEvent, LeaveEvent>, spread: Spread): string {
  const ground = board.heights[cell];
  const { joins } = WORDS_BY_SPREAD[spread];
  if (outcome === 'already') return 'is flooded already, so skip it';
  if (Number.isNaN(ground)) {
    return outcome === 'floods' ? `has no data, which counts as sea, so it ${joins}` : 'has no data, so skip it';
  }
  // Recursion can meet a high source before its turn comes.
  const isSpared = outcome === 'stays dry' && board.sourceRule === 'always' && board.sourceCells.includes(cell);
  const staysDry = isSpared ? 'stays dry for now' : 'stays dry';
  if (board.isPlain) {
    if (kind === 'source') return `floods, and ${joins}`;
    return outcome === 'floods' ? `is water, so it floods and ${joins}` : `is land, so it ${staysDry}`;
  }
  if (kind === 'source' && board.sourceRule === 'always') {
    return `floods whatever its height (${metres(ground)}), and ${joins}`;
  }
  return outcome === 'floods'
    ? `floods and ${joins}, as ${metres(ground)} ≤ ${metres(board.water)}`
    : `${staysDry}, as ${metres(ground)} > ${metres(board.water)}`;
}

export function narrateFlood(board: Board, step: Step<FloodEvent>, state: SpreadState): Narration {
  const { spread } = state;
  switch (step.kind) {
    case 'start': {
      const sources = board.sourceCells.length;
      const from = sources > 0 ? `will spread from ${countOf(sources, 'source')}` : 'has no source: Draw can add one';
      const subject = board.isPlain ? 'The flood' : `The water is at ${metres(board.water)}, and`;
      return { line: 'start', sentence: `${subject} ${from}.` };
    }
    case 'source': {
      const told = `The source ${placeOf(board, step.cell)} ${fateOf(board, step, spread)}`;
      return { line: 'source', cell: step.cell, ...ending(board, step.cell, state, told) };
    }
    case 'take':
    case 'return':
      return narrateLeaving(board, step, state);
    case 'look': {
      const told = `${sideOf(board, step.from, step.cell)} ${fateOf(board, step, spread)}`;
      return { line: step.outcome, cell: step.from, neighbor: step.cell, ...ending(board, step.cell, state, told) };
    }
    case 'done': {
      const dry = board.heights.filter((ground, cell) => !state.orderByCell[cell] && !Number.isNaN(ground));
      const low = dry.filter((ground) => ground <= board.water).length;
      const unreached = low > 0 ? `, ${low} of them low but out of the water’s reach` : '';
      const over = spread === 'recursion' ? 'Every call has returned' : `The ${spread} is empty`;
      return {
        line: 'done',
        sentence: `${over}, with ${countOf(state.markedSoFar, 'cell')} flooded and ${countOf(dry.length, 'cell')} dry${unreached}.`,
      };
    }
  }
}
