import type { Scene } from '../../../core/terrain.js';
import type { Board } from '../model/board.js';
import type { Work } from '../model/trace.js';
import { variantsOf, type Variant } from '../model/variants.js';
import { coarser } from './count-work.js';

/** The terrain at one size. */
export interface Sample {
  cells: number;
  /** For each variant. */
  works: Work[];
}

export const SIZES = 8;
/** Some seconds of work. */
const MOST_HOPS = 4e9;

/** A larger terrain is not run whole. A flood is quick enough for the course's largest, which has 8.8 million cells. */
export const mostCellsFor = ([variant]: Variant[]): number =>
  variantsOf('flood').includes(variant) ? 10_000_000 : 2_000_000;

/** Runs each variant on ever finer copies of the terrain, and gives all the samples so far after each. It stops short of a run that would take too long. */
export async function* measureGrowth(
  scene: Scene,
  water: number,
  variants: Variant[],
  count: (variant: Variant, board: Board) => Promise<Work>,
): AsyncGenerator<Sample[]> {
  const largest = Math.min(Math.sqrt(mostCellsFor(variants) / scene.heights.length), 1);
  let samples: Sample[] = [];
  for (let size = 1; size <= SIZES; size++) {
    const board = { ...coarser(scene, (largest * size) / SIZES), title: '', water, isPlain: false };
    const cells = board.heights.length;
    const last = samples.at(-1);
    if (cells === last?.cells) continue;
    // Plain union's hops can grow with the square of the cells.
    if (last?.works.some(([time]) => time * (cells / last.cells) ** 2 > MOST_HOPS)) return;
    const works = await Promise.all(variants.map((variant) => count(variant, board)));
    yield (samples = [...samples, { cells, works }]);
  }
}
