import type { Joining } from '../../../core/union-find.js';
import { countOf } from '../../../formats/numbers.js';
import type { Board } from './board.js';
import type { IslandsState, IslandsStep } from './islands-trace.js';
import type { Narration } from './trace.js';
import { BOUNDS_TEST, edgeClause, list, placeOf } from './words.js';

export function islandsPseudocode(joining: Joining): Record<string, string> {
  return {
    start: 'make each cell a tree of its own',
    visit: 'for each land cell a, row by row:',
    each: '  for each b = (r, c) of the 8 around it:',
    bounds: `    ${BOUNDS_TEST}`,
    finds: '    if b is land, find the roots of a and b',
    ...(joining === 'compressed' && { shortcut: '      point each cell on the way at its root' }),
    same: '      if they are the same, do nothing',
    ...(joining === 'plain'
      ? { hang: '      otherwise hang a’s root under b’s' }
      : { smaller: '      hang the smaller tree under the larger', tie: '      or on a tie, b’s root under a’s' }),
    count: 'collect the root of each land cell',
    done: 'each different root is an island',
  };
}

const MOST_ROOTS_NAMED = 8;

function conclusion(roots: number[]): string {
  if (roots.length === 0) return 'There is no land, so there are no roots and no islands.';
  if (roots.length === 1) return `The only root is ${roots[0]}, so there is 1 island.`;
  const islands = `so there are ${countOf(roots.length, 'island')}.`;
  if (roots.length > MOST_ROOTS_NAMED) return `The land has ${countOf(roots.length, 'different root')}, ${islands}`;
  return `The roots are ${list.format(roots.map(String))}, ${islands}`;
}

/** What a step's finds did to the paths that they took. */
function shortcutClause({ hung }: IslandsState): string {
  if (hung.length === 0) return '';
  return `; ${hung.length > 1 ? `${hung.length} cells now point` : `cell ${hung[0]} now points`} straight at the root`;
}

function narrateFinds({ a, b, rootA, rootB, hops }: IslandsStep & { kind: 'finds' }, state: IslandsState): Narration {
  const { sizeByCell, joining, hung } = state;
  const told = (found: string): string => `In union(${a}, ${b}), ${found}${shortcutClause(state)}.`;
  const line = hung.length > 0 ? 'shortcut' : rootA === rootB ? 'same' : 'finds';
  const where = { line, cell: a, neighbor: b };
  if (rootA === rootB) {
    return {
      ...where,
      sentence: told(`both finds lead to root ${rootA}, in ${countOf(hops, 'hop')}, so nothing is joined`),
    };
  }
  const guardedSentence = told(`find(${a}) gives root ${rootA} and find(${b}) gives root ${rootB}`);
  const sized = `find(${a}) gives root ${rootA}, of size ${sizeByCell[rootA]}, and find(${b}) gives root ${rootB}, of size ${sizeByCell[rootB]}`;
  return { ...where, sentence: joining === 'plain' ? guardedSentence : told(sized), guardedSentence };
}

function narrateLink({ a, b, winner, loser, size }: IslandsStep & { kind: 'link' }, state: IslandsState): Narration {
  const where = { cell: a, neighbor: b };
  if (state.joining === 'plain') {
    return {
      ...where,
      line: 'hang',
      sentence: `Root ${loser} hangs under the neighbour’s root ${winner}, whatever their sizes.`,
    };
  }
  const [small, large] = [state.sizeByCell[loser], size - state.sizeByCell[loser]];
  const reason =
    small === large
      ? `The sizes tie at ${small}, so the neighbour’s root ${loser}`
      : `Size ${small} is less than ${large}, so root ${loser}`;
  const sentence = `${reason} hangs under root ${winner}, whose size is now ${size}.`;
  return { ...where, line: small === large ? 'tie' : 'smaller', sentence };
}

export function narrateIslands(board: Board, step: IslandsStep, state: IslandsState): Narration {
  switch (step.kind) {
    case 'start':
      return {
        line: 'start',
        sentence: state.isLand.includes(1)
          ? `Each cell starts as its own parent, and its number is row × ${board.cols} + column.`
          : 'This grid has no land yet: Draw can add some.',
      };
    case 'visit': {
      const { cell, landNeighbors } = step;
      const neighbors = landNeighbors > 0 ? countOf(landNeighbors, 'land neighbour') : 'no land neighbours';
      const edge = edgeClause(board, cell);
      const sentence = `Visit cell ${cell} at ${placeOf(board, cell)}, which has ${neighbors}${edge}.`;
      return { line: 'visit', cell, sentence, isAtEdge: edge !== '' };
    }
    case 'finds':
      return narrateFinds(step, state);
    case 'link':
      return narrateLink(step, state);
    case 'count': {
      const { cell, root, hops, isNew } = step;
      const news = isNew ? `which is new: island ${state.roots.length}` : 'which is counted already';
      const sentence = `find(${cell}) takes ${countOf(hops, 'hop')} to root ${root}, ${news}${shortcutClause(state)}.`;
      return { line: 'count', cell, sentence };
    }
    case 'done':
      return { line: 'done', sentence: conclusion(state.roots) };
  }
}
