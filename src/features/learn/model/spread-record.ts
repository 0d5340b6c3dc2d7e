import type { GridSize } from '../../../core/grid.js';
import type { Spread } from '../../../core/plain-spread.js';
import { marksCell, SpreadWork, type SpreadEvent } from '../../../core/plain-work.js';
import { cellChoices } from './choices.js';
import type { Question, Step, Work } from './trace.js';

/** What a flood and a count of holes both have at a step. To mark a cell is to flood it, or to number it. */
export interface SpreadState {
  spread: Spread;
  /** From 1, or 0 for a cell that is not marked yet. */
  orderByCell: Int32Array;
  markedSoFar: number;
  markedInAll: number;
  /** The cells in the queue, on the stack or in unfinished calls, the oldest first. */
  held: number[];
  /** This step added the newest. */
  hasGrown: boolean;
  work: Work;
}

interface SpreadRecord {
  /** The steps that mark a cell, in order. */
  marks: number[];
  stateAt: (step: number) => SpreadState;
  /** About the cell that is marked `nth`. */
  questionAbout: (nth: number, text: string) => Question;
}

/** Notes when each cell is marked and let go, so that any step takes one pass over the cells to rebuild. */
export function spreadRecord(size: GridSize, spread: Spread, steps: Step<SpreadEvent>[]): SpreadRecord {
  const marks: number[] = [];
  const marked: number[] = [];
  const leftAtByCell = new Int32Array(size.rows * size.cols);
  const counter = new SpreadWork();
  const workByStep = steps.map((step, at): Work => {
    if (step.kind !== 'start' && step.kind !== 'done') {
      counter.observe(step);
      if (step.kind === 'take' || step.kind === 'return') leftAtByCell[step.cell] = at;
      if (marksCell(step)) {
        marks.push(at);
        marked.push(step.cell);
      }
    }
    return [counter.looks, counter.mostHeld];
  });

  function stateAt(step: number): SpreadState {
    const orderByCell = new Int32Array(leftAtByCell.length);
    const held: number[] = [];
    let count = 0;
    while (count < marks.length && marks[count] <= step) {
      const cell = marked[count];
      orderByCell[cell] = ++count;
      if (leftAtByCell[cell] > step) held.push(cell);
    }
    const hasGrown = marks[count - 1] === step;
    return {
      spread,
      orderByCell,
      markedSoFar: count,
      markedInAll: marks.length,
      held,
      hasGrown,
      work: workByStep[step],
    };
  }

  function questionAbout(nth: number, text: string): Question {
    const [from, step] = [marks[nth - 1] ?? 0, marks[nth]];
    const choices = (): number[] => cellChoices(size, marked, nth, stateAt(from).held, step);
    return { from, step, asks: 'cell', text, answer: marked[nth], choices };
  }

  return { marks, stateAt, questionAbout };
}
