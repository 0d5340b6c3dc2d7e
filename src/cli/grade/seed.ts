import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';

export const SEED_FILE = 'seed.txt';

/** Not a cache, which the system may empty. */
export const stateFolder = (): string => envPaths('rising-tides', { suffix: '' }).data;

export function seedIn(folder: string): string | undefined {
  const path = join(folder, SEED_FILE);
  return (existsSync(path) && readFileSync(path, 'utf8').trim()) || undefined;
}

/** One secret for all of this user's classes and autograders, so that they agree with no option given. */
export function ownSeed(): string {
  const folder = stateFolder();
  const seed = randomBytes(8).toString('hex');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!seedIn(folder)) writeFileSync(join(folder, SEED_FILE), `${seed}\n`, { mode: 0o600 });
    return seedIn(folder)!;
  } catch {
    console.error(
      `${folder} cannot be written, so the seed is not kept there. To grade the same way again, give --seed.`,
    );
    return seed;
  }
}

export const describeSeed = (seed: string): string => `The seed of the private cases is ${seed}`;
