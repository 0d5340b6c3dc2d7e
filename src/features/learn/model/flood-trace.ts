import { plainFlood, type FloodEvent } from '../../../core/plain-flood.js';
import type { Spread } from '../../../core/plain-spread.js';
import type { Board } from './board.js';
import { floodPseudocode, narrateFlood } from './flood-script.js';
import { spreadRecord, type SpreadState } from './spread-record.js';
import { record, type Trace } from './trace.js';

export interface FloodState extends SpreadState {
  algorithm: 'flood';
}

export function traceFlood(board: Board, spread: Spread = 'queue'): Trace<FloodState> {
  const steps = record<FloodEvent>((observe) => plainFlood(board, board.water, observe, spread));
  const { marks, stateAt, questionAbout } = spreadRecord(board, spread, steps);
  return {
    lastStep: steps.length - 1,
    frameAt(at) {
      const state = stateAt(at);
      return { algorithm: 'flood', ...state, ...narrateFlood(board, steps[at], state) };
    },
    events: marks,
    questions: marks.flatMap((at, nth) =>
      steps[at].kind === 'look' ? questionAbout(nth, 'Which cell floods next?') : [],
    ),
    pseudocode: floodPseudocode(board, spread),
    work: stateAt(steps.length - 1).work,
  };
}
