import { lowGround } from '../core/basins.js';
import { cellAt, isInside, locationOf, type GridLocation } from '../core/grid.js';
import { labelRegions } from '../core/regions.js';
import type { Scene } from '../core/terrain.js';
import { countCells, countGroups, countGroupsOfSeveral, joinFromInside, withoutEdge } from './masks.js';
import { Crash, type Call, type Extrema, type Parts, type Solution } from './solution.js';
import { spread } from './spread.js';

export interface Mistake<Way = Partial<Parts>> {
  /** Names the example's file. */
  id: string;
  name: string;
  /** Where to look. It never gives the code. */
  hint: string;
  /** How a solution with this mistake answers: one entry for each way in which people make it. */
  ways: Way[];
}

function swapped(scene: Scene, { row, col }: GridLocation): GridLocation {
  if (!isInside(scene, { row: col, col: row })) throw new Crash();
  return { row: col, col: row };
}

function withSourcesSwapped(scene: Scene): Scene {
  return {
    ...scene,
    sourceCells: scene.sourceCells.map((cell) => cellAt(scene, swapped(scene, locationOf(scene, cell)))),
  };
}

const startingAt = (low: number, high: number): Partial<Parts> => ({
  extrema: ({ right }) => [Math.min(right.extrema()[0], low), Math.max(right.extrema()[1], high)],
});

function scanWithElse({ heights }: Scene, [lowest, highest]: Extrema, isLowestFirst: boolean): Extrema {
  for (let cell = 0; cell < heights.length; cell++) {
    const [isLower, isHigher] = [heights[cell] < lowest, heights[cell] > highest];
    if (isLower && (isLowestFirst || !isHigher)) lowest = heights[cell];
    else if (isHigher) highest = heights[cell];
  }
  return [lowest, highest];
}

const USUAL_STARTS: Extrema[] = [
  [Number.MAX_VALUE, -Number.MAX_VALUE],
  [Infinity, -Infinity],
  [2 ** 31 - 1, -(2 ** 31)],
];

/** Every mistake that can be named from answers alone. To add one, add it here. `sentences/faults.ts` tells of crashes. */
export const MISTAKES: Mistake[] = [
  {
    id: 'min-value',
    name: 'The maximum starts at Double.MIN_VALUE',
    hint: 'That is the smallest positive double, not the most negative, so no height of 0 or below ever beats it.',
    ways: [startingAt(Infinity, Number.MIN_VALUE)],
  },
  {
    id: 'start-at-zero',
    name: 'The extrema start at 0',
    hint: 'A terrain can lie wholly above 0 or wholly below it. Then the starting value is never replaced.',
    ways: [startingAt(0, 0)],
  },
  {
    id: 'start-at-a-number',
    name: 'The extrema start at a fixed number',
    hint: 'Every height can lie beyond the number that you chose. Which starting value is safe for any terrain?',
    ways: [1, 100, 999, 1000, 9999, 1e4, 99_999, 1e5, 999_999, 1e6].flatMap((start) => [
      startingAt(start, -Infinity),
      startingAt(Infinity, -start),
    ]),
  },
  {
    id: 'else-if',
    name: 'An "else if" joins the tests for the minimum and the maximum',
    hint: 'One cell can be both the lowest and the highest so far. The first cell always is.',
    ways: USUAL_STARTS.flatMap((starts) =>
      [true, false].map((isLowestFirst) => ({
        extrema: ({ scene }: Solution) => scanWithElse(scene, starts, isLowestFirst),
      })),
    ),
  },
  {
    id: 'extrema-reversed',
    name: 'The extrema are in the wrong order',
    hint: 'The lowest height comes first in the array, then the highest.',
    ways: [{ extrema: ({ right }) => [right.extrema()[1], right.extrema()[0]] }],
  },

  {
    id: 'strictly-below',
    name: 'Water floods only cells strictly below it',
    hint: 'A cell exactly as high as the water floods too. Look at the comparison with the water height.',
    ways: [{ flood: ({ scene }, height) => spread(scene, height, { isStrict: true }) }],
  },
  {
    id: 'diagonal-water',
    name: 'Water spreads in eight directions',
    hint: 'Water moves north, south, east and west only. It is islands that join at corners.',
    ways: [{ flood: ({ scene }, height) => spread(scene, height, { isDiagonal: true }) }],
  },
  {
    id: 'all-low-ground',
    name: 'All low ground floods, whether or not water can get there',
    hint: 'Water starts at the sources and moves from cell to cell. A basin behind a wall stays dry.',
    ways: [{ flood: ({ scene }, height) => lowGround(scene, height) }],
  },
  {
    id: 'low-sources-only',
    name: 'A source floods only when it is low enough',
    hint: 'That is the rule at Stanford. At Rutgers every source is flooded, whatever its own height.',
    ways: [{ flood: ({ scene }, height) => spread({ ...scene, sourceRule: 'reached' }, height) }],
  },
  {
    id: 'high-sources-too',
    name: 'A source floods even when it is above the water',
    hint: 'That is the rule at Rutgers. At Stanford a source floods only once the water is as high as it is.',
    ways: [{ flood: ({ scene }, height) => spread({ ...scene, sourceRule: 'always' }, height) }],
  },
  {
    id: 'first-source',
    name: 'Only the first source is used',
    hint: 'A terrain can have many sources, and water starts from all of them.',
    ways: [{ flood: ({ scene }, height) => spread({ ...scene, sourceCells: scene.sourceCells.slice(0, 1) }, height) }],
  },
  {
    id: 'sources-swapped',
    name: 'The row and column of each source are swapped',
    hint: 'The row is the first index and the column the second. In the driver, x is the column and y is the row.',
    ways: [{ flood: ({ scene }, height) => spread(withSourcesSwapped(scene), height) }],
  },
  {
    id: 'flood-kept',
    name: 'The flood is kept from one call to the next',
    hint: 'Each call must start from dry land. Look for an array or a list that lives in a field.',
    ways: [
      { level: ({ height, earlier }) => Math.max(height, ...earlier) },
      { level: ({ height, earlier }) => earlier[0] ?? height },
    ],
  },

  {
    id: 'flooded-by-height',
    name: 'isFlooded only compares heights',
    hint: 'Low ground stays dry if water cannot get there, and a source is wet however high. Ask the flood itself.',
    ways: [
      { isFlooded: (self, { cell, height }) => self.ground(cell) <= height },
      { isFlooded: (self, { cell, height }) => self.ground(cell) < height },
    ],
  },
  {
    id: 'cell-swapped',
    name: 'The row and column of the cell are swapped',
    hint: 'The row is the first index and the column the second. In the driver, x is the column and y is the row.',
    ways: [
      { isFlooded: (self, call) => self.water(call)[cellAt(self.scene, swapped(self.scene, call.cell))] === 1 },
      { heightAboveWater: (self, { cell, height }) => self.ground(swapped(self.scene, cell)) - height },
    ],
  },
  {
    id: 'height-absolute',
    name: 'heightAboveWater is made absolute',
    hint: 'A cell below the water needs a negative answer. The driver turns that sign into the word "below".',
    ways: [{ heightAboveWater: (self, { cell, height }) => Math.abs(self.ground(cell) - height) }],
  },
  {
    id: 'height-reversed',
    name: 'heightAboveWater subtracts the wrong way round',
    hint: 'The answer is positive for a cell above the water, and negative for one below it.',
    ways: [{ heightAboveWater: (self, { cell, height }) => height - self.ground(cell) }],
  },

  {
    id: 'land-by-height',
    name: 'totalVisibleLand only compares heights',
    hint: 'Low ground that water cannot reach is still land. Count from the flood itself.',
    ways: [{ land: ({ scene }, { height }) => scene.heights.length - countCells(lowGround(scene, height)) }],
  },
  {
    id: 'count-kept',
    name: 'The count of land is kept from one call to the next',
    hint: 'Each call must count from 0. Look for a counter that lives in a field.',
    ways: [
      {
        land: (self, call) =>
          [...call.earlier, call.height].reduce((sum, height) => sum + countCells(self.land({ ...call, height })), 0),
      },
    ],
  },
  {
    id: 'loss-reversed',
    name: 'landLost subtracts the wrong way round',
    hint: 'Rising water loses land, and that answer is positive. The driver shows a negative one as "Will gain".',
    ways: [{ landLost: (land, futureLand) => futureLand - land }],
  },
  {
    id: 'loss-absolute',
    name: 'landLost is made absolute',
    hint: 'Falling water gains land, and that answer is negative. The driver turns the sign into "Will gain".',
    ways: [{ landLost: (land, futureLand) => Math.abs(land - futureLand) }],
  },
  {
    id: 'one-height-twice',
    name: 'landLost gives 0 whatever the two heights are',
    hint: 'That happens when both counts of land are for the same height. See which height each of them is given.',
    ways: [{ landLost: () => 0 }],
  },
  {
    id: 'loss-never-negative',
    name: 'landLost gives 0 in place of a gain',
    hint: 'Falling water gains land, and that answer is negative. Counting only the newly flooded cells misses it.',
    ways: [{ landLost: (land, futureLand) => Math.max(land - futureLand, 0) }],
  },
  // Causes are named in this order. This one also reverses landLost, but is the less likely reason for that.
  {
    id: 'water-counted',
    name: 'totalVisibleLand counts the water',
    hint: 'In the result of floodedRegionsIn, true means flooded. Land is the rest.',
    ways: [{ land: (self, call) => countCells(self.water(call)) }],
  },

  {
    id: 'four-way-islands',
    name: 'Islands are joined in four directions',
    hint: 'Land that touches at a corner is one island. Each cell has eight neighbours here, unlike in the flood.',
    ways: [{ islands: (self, call) => countGroups(self.scene, self.land(call), 4) }],
  },
  {
    id: 'one-diagonal',
    name: 'Islands are joined along only one of the two diagonals',
    hint: 'List the neighbours that your unions reach. Land joins to the north-east as well as to the north-west.',
    ways: (['north-west', 'north-east'] as const).map((corner) => ({
      islands: (self: Solution, call: Call) => countGroups(self.scene, self.land(call), corner),
    })),
  },
  {
    id: 'edge-skipped',
    name: 'The island count skips the edge rows and columns',
    hint: 'Land on the edge counts like any other. Visit every cell, and skip only the neighbours that are off the map.',
    ways: [
      { islands: (self, call) => countGroups(self.scene, withoutEdge(self.scene, self.land(call)), 8) },
      { islands: (self, call) => joinFromInside(self.land(call), self.scene).innerRoots },
      { islands: (self, call) => joinFromInside(self.land(call), self.scene).roots },
    ],
  },
  {
    id: 'seas-counted',
    name: 'Bodies of water are counted, not islands',
    hint: 'In the result of floodedRegionsIn, true means flooded. Islands are made of the other cells.',
    ways: [{ islands: (self, call) => countGroups(self.scene, self.water(call), 8) }],
  },
  {
    id: 'cells-counted',
    name: 'Cells of land are counted, not islands',
    hint: 'All the cells of one island share a root. Check that the unions happen, and that each root counts once.',
    ways: [{ islands: (self, call) => countCells(self.land(call)) }],
  },
  {
    id: 'water-roots',
    name: 'Water is counted along with the islands',
    hint: 'Flooded cells have roots in the union-find too. Only the roots of land are islands.',
    ways: [
      { islands: (self, call) => countGroups(self.scene, self.land(call), 8) + countCells(self.water(call)) },
      {
        islands: (self, call) =>
          countGroups(self.scene, self.land(call), 8) + countGroups(self.scene, self.water(call), 8),
      },
    ],
  },
  {
    id: 'lone-cells-missed',
    name: 'Islands of one cell are missed',
    hint: 'A lone cell of land takes part in no union, but it is an island.',
    ways: [{ islands: (self, call) => countGroupsOfSeveral(labelRegions(self.scene, self.land(call), 8)) }],
  },
];

/** One way of making one mistake. */
export interface Model {
  mistake: Mistake;
  faults: Partial<Parts>;
}

export const MODELS: Model[] = MISTAKES.flatMap((mistake) => mistake.ways.map((faults) => ({ mistake, faults })));
