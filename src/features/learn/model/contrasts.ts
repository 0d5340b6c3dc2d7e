import { drawnBoard, type Board } from './board.js';
import type { Algorithm } from './trace.js';
import { courseVariantOf, type Variant } from './variants.js';

/** A small grid on which two variants differ at once. Links name it by its id, so neither the id nor the grid may change. */
export interface Contrast {
  id: string;
  algorithm: Algorithm;
  variants: Variant[];
  lookFor: string;
  board: Board;
}

export const CONTRASTS: Contrast[] = [
  {
    id: 'snake',
    algorithm: 'flood',
    variants: ['queue', 'recursion'],
    lookFor: 'The queue never holds more than one cell. Recursion holds them all.',
    board: drawnBoard(
      'A snake',
      '*........',
      '########.',
      '.........',
      '.########',
      '.........',
      '########.',
      '.........',
    ),
  },
  {
    id: 'lake',
    algorithm: 'flood',
    variants: ['queue', 'stack'],
    lookFor: 'A queue spreads in rings. A stack runs on from the newest cell.',
    board: drawnBoard(
      'A lake',
      '##.....##',
      '#.......#',
      '.........',
      '....*....',
      '.........',
      '#.......#',
      '##.....##',
    ),
  },
  {
    id: 'chain',
    algorithm: 'islands',
    variants: ['plain', 'weighted'],
    lookFor: 'Plain union grows a chain. Weighting keeps the same island flat.',
    board: drawnBoard('A chain', '#####', '#####'),
  },
  {
    id: 'knockout',
    algorithm: 'islands',
    variants: ['weighted', 'compressed'],
    lookFor: 'Equal trees meet, so even a weighted tree grows. Compression flattens it.',
    board: drawnBoard('A knockout', '#.#.#.#', '#.#.#.#', '###.###', '...#...'),
  },
];

/** The grid that tells these two apart: the first that was made for either, the course's own aside. */
export function contrastOf(algorithm: Algorithm, variants: Variant[]): Contrast {
  const others = variants.filter((variant) => variant !== courseVariantOf(algorithm));
  return CONTRASTS.find((contrast) => others.some((variant) => contrast.variants.includes(variant)))!;
}
