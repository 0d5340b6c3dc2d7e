export const ALGORITHMS = ['flood', 'islands', 'holes'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

/** An algorithm's own events, between a first and a last step. */
export type Step<Event> = { kind: 'start' } | Event | { kind: 'done' };

/** What one step shows, whichever the algorithm. */
export interface Narration {
  /** The name of its line of pseudocode. */
  line: string;
  sentence: string;
  /** What to say instead while a question is open, where the sentence would give the answer away. */
  guardedSentence?: string;
  /** The cell in hand, and the neighbour that is being looked at. */
  cell?: number;
  neighbor?: number;
  /** The bounds test turns away some of the cell's neighbours. */
  isAtEdge?: boolean;
}

/** The work so far: the values of a variant's two counters. */
export type Work = [time: number, room: number];

/** Something to predict. It can be answered from step `from` on, until step `step` shows the answer. */
export interface Question {
  from: number;
  step: number;
  /** Of a cell, any on the grid will do for an answer. Of a root, only the choices. */
  asks: 'cell' | 'root';
  text: string;
  answer: number;
  /** The answer and some likely mistakes, in no telling order. They are found only for a question that is shown. */
  choices: () => number[];
}

export interface Trace<State> {
  lastStep: number;
  /** Rebuilt from the record each time, so it cannot depend on how the step was reached. */
  frameAt: (step: number) => Narration & State & { work: Work };
  /** The steps that matter most, in order. */
  events: number[];
  questions: Question[];
  /** Lines by name, indented with spaces. */
  pseudocode: Record<string, string>;
  /** At the last step. */
  work: Work;
}

/** Runs an algorithm, and keeps all that it tells its observer. */
export function record<Event>(run: (observe: (event: Event) => void) => void): Step<Event>[] {
  const steps: Step<Event>[] = [{ kind: 'start' }];
  run((event) => steps.push(event));
  steps.push({ kind: 'done' });
  return steps;
}
