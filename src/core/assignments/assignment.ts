import type { SourceRule } from '../terrain.js';

export type Language = 'java' | 'cpp' | 'python';

/** What a case gives to a method. `future` is the second water height. */
export type Parameter = 'terrain' | 'sources' | 'height' | 'future' | 'cell';

interface MethodSpec {
  name: string;
  /** What `grade` gives for it, unless told otherwise. */
  points: number;
  takes: readonly Parameter[];
  /** What the course's starter file returns, as its code writes it. */
  starter?: string;
}

/** All that the checker knows of one course's assignment. */
export interface Assignment {
  id: string;
  name: string;
  /** Decides the cases, their right answers, and the words for a mistake. */
  exercise: 'flood' | 'holes';
  language: Language;
  /** The file that a student hands in. */
  file: string;
  javaPackage?: string;
  /** Tells this assignment from an earlier one in the list that has the same file. */
  sourcePattern?: RegExp;
  /** In the handout's order. In a circle of calls, the first loses its points. */
  methods: readonly MethodSpec[];
  /** The rule for `.terrain` files. Rasters and places are on `reached` in every course. */
  sourceRule: SourceRule;
  mayHaveNoSource?: boolean;
  /** Set where the handout forbids other fields than these, new public methods, printing and `System.exit`. */
  starterFields?: readonly string[];
}
