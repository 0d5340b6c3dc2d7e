import { GENERATOR_VERSION, TRAPS, type Recipe } from '../core/random-terrain/recipe.js';
import { checkCellCount } from '../formats/limits.js';
import { documentFor } from '../workspace/documents.js';
import { load } from './load.js';

export const nameOfRandom = ({ seed, rows, cols }: Recipe): string => `Random “${seed}”, ${rows} × ${cols}`;

/** The same seed, size and traps open the same terrain, with any edits. An empty seed takes a new one. */
export async function openRandom({ seed, rows, cols, traps }: Omit<Recipe, 'version'>): Promise<void> {
  const recipe: Recipe = {
    version: GENERATOR_VERSION,
    seed: seed.trim() || Math.random().toString(36).slice(2, 8),
    rows,
    cols,
    traps: TRAPS.filter((trap) => traps.includes(trap)),
  };
  const name = nameOfRandom(recipe);
  await load(name, () => {
    checkCellCount(rows, cols);
    return { document: documentFor({ kind: 'random', ...recipe }, name) };
  });
}
