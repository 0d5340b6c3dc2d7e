import type { AssignmentId } from '../../core/assignments/list.js';
import type { SourceRule } from '../../core/terrain.js';
import type { CaseGround, Scope } from '../engine/case.js';
import type { MethodVerdict } from '../engine/judge.js';
import type { RecordedFrame, RecordedTrace } from '../engine/runner.js';
import type { Parting } from '../flood-difference.js';

// A report is plain data, which `check --json` prints as it is. A cell is its place in row order; lines count from 1.

export interface Report {
  course: AssignmentId;
  /** In the assignment's order. Stanford and Nifty have `floodedRegionsIn` alone. */
  methods: Record<string, MethodVerdict>;
  /** The inherited methods that earn no points: each reads the flood from a field, and that flood proves nothing. */
  unproven: string[];
  /** For each method that was timed on terrains of several sizes, the power k that best fits time ∝ cellsᵏ. */
  growth?: Partial<Record<string, number>>;
  /** The times behind `growth`. */
  timings?: Partial<Record<string, Timing>>;
  /** One for each mistake, the first to mend first. */
  findings: Finding[];
  /** What the handout forbids. These fail nothing. */
  warnings: Warning[];
  /** What else the reader should know of this report. */
  notes?: string[];
  /** The student's file, if it was found. */
  source?: string;
  /** How many terrains the code was run on. */
  terrains: number;
}

export interface Timing {
  /** Smallest first. A call that was stopped has none. */
  points: { cells: number; seconds: number }[];
  /** The line at which most of the time went on the largest terrain, in a helper too. */
  hotLine?: number;
}

/** `stub`: not started. Its `line` is the starter's `return`, which is no mistake to mark. */
export type FindingKind = 'compile' | 'missing' | 'stub' | 'wrong' | 'crash' | 'endless' | 'state' | 'slow';

export interface Finding {
  method: string;
  /** Other methods that fail by this same mistake, without calling `method`. */
  alsoFails: string[];
  kind: FindingKind;
  /** `thin`: it shows only on a terrain of one row or column. `large`: only on a large one. */
  scope: Scope;
  /** A sentence or two, true of everything observed. */
  text: string;
  /** Where to look. It never gives the code. */
  hint?: string;
  /** The line that holds the mistake, or null when unsure. */
  line: number | null;
  /** The line on which the method starts, where that is known. */
  methodLine?: number;
  /** More lines that hold the same mistake. */
  otherLines: number[];
  /** Where the code stopped, which need not be where the mistake is. */
  at?: { verb: 'crashed at' | 'loops at' | 'spends its time at' | 'does not compile at'; line: number };
  example?: Example;
}

export interface Warning {
  text: string;
  line: number | null;
}

/** The smallest ordinary terrain that shows a finding. */
export interface Example extends CaseGround {
  sourceRule: SourceRule;
  height: number;
  /** Only for `landLost`. */
  future?: number;
  /** Only for the two methods that take a cell. */
  cell?: number;
  /** As Java: `numOfIslands(3)`. */
  call: string;
  /** Both results in words: "2 islands", "5 cells flooded", "ArrayIndexOutOfBoundsException". */
  yours: string;
  right: string;
  /** The call gave no answer, and `yours` says what happened instead. */
  isFault: boolean;
  /** The right flood: 1 or 0 for each cell. */
  water: number[];
  /** Only in a finding about the flood, and only if it returned a grid. */
  flood?: FloodDifference;
  /** Only in a finding about the islands. */
  islands?: IslandsDifference;
  /** Only for the Hole Counter, whose `heights` are its grid: each cell's hole from 1, or 0 for a solid one. */
  holes?: { regions: number[] };
  /** Only for a Hole Counter's wrong output: the first line that differs. */
  output?: { line: number; yours: string; right: string };
  /** One sentence about this terrain: where the two results first part. */
  caption: string;
  /** The start of what the code printed on this terrain. */
  printed?: string;
  trace?: Trace;
}

export interface FloodDifference {
  /** The student's flood: 1 or 0 for each cell. */
  yours: number[];
  missed: number[];
  extra: number[];
  parting: Parting;
}

export interface IslandsDifference {
  /** The flood that the method was given: the right one, unless it reads the student's own from a field. */
  water: number[];
  /** For each cell, its island from 1, or 0 for water. */
  right: number[];
  /** For each cell, the group that the student's unions put it in, from 1; 0 for water that is in no union. */
  yours?: number[];
  pair?: { cells: [number, number]; fault: 'never joined' | 'wrongly joined' };
}

/** The student's own run of an example. Calls of the assignment's other methods are stepped over. */
export interface Trace {
  steps: Step[];
  /** The step to open at. */
  keyStep: number;
  /** One sentence on why that step matters. */
  keyText: string;
  ending: RecordedTrace['ending'];
  /** The names of the variables that `grid` and `queue` show. */
  gridName?: string;
  queueName?: string;
  /** Every union of the run, in order. A step says how many have been made. */
  unions: [number, number][];
}

/** The state just before a line runs. */
export interface Step {
  line: number;
  /** The numbers, booleans and locations in scope, as text. */
  variables: [name: string, value: string][];
  /** The calls that wait for this one, outermost first, and then this one. */
  frames?: RecordedFrame[];
  /** Their boolean grid: 1 or 0 for each cell. */
  grid?: number[];
  /** Their list of cells, front first. These are [row, column], as a faulty one may lie off the grid. */
  queue?: [row: number, col: number][];
  unions: number;
  /** The cell that their variables point to, where that is plain. */
  cell?: number;
}
