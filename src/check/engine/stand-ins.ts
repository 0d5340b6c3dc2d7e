import type { Scene } from '../../core/terrain.js';
import { countCells, countGroups, inverse } from '../masks.js';
import { spread } from '../spread.js';

/**
 * A terrain's answers at every water height, for a runner to look up in place of a wrong method. A height's level is
 * the number of `starts` that are no higher than it.
 */
export interface LevelTable {
  starts: number[];
  /** For each cell, the first level at which it is flooded, or one past the last. */
  firstWet: number[];
  /** By level. */
  land: number[];
  islands: number[];
}

export function levelTable(scene: Scene): LevelTable {
  const starts = [...new Set(scene.heights)].sort((a, b) => a - b);
  const floods = [-Infinity, ...starts].map((height) => spread(scene, height));
  return {
    starts,
    firstWet: Array.from(scene.heights, (_, cell) => floods.filter((flood) => !flood[cell]).length),
    land: floods.map((flood) => flood.length - countCells(flood)),
    islands: floods.map((flood) => countGroups(scene, inverse(flood), 8)),
  };
}
