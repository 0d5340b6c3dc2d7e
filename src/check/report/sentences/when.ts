import { groundOf, type Trial } from '../trial.js';
import { SIDES } from './places.js';

type Condition = [words: string, holds: (trial: Trial) => boolean];

/** A condition that the failures would all meet by chance more often than this tells nothing. */
const MOST_CHANCE = 1e-4;

const OF_TERRAIN: Condition[] = [
  ['the terrain has more columns than rows', ({ scene }) => scene.cols > scene.rows],
  ['the terrain has more rows than columns', ({ scene }) => scene.rows > scene.cols],
  ['the terrain is not square', ({ scene }) => scene.rows !== scene.cols],
  ['the terrain has one row', ({ scene }) => scene.rows === 1],
  ['the terrain has one column', ({ scene }) => scene.cols === 1],
  ['every height is below 0', ({ scene }) => scene.heights.every((height) => height < 0)],
  ['every height is above 0', ({ scene }) => scene.heights.every((height) => height > 0)],
  ['some height is below 0', ({ scene }) => scene.heights.some((height) => height < 0)],
  ['some height is not a whole number', ({ scene }) => !scene.heights.every(Number.isInteger)],
];

const OF_EXTREMA: Condition[] = [
  ['the first cell is the highest', ({ scene: { heights } }) => heights.every((height) => height <= heights[0])],
  ['the first cell is the lowest', ({ scene: { heights } }) => heights.every((height) => height >= heights[0])],
];

const OF_HEIGHT: Condition[] = [
  ['the water height is not a whole number', ({ call }) => !Number.isInteger(call.height)],
  ['the water height is below 0', ({ call }) => call.height < 0],
];

const OF_FLOOD: Condition[] = [
  ['there is more than one source', ({ scene }) => scene.sourceCells.length > 1],
  [
    'a source is above the water',
    ({ scene, call }) => scene.sourceCells.some((cell) => scene.heights[cell] > call.height),
  ],
  ['a cell is exactly as high as the water', ({ scene, call }) => scene.heights.includes(call.height)],
  ['everything is flooded', ({ water }) => !water.includes(0)],
  ['at least one cell is dry', ({ water }) => water.includes(0)],
  [
    'some low ground is out of the reach of the water',
    ({ scene, call, water }) => water.some((isWet, cell) => !isWet && scene.heights[cell] <= call.height),
  ],
  ...SIDES.flatMap(([side, has]) =>
    ['land', 'water'].map((what, value): Condition => [
      `there is ${what} in ${side}`,
      ({ scene, water }) => water.some((isWet, cell) => isWet === value && has(scene, cell)),
    ]),
  ),
];

const OF_CELL: Condition[] = [
  ['the cell is below the water height', (trial) => groundOf(trial) < trial.call.height],
  ['the cell is above the water height', (trial) => groundOf(trial) > trial.call.height],
  ['the cell is exactly as high as the water', (trial) => groundOf(trial) === trial.call.height],
  ['the cell is flooded', ({ water, cell }) => water[cell] === 1],
  ['the cell is dry', ({ water, cell }) => water[cell] === 0],
  ['the cell is a source', ({ scene, cell }) => scene.sourceCells.includes(cell)],
  ["the cell's row and column differ", ({ call }) => call.cell.row !== call.cell.col],
  ...SIDES.map(([side, has]): Condition => [`the cell is in ${side}`, ({ scene, cell }) => has(scene, cell)]),
];

const OF_CHANGE: Condition[] = [
  ['the water falls', ({ call }) => call.future < call.height],
  ['the water rises', ({ call }) => call.future > call.height],
];

const OF_GRID = OF_TERRAIN.slice(0, 3).map(([words, holds]): Condition => [words.replace('terrain', 'grid'), holds]);

const CONDITIONS_BY_METHOD: Record<string, Condition[]> = {
  count: OF_GRID,
  output: OF_GRID,
  elevationExtrema: [...OF_TERRAIN, ...OF_EXTREMA],
  floodedRegionsIn: [...OF_TERRAIN, ...OF_HEIGHT, ...OF_FLOOD],
  isFlooded: [...OF_CELL, ...OF_TERRAIN, ...OF_HEIGHT],
  heightAboveWater: [...OF_CELL, ...OF_TERRAIN, ...OF_HEIGHT],
  totalVisibleLand: [...OF_TERRAIN, ...OF_HEIGHT, ...OF_FLOOD],
  landLost: [...OF_CHANGE, ...OF_TERRAIN, ...OF_HEIGHT],
  numOfIslands: [...OF_TERRAIN, ...OF_HEIGHT, ...OF_FLOOD],
};

/** The end of a sentence about some failures: the narrowest condition that they all meet. */
export function when(method: string, failures: Trial[], all: Trial[]): string {
  if (failures.length === all.length) return all.length > 1 ? ' in every case' : '';
  const [best] = CONDITIONS_BY_METHOD[method]
    .filter(([, holds]) => failures.every(holds))
    .map(([words, holds]) => ({ words, count: all.filter(holds).length }))
    .sort((a, b) => a.count - b.count);
  if (best?.count === failures.length && failures.length > 2) return ` whenever ${best.words}`;
  // Cases come two to a terrain, so only half of them count as separate evidence.
  if (best && (best.count / all.length) ** (failures.length / 2) < MOST_CHANCE) return `, but only when ${best.words}`;
  return CONDITIONS_BY_METHOD[method] === OF_GRID ? ' on some grids' : ' on some terrains';
}
