import { InvalidArgumentError } from 'commander';
import type { GridLocation } from '../core/grid.js';
import { addHeights } from '../core/height-axis.js';
import { MAX_SEED_LENGTH } from '../core/random-terrain/recipe.js';
import { parseTypedNumber } from '../formats/numbers.js';

const MAX_PORT = 65_535;
const MAX_HEIGHTS = 10_000;

export function heightArgument(text: string): number {
  const height = parseTypedNumber(text);
  if (height !== undefined) return height;
  throw new InvalidArgumentError('Expected a height in metres, such as -5 or 1200.5, with no thousands separator.');
}

/** "-5,0,2.5", where any item may be a range, FROM:TO:STEP. */
export function heightsArgument(text: string): number[] {
  const heights: number[] = [];
  const items = text.split(/[,;\s]+/).filter(Boolean);
  for (const item of items) {
    const parts = item.split(':').map((part) => parseTypedNumber(part) ?? NaN);
    const [from, to = from, step = 1] = parts;
    // A leading zero is the tail of 1,000.
    if (parts.length > 3 || !(from <= to && step > 0) || /^0\d/.test(item)) throw notHeights();
    for (let height = from; height <= to; height = addHeights(height, step)) {
      if (heights.push(height) > MAX_HEIGHTS) throw new InvalidArgumentError(`The limit is ${MAX_HEIGHTS} heights.`);
      if (from === to) break;
    }
  }
  if (heights.length === 0) throw notHeights();
  return heights;
}

const notHeights = (): Error =>
  new InvalidArgumentError('Expected heights such as -5,0,2.5, or a rising range such as 0:10:2 (from, to, step).');

/** "X,Y", or "(X, Y)" as the results print it. */
export function locationArgument(text: string): GridLocation {
  const match = /^\(?\s*(-?\d+)\s*,\s*(-?\d+)\s*\)?$/.exec(text.trim());
  if (match) return { row: Number(match[2]), col: Number(match[1]) };
  throw new InvalidArgumentError('Expected a column and a row, as whole numbers: 3,4.');
}

export function seedArgument(text: string): string {
  const seed = text.trim();
  if (seed && seed.length <= MAX_SEED_LENGTH) return seed;
  throw new InvalidArgumentError(`Expected some text, of up to ${MAX_SEED_LENGTH} characters.`);
}

export function wholeArgument(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export const portArgument = wholeArgument(0, MAX_PORT);
