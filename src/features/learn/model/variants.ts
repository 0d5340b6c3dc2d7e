import { SPREADS, type Spread } from '../../../core/plain-spread.js';
import { JOININGS, type Joining } from '../../../core/union-find.js';
import type { Algorithm } from './trace.js';

/** One way to run an algorithm. Its name is in links. */
export type Variant = Spread | Joining;

export const variantsOf = (algorithm: Algorithm): readonly Variant[] => (algorithm === 'islands' ? JOININGS : SPREADS);

export const courseVariantOf = (algorithm: Algorithm): Variant => (algorithm === 'islands' ? 'weighted' : 'queue');

const RIVAL_BY_VARIANT: Record<Variant, Variant> = {
  queue: 'recursion',
  stack: 'queue',
  recursion: 'queue',
  plain: 'weighted',
  weighted: 'plain',
  compressed: 'weighted',
};

/** With the variant that it most needs to be seen beside. */
export const pairedWith = (variant: Variant): Variant[] => [variant, RIVAL_BY_VARIANT[variant]];

/** These, if they suit the algorithm, or else as many that do. */
export function variantsFor(algorithm: Algorithm, variants: Variant[]): Variant[] {
  if (variantsOf(algorithm).includes(variants[0])) return variants;
  return pairedWith(courseVariantOf(algorithm)).slice(0, variants.length);
}

export const NAME_BY_VARIANT: Record<Variant, string> = {
  queue: 'Queue',
  stack: 'Stack',
  recursion: 'Recursion',
  plain: 'Plain',
  weighted: 'Weighted',
  compressed: 'Compressed',
};

/** "queue against recursion" */
export const nameOfVariants = (variants: Variant[]): string => variants.join(' against ');

const SPREAD_LOOKS = 'Cells looked at';
const FOREST_COUNTERS = ['Pointer hops', 'Tallest tree'] as const;

/** The names of a variant's two counters: its time, and then its room. */
export const COUNTERS_BY_VARIANT: Record<Variant, readonly [string, string]> = {
  queue: [SPREAD_LOOKS, 'Longest queue'],
  stack: [SPREAD_LOOKS, 'Deepest stack'],
  recursion: [SPREAD_LOOKS, 'Deepest call'],
  plain: FOREST_COUNTERS,
  weighted: FOREST_COUNTERS,
  compressed: FOREST_COUNTERS,
};
