import { plainIslandRoots, type IslandsEvent } from '../../../core/plain-islands.js';
import { shapeOfForest } from '../../../core/plain-work.js';
import type { Joining } from '../../../core/union-find.js';
import { pathToRoot, type ForestState } from '../../../map/steps/forest.js';
import { landOf, type Board } from './board.js';
import { shuffled } from './choices.js';
import { islandsPseudocode, narrateIslands } from './islands-script.js';
import { record, type Question, type Step, type Trace, type Work } from './trace.js';

export interface IslandsState extends ForestState {
  algorithm: 'islands';
  joining: Joining;
  /** The roots that the count has met. */
  roots: number[];
}

/** A shortcut is part of the step whose find made it, so all three kinds of union take the same steps. */
export type IslandsStep = Step<Exclude<IslandsEvent, { kind: 'shortcut' }>>;

function cellsFound(step: IslandsStep): number[] {
  if (step.kind === 'finds' || step.kind === 'link') return [step.a, step.b];
  return step.kind === 'count' ? [step.cell] : [];
}

export function traceIslands(board: Board, joining: Joining = 'weighted'): Trace<IslandsState> {
  const isLand = landOf(board);
  const steps: IslandsStep[] = [];
  const moves: { at: number; cell: number; parent: number }[] = [];
  const counted: { at: number; root: number }[] = [];
  const totalsByStep: { hops: number; visited: number }[] = [];
  let [hops, visited] = [0, -1];
  const isLandAt = (cell: number): boolean => isLand[cell] === 1;
  for (const event of record<IslandsEvent>((observe) => plainIslandRoots(board, isLandAt, observe, joining))) {
    const at = steps.length;
    if (event.kind === 'shortcut') {
      moves.push({ at, cell: event.cell, parent: event.root });
      continue;
    }
    if (event.kind === 'link') moves.push({ at, cell: event.loser, parent: event.winner });
    if (event.kind === 'count' && event.isNew) counted.push({ at, root: event.root });
    if (event.kind === 'visit') visited = event.cell;
    if ('hops' in event) hops += event.hops;
    steps.push(event);
    totalsByStep.push({ hops, visited });
  }

  const parentAtStartByCell = new Int32Array(isLand.length).map((_, cell) => cell);
  function stateAt(last: number): IslandsState & { work: Work } {
    const parentByCell = parentAtStartByCell.slice();
    const hung: number[] = [];
    for (const { at, cell, parent } of moves) {
      if (at > last) break;
      parentByCell[cell] = parent;
      if (at === last) hung.push(cell);
    }
    const shape = shapeOfForest(parentByCell);
    const { hops, visited } = totalsByStep[last];
    const roots = counted.filter(({ at }) => at <= last).map(({ root }) => root);
    const paths = cellsFound(steps[last]).map((cell) => pathToRoot(parentByCell, cell));
    const work: Work = [hops, shape.tallest];
    return { algorithm: 'islands', joining, isLand, parentByCell, ...shape, visited, roots, paths, hung, work };
  }

  return {
    lastStep: steps.length - 1,
    frameAt(at) {
      const state = stateAt(at);
      return { ...state, ...narrateIslands(board, steps[at], state) };
    },
    events: steps.flatMap((step, at) => (step.kind === 'link' || (step.kind === 'count' && step.isNew) ? at : [])),
    questions: steps.flatMap((step, at): Question | [] => {
      if (step.kind !== 'link') return [];
      const choices = (): number[] => shuffled([step.winner, step.loser], at);
      return { from: at - 1, step: at, asks: 'root', text: 'Which root wins?', answer: step.winner, choices };
    }),
    pseudocode: islandsPseudocode(joining),
    work: stateAt(steps.length - 1).work,
  };
}
