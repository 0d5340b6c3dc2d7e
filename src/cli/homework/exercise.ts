import { nameOfCell } from '../../check/report/sentences/places.js';
import { assignmentOf, type Course } from '../../core/assignments/list.js';
import { buildFloodIndex, isFloodedAt, type Flood } from '../../core/flood-index.js';
import { locationOf } from '../../core/grid.js';
import { randomTerrain } from '../../core/random-terrain/random-terrain.js';
import { NAME_BY_TRAP, type Recipe } from '../../core/random-terrain/recipe.js';
import type { LaidTrap } from '../../core/random-terrain/traps.js';
import { resultsOf, type DriverInputs, type Results } from '../../core/results.js';
import { seededRandom } from '../../core/seeded-random.js';
import { formatCount, metres } from '../../formats/numbers.js';

/** One terrain of a homework, with what is asked about it. */
export interface Exercise {
  file: string;
  recipe: Recipe;
  flood: Flood;
  inputs: DriverInputs;
  results: Results;
  isWet: (cell: number) => boolean;
  asked: [question: string, answer: string][];
  traps: [name: string, effect: string][];
}

export function makeExercise(file: string, recipe: Recipe, course: Course): Exercise {
  const { scene: made, water, laid } = randomTerrain(recipe);
  const scene = { ...made, sourceRule: assignmentOf(course).sourceRule };
  const flood = { scene, index: buildFloodIndex(scene) };
  const random = seededRandom(`question ${recipe.seed}`);
  const below = (limit: number): number => Math.floor(random() * limit);
  const hollows = laid.filter(({ trap }) => trap !== 'bridge');
  const cell = hollows[below(hollows.length)]?.partner ?? below(scene.heights.length);
  const inputs = { height: water, future: water + 1 + below(3), cell: locationOf(scene, cell) };
  const results = resultsOf(flood, inputs);
  // No line breaks before a number.
  const nameOf = (at: number): string => nameOfCell(scene, at).replace(/ (?=\d)/g, '\u00a0');

  function effectOf({ trap, cell, partner }: LaidTrap): string {
    const [here, there] = [nameOf(cell), nameOf(partner)];
    if (trap === 'basin') return `The cell at ${here} is below the water, but no water reaches it.`;
    if (trap === 'bridge') return `The land at ${here} meets that at ${there} only at a corner. They are one island.`;
    if (trap === 'ties') return `The cell at ${here} is exactly at the water height. It floods, and so does ${there}.`;
    return scene.sourceRule === 'always'
      ? `The source at ${here} is above the water. It floods anyway, and so does ${there}.`
      : `The source at ${here} is above the water. It stays dry, and so does ${there}.`;
  }

  const [lowest, highest] = results.elevationExtrema;
  const aboutFlood: Exercise['asked'] = [
    [`Is the cell at ${nameOf(cell)} flooded?`, results.isFlooded ? 'Yes' : 'No'],
    ['How many cells are land?', formatCount(results.totalVisibleLand)],
    [`How many cells of land are lost if the water rises to ${metres(inputs.future)}?`, formatCount(results.landLost)],
  ];
  const asked: Exercise['asked'] =
    course === 'rutgers'
      ? [
          ['What are the lowest and the highest height?', `${metres(lowest)} and ${metres(highest)}`],
          [`What is the height of ${nameOf(cell)} minus the water height?`, metres(results.heightAboveWater)],
          ...aboutFlood,
          [`How many islands are there at ${metres(water)}?`, formatCount(results.numOfIslands)],
        ]
      : aboutFlood;
  return {
    file,
    recipe,
    flood,
    inputs,
    results,
    isWet: (at) => isFloodedAt(flood.index, water, at),
    asked,
    traps: laid.map((trap) => [NAME_BY_TRAP[trap.trap], effectOf(trap)]),
  };
}
