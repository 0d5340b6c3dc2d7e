import { plainHoles, type HolesEvent } from '../../../core/plain-holes.js';
import type { Spread } from '../../../core/plain-spread.js';
import { holeGridOf, type Board } from './board.js';
import { holesPseudocode, narrateHoles } from './holes-script.js';
import { spreadRecord, type SpreadState } from './spread-record.js';
import { record, type Trace } from './trace.js';

export interface HolesState extends SpreadState {
  algorithm: 'holes';
  isSpace: Uint8Array;
  holeByCell: Int32Array;
  count: number;
  /** The last cell that the scan has come to, or -1. */
  scanned: number;
}

export function traceHoles(board: Board, spread: Spread = 'queue'): Trace<HolesState> {
  const grid = holeGridOf(board);
  let holeAtEndByCell: Int32Array;
  const steps = record<HolesEvent>((observe) => (holeAtEndByCell = plainHoles(grid, observe, spread).regionByCell));
  const { marks, stateAt, questionAbout } = spreadRecord(board, spread, steps);
  const newHoles = marks.filter((at) => steps[at].kind === 'scan');
  let latest = -1;
  const scannedByStep = steps.map((step) => (step.kind === 'scan' ? (latest = step.cell) : latest));

  return {
    lastStep: steps.length - 1,
    frameAt(at) {
      const spreading = stateAt(at);
      const state: HolesState = {
        algorithm: 'holes',
        ...spreading,
        isSpace: grid.isSpace,
        holeByCell: spreading.orderByCell.map((order, cell) => order && holeAtEndByCell[cell]),
        count: newHoles.findLastIndex((step) => step <= at) + 1,
        scanned: scannedByStep[at],
      };
      return { ...state, ...narrateHoles(board, steps[at], state) };
    },
    events: newHoles,
    questions: marks.map((_, nth) => questionAbout(nth, 'Which cell gets a number next?')),
    pseudocode: holesPseudocode(spread),
    work: stateAt(steps.length - 1).work,
  };
}
