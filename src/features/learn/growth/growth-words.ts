import { countOf, formatCount } from '../../../formats/numbers.js';
import type { Work } from '../model/trace.js';
import type { Variant } from '../model/variants.js';
import type { Sample } from './growth.js';

const forest =
  (name: string) =>
  ([hops, tallest]: Work): string =>
    `${name} takes ${countOf(hops, 'hop')} and leaves a tree ${formatCount(tallest)} tall`;

const CLAUSE_BY_VARIANT: Record<Variant, (work: Work) => string> = {
  queue: ([, most]) => `the queue holds at most ${countOf(most, 'cell')}`,
  stack: ([, most]) => `the stack holds at most ${countOf(most, 'cell')}`,
  recursion: ([, most]) => `recursion goes ${countOf(most, 'call')} deep`,
  plain: forest('plain union'),
  weighted: forest('weighted union'),
  compressed: forest('path compression'),
};

export function summaryOf(variants: Variant[], { cells, works }: Sample, cellsInAll: number): string {
  const [first, second] = variants.map((variant, lane) => CLAUSE_BY_VARIANT[variant](works[lane]));
  const size = cells === cellsInAll ? `On all ${countOf(cells, 'cell')}` : `On a copy of ${countOf(cells, 'cell')}`;
  return `${size}, ${first}, while ${second}.`;
}
