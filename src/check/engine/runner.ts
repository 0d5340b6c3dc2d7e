import type { Assignment } from '../../core/assignments/assignment.js';
import type { FloodRequest } from '../watch-protocol.js';
import type { Case } from './case.js';

// All that the engine knows of a language. A runner loads code, calls it, times it, traces it and tries edits.
//
// An answer is text: a number, "true", "-3 7" for a pair, or a 1 or 0 for each cell (see `writeFlood`).
// In its place there may be a fault: "!kind line calls words" (see `writeFault`).

export interface StudentCode {
  /** The text of the assignment's file. */
  source: string;
  /** The files beside it that it uses, by name. Java's names have no ending. */
  others?: Record<string, string>;
}

export interface Runner {
  /** Once the signal aborts, the program's processes end, and all that waits on them rejects. */
  load(code: StudentCode, plan: Plan, signal?: AbortSignal): Promise<Program | CompileError>;
  close(): void;
}

export interface Plan {
  assignment: Assignment;
  /** The ordinary ones, smallest first, then those of one row or column, then the large. */
  cases: Case[];
  /** For each method, the right answer to each case. */
  key: Record<string, string[]>;
}

export interface CompileError {
  file: string;
  /** 0 if it is unknown. */
  line: number;
  /** In the compiler's words. */
  message: string;
  /** Such as "JDK 17", where its version may be the cause. */
  compiler?: string;
}

export interface Program {
  /** A reply for each case. They end early only after a fault that `endsRun`; the next order then starts afresh. */
  ask(order: Order): Promise<Reply[]>;
  /** Tries edits of a method that failed, and traces it. `inquireWith` does this for any `Editor`. */
  inquire(inquiry: Inquiry): Promise<Clues>;
  /** The flood of one terrain of any size, as a 1 or 0 for each cell, or a fault. */
  flood(request: FloodRequest): Promise<string>;
  members?(): Promise<Members>;
  close(): void;
}

export interface Order {
  method: string;
  /** Places in the plan's cases. */
  cases: number[];
  /**
   * `once` goes on with the code as it is loaded, and `first` loads it afresh before the first case.
   * `again` first asks about the future height, of the same object. `alone` loads the code afresh for each case.
   */
  how: 'first' | 'once' | 'again' | 'alone';
  /** The other methods that answer rightly, from the plan, in place of the student's. */
  standIns: string[];
  /** Past this, a call is the fault `endless`, or `waits` if it was asleep. */
  seconds: number;
  /** Past this for all the calls together, the one that is running is the fault `slow`. */
  totalSeconds: number;
}

export interface Reply {
  answer: string;
  /** The time of the call alone. It is read only for large cases, where a quick call should be timed more than once. */
  seconds?: number;
  /** On a large case, the line of the student's file at which most of that time went. */
  hotLine?: number;
  /** The stand-ins that the call used. */
  called?: string[];
  /** Where the code first printed; 0 if that is unknown. */
  printedAt?: number;
}

export interface Members {
  /** Those that can change. */
  staticFields: string[];
  fields: string[];
  publicMethods: string[];
}

export interface Inquiry {
  method: string;
  standIns: string[];
  /** The cases that an edit must get right, smallest first. Some fail. */
  cases: number[];
  /** Every method that will be inquired into, so that one copy of the code can serve them all. */
  failing: string[];
}

export interface Clues {
  leads: Lead[];
  /** For each case of the plan, or "": the answer when steps are counted, which tells an endless loop at little cost. */
  counted?: string[];
  /** For each case of the plan, or "": the pairs that were given to `union`. */
  unions?: string[];
}

/** One mistake, or one symptom where no edit was found for it. */
export interface Lead {
  /** The smallest case that shows it. */
  caseAt: number;
  /** The cases in which no other mistake that was found has any effect. Missing where there is no other. */
  alone?: number[];
  /** The edits that each end it, cheapest first. The engine decides from them whether a line is sure. */
  edits: TriedEdit[];
  /** Whether, with the edits of the other leads, every case then passes. */
  isWhole: boolean;
  /** How many failing cases it alone explains. */
  mended: number;
  trace?: RecordedTrace;
}

/** All that is kept of an edit: never its text, which would give the solution away. */
export interface TriedEdit {
  line: number;
  /** One of `COSTS`. */
  cost: number;
  /** Edits of one kind, such as "<<=" for `<` to `<=`, mend one mistake that was made in several places. */
  kind: string;
}

export interface RecordedTrace {
  steps: RecordedStep[];
  /** `cut`: the run went on, past the steps that are kept. */
  ending: 'returned' | 'crashed' | 'cut';
  /** The last step before edited code would have gone another way, or -1. */
  parting: number;
  /** The start of what the code printed. */
  printed: string;
}

/** The state just before a line runs. */
export interface RecordedStep {
  /** The call stack, outermost first. */
  frames: RecordedFrame[];
  /**
   * The grids and lists that any frame can see, as they are now. Each keeps its name, such as "#3", for the whole run.
   * A grid is "g" and a 1 or 0 for each cell. A list of cells is "q0,1 2,2", front first.
   */
  objects: Record<string, string>;
  /** The unions that were made since the step before. */
  unions?: [number, number][];
}

export interface RecordedFrame {
  name: string;
  line: number;
  /** Numbers and booleans as text, a cell as "(1, 2)", and a grid or list by its name in `objects`. */
  variables: [name: string, value: string][];
}

/** A copy of the code in which small edits can be switched on, and whose steps are counted. */
export interface Editor {
  edits: Edit[];
  /** For each set of edits, the answer to each case. A run of too many steps is the fault `endless`. */
  run(trials: Edit[][], cases: number[]): Promise<string[][]>;
  trace(edits: Edit[], caseAt: number): Promise<Omit<RecordedTrace, 'parting'> | undefined>;
}

export interface Edit extends TriedEdit {
  /** Edits with the same site are never switched on together. */
  site: number;
}
