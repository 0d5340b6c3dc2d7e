import { locationOf } from '../core/grid.js';
import type { DriverInputs } from '../core/results.js';
import type { Scene } from '../core/terrain.js';
import type { Method } from './solution.js';

interface SmallTerrain {
  scene: Scene;
  waterHeights: number[];
}

/** Rows are split by "/", and "s" marks a source. */
function terrain(text: string, waterHeights: number[]): SmallTerrain {
  const rows = text.split('/').map((row) => row.trim().split(/ +/));
  const cells = rows.flat();
  const heights = Float64Array.from(cells, parseFloat);
  const sourceCells = Int32Array.from(cells.keys()).filter((cell) => cells[cell].endsWith('s'));
  return {
    scene: { rows: rows.length, cols: rows[0].length, heights, sourceCells, sourceRule: 'always' },
    waterHeights,
  };
}

export const DESIGNED_TERRAINS = [
  terrain('1s 3', [3, 1]),
  terrain('-2s -5', [-1, -6]),
  terrain('1s 4 2', [2, 5]),
  terrain('4 1s 3', [2, 5]),
  terrain('1s 5 2s', [3, 0]),
  terrain('1s 5 2s 6', [3, 0]),
  terrain('3 / 1s / 5', [2, 4]),
  terrain('1s 4 / 5 2', [3, 6, 0]),
  terrain('4 1s / 2s 5', [3, 4]),
  terrain('1s 4 / 5 2s', [3, 4]),
  terrain('2 1s / 5 6', [3, 5]),
  terrain('9 7s / 8 6', [5, 8]),
  terrain('-7 -3s / -4 -9', [-5, -3]),
  terrain('0s -2 / -1 -3', [0, -2]),
  terrain('2000004 2000001s / 2000002 2000003', [2_000_002, 0]),
  terrain('-2000003 -2000004s / -2000001 -2000002', [-2_000_003, 0]),
  // Neither an int nor a float can tell these heights apart as a double does.
  terrain('0.1s 0.1 0.3 / 0.7 0.10000000001 -0.5', [0.1, 0.3]),
  terrain('5 5 1s 6 / 7 1 1 6', [1, 5]),
  terrain('1s 1 1 / 1 5 1 / 1 1 1', [2, 5]),
  terrain('1s 4 4 / 4 0 4 / 4 4 4', [2, 4]),
  terrain('6 1 6 / 1 1s 1 / 6 1 6', [2, 0]),
  terrain('6 1s 6 / 1s 6 1s / 6 1s 6', [2, 6]),
  terrain('5 1s 5 / 5 1 5 / 5 1 5 / 5 5 5', [2, 5]),
  terrain('1 1 1 1 1 / 1 8 8 8 1 / 1 8 1s 8 1 / 1 8 1 1 1 / 2 8 8 8 8', [1, 2]),
  terrain('1s 1 1 1 1 / 1 6 6 6 1 / 1 6 0 4 1 / 1 6 6 6 1 / 1 1 1 1 1', [2, 4]),
];

/** These serve only as examples: one more of `DESIGNED_TERRAINS` would change the cases that each seed gives a grader. */
const EXAMPLES = [
  // Water that slips through a corner cuts this island in two.
  terrain('1s 5 1 / 5 1 1 / 1 1 5', [2, 5]),
  // Swapped sources change the count of islands here, under one source rule and then the other.
  terrain('-0.5s 1 -0.25 / 0.75s 0.25 -1 / 1.75 0.25 -1s', [0.5, 1]),
  terrain(
    `-0.5 -0.25 0.5 -0.75 0.75 -1 / -0.25 0 0.25 -1 -0.75 0.5 / -1 0 0.5 -1 1.75 -0.5 /
     1.5s 0.25 0.25 0.5 -1 0.25 / 0.5 1.25 0.75s 0.75 0.75 -0.25 / -1 -1 -0.25 1.75 1.75 1.5`,
    [0.5, 0.75],
  ),
];

/** Smallest first. None lacks a source or repeats one: the assignment does not say what happens then. */
export const SMALL_TERRAINS = [...DESIGNED_TERRAINS, ...EXAMPLES].sort(
  (a, b) => a.scene.heights.length - b.scene.heights.length,
);

/** About as many cells of a terrain as are asked about one by one. */
const CELLS_ASKED = 6;

/** What one method is asked on the small terrains. */
export function smallCases(method: Method): { scene: Scene; inputs: DriverInputs }[] {
  const takesCell = method === 'isFlooded' || method === 'heightAboveWater';
  return SMALL_TERRAINS.flatMap(({ scene, waterHeights }) => {
    const stride = Math.ceil(scene.heights.length / CELLS_ASKED);
    const cells = takesCell ? [...scene.heights.keys()].filter((cell) => cell % stride === 0) : [0];
    return waterHeights.flatMap((height, at) => {
      const future = waterHeights[(at + 1) % waterHeights.length];
      return cells.map((cell) => ({ scene, inputs: { height, future, cell: locationOf(scene, cell) } }));
    });
  });
}
