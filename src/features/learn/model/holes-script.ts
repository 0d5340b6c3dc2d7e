import type { HolesEvent } from '../../../core/plain-holes.js';
import type { Spread } from '../../../core/plain-spread.js';
import { countOf, metres } from '../../../formats/numbers.js';
import type { Board } from './board.js';
import type { HolesState } from './holes-trace.js';
import { ending, narrateLeaving } from './spread-script.js';
import type { Narration, Step } from './trace.js';
import { BOUNDS_TEST, placeOf, sideOf, WORDS_BY_SPREAD } from './words.js';

export function holesPseudocode(spread: Spread): Record<string, string> {
  const { end, verb } = WORDS_BY_SPREAD[spread];
  const [indent, keep] = spread === 'recursion' ? ['  ', 'call fill on it'] : ['    ', `${verb} it`];
  const scan = {
    start: 'for each cell, row by row:',
    pass: '  if solid or numbered, move on',
    hole: `  give it the next number, and ${keep}`,
  };
  const sides = {
    each: `${indent}for (r, c) north, east, south and west:`,
    bounds: `${indent}  ${BOUNDS_TEST}`,
    skip: `${indent}  if solid or numbered, skip it`,
    joins: `${indent}  otherwise number it, and ${keep}`,
  };
  const done = 'the last number is the count of holes';
  if (spread === 'recursion') return { ...scan, done, fill: 'fill(cell):', ...sides, return: '  return' };
  return {
    ...scan,
    while: `  while the ${spread} is not empty:`,
    take: `    take the cell at the ${end}`,
    ...sides,
    done,
  };
}

export function narrateHoles(board: Board, step: Step<HolesEvent>, state: HolesState): Narration {
  const { isSpace, holeByCell, count, spread } = state;
  const whyNot = (cell: number): string => (isSpace[cell] ? `is in hole ${holeByCell[cell]} already` : 'is solid');
  switch (step.kind) {
    case 'start': {
      const spaces = board.isPlain ? '' : `, which here is a cell no higher than ${metres(board.water)}`;
      return { line: 'start', sentence: `The scan starts at the top left and looks for a space${spaces}.` };
    }
    case 'scan': {
      const { cell, hole } = step;
      const fate = hole
        ? `is a space with no number, so it starts hole ${hole}`
        : `${whyNot(cell)}, so the scan moves on`;
      return { line: hole ? 'hole' : 'pass', cell, ...ending(board, cell, state, `${placeOf(board, cell)} ${fate}`) };
    }
    case 'take':
    case 'return':
      return narrateLeaving(board, step, state);
    case 'look': {
      const { from, cell, hole } = step;
      const fate = hole
        ? `is a new space of hole ${hole}, so it ${WORDS_BY_SPREAD[spread].joins}`
        : `${whyNot(cell)}, so skip it`;
      const told = `${sideOf(board, from, cell)} ${fate}`;
      return { line: hole ? 'joins' : 'skip', cell: from, neighbor: cell, ...ending(board, cell, state, told) };
    }
    case 'done':
      return { line: 'done', sentence: `The scan is over, and it found ${countOf(count, 'hole')}.` };
  }
}
