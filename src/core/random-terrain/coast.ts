import { basinsOf } from '../basins.js';
import { edgeCells, type GridSize } from '../grid.js';
import type { Ground } from '../terrain.js';
import { rollingGround } from './noise.js';

/** A terrain being made, for one water height. Its heights are whole metres. */
export interface Coast extends Ground {
  water: number;
  sourceCells: number[];
  random: () => number;
}

const SAMPLES = 1001;

/** A coast with no trap in it: all low ground floods, no land meets only at a corner, and no cell ties with the water. */
export function plainCoast(size: GridSize, random: () => number): Coast {
  const water = 2 + Math.floor(random() * 3);
  const coast: Coast = { ...size, heights: rollingGround(size, random), water, sourceCells: [], random };
  toMetres(coast);
  sinkCorners(coast);
  keepOnlySeas(coast);
  return coast;
}

/** Flat near the shore and steep far from it. A small map gets single digits, and a large one mountains. */
function toMetres({ heights, water, random }: Coast): void {
  const count = Math.min(SAMPLES, heights.length);
  const sample = Float64Array.from({ length: count }, (_, at) => heights[Math.floor((at * heights.length) / count)]);
  const shore = sample.sort()[Math.floor((count - 1) * (0.3 + 0.2 * random()))];
  const lowest = heights.reduce((least, height) => Math.min(least, height));
  const highest = heights.reduce((most, height) => Math.max(most, height));
  const relief = Math.min(heights.length / 40, 900);
  const peak = Math.max(relief * (0.5 + 0.5 * random()), 8 - water);
  const deep = Math.max(relief * (0.2 + 0.5 * random()), 3 + 4 * random());
  const flatness = Math.min(heights.length / 2000, 0.85);
  const rise = (share: number, most: number): number =>
    1 + Math.round(most * share * (1 - flatness + flatness * share));
  for (let cell = 0; cell < heights.length; cell++) {
    const above = heights[cell] - shore;
    heights[cell] =
      above > 0 ? water + rise(above / (highest - shore), peak) : water - rise(above / (lowest - shore) || 0, deep);
  }
}

/** Wherever two cells of land meet at a corner between two of water, one of them sinks. */
function sinkCorners({ rows, cols, heights, water }: Coast): void {
  const isLand = (cell: number): boolean => heights[cell] > water;
  for (let hasSunk = true; hasSunk;) {
    hasSunk = false;
    for (let cell = 0; cell < (rows - 1) * cols; cell++) {
      if (isLand(cell) === isLand(cell + 1) || (cell + 1) % cols === 0) continue;
      if (isLand(cell) !== isLand(cell + cols + 1) || isLand(cell + 1) !== isLand(cell + cols)) continue;
      heights[isLand(cell) ? cell : cell + 1] = water - 1;
      hasSunk = true;
    }
  }
}

/** Low ground that reaches the edge gets a source at its deepest cell there. The rest is raised into land. */
function keepOnlySeas(coast: Coast): void {
  const { heights, water } = coast;
  const { regionByCell } = basinsOf(coast, water);
  const sourceByRegion = new Map<number, number>();
  for (const cell of edgeCells(coast)) {
    const region = regionByCell[cell];
    const source = sourceByRegion.get(region);
    if (region && (source === undefined || heights[cell] < heights[source])) sourceByRegion.set(region, cell);
  }
  coast.sourceCells = [...sourceByRegion.values()];
  regionByCell.forEach((region, cell) => {
    if (region && !sourceByRegion.has(region)) heights[cell] = water + Math.ceil((water - heights[cell]) / 2);
  });
}
