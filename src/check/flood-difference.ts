import { stepFrom } from '../core/grid.js';
import type { Scene } from '../core/terrain.js';
import { withMinus } from '../formats/numbers.js';
import { COMPASS, nameOfCell, STEPS } from './report/sentences/places.js';

type Flooded = ArrayLike<number>;

/** Where two floods first part: a cell, and the flooded neighbour from which water did or should come. */
export interface Parting {
  cell: number;
  from?: number;
}

/** Undefined if the floods are the same. A dry source comes first, then water held back, then water let through. */
export function partingOf(scene: Scene, right: Flooded, yours: Flooded): Parting | undefined {
  const drySource = scene.sourceCells.find((cell) => right[cell] > yours[cell]);
  if (drySource !== undefined) return { cell: drySource };
  let leak: Parting | undefined;
  let stray: Parting | undefined;
  for (let cell = 0; cell < right.length; cell++) {
    if (right[cell] === yours[cell] || (leak && yours[cell])) continue;
    stray ??= { cell };
    const from = STEPS.map((step) => stepFrom(scene, cell, step)).find(
      (at) => at !== undefined && right[at] && yours[at],
    );
    if (from === undefined) continue;
    if (right[cell]) return { cell, from };
    leak = { cell, from };
  }
  return leak ?? stray;
}

export function describeParting(scene: Scene, height: number, right: Flooded, { cell, from }: Parting): string {
  const [name, ground, water] = [nameOfCell(scene, cell), withMinus(scene.heights[cell]), withMinus(height)];
  if (!right[cell]) {
    const why =
      scene.heights[cell] > height ? `its height of ${ground} is above the water at ${water}` : 'water cannot reach it';
    return `Your grid floods ${name}, but ${why}.`;
  }
  if (from === undefined)
    return `Your grid leaves ${scene.sourceCells.includes(cell) ? 'the source at ' : ''}${name} dry.`;
  const way = COMPASS[STEPS.findIndex((step) => stepFrom(scene, from, step) === cell)];
  return `Water at ${water} should move ${way} from ${nameOfCell(scene, from)} into ${name}, whose height is ${ground}. Yours does not.`;
}

/** How a cell fares in the two floods. Its place in this list is `right + 2 * yours`. */
export const FATES = ['dry', 'missed', 'extra', 'flooded'] as const;

export interface FloodComparison {
  /** For each cell, its place in `FATES`. */
  fates: Uint8Array;
  missed: number;
  extra: number;
  parting?: Parting & { caption: string };
}

/** For a terrain of any size. */
export function compareFloods(scene: Scene, height: number, right: Flooded, yours: Flooded): FloodComparison {
  const fates = new Uint8Array(right.length);
  const counts = FATES.map(() => 0);
  for (let cell = 0; cell < fates.length; cell++) counts[(fates[cell] = right[cell] + 2 * yours[cell])]++;
  const parting = partingOf(scene, right, yours);
  const caption = parting && describeParting(scene, height, right, parting);
  return { fates, missed: counts[1], extra: counts[2], parting: parting && { ...parting, caption: caption! } };
}
