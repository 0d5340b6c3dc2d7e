import { NO_DATA, type FloodedCells } from './flood-index.js';
import { countsToStarts } from './sort-cells.js';

/**
 * The islands at every height at once. As the water falls, each hill comes up alone and later joins an earlier one.
 * An island is known by its first hill, so it keeps its number, and its colour, as the slider moves.
 */
export interface Hills {
  hillByCell: Int32Array;
  /** Always an earlier hill, or itself if it joins none. */
  joinedByHill: Int32Array;
  /** The two are one island while the water is below this step. */
  joinStepByHill: Int32Array;
}

const NONE = -1;

export function findHills({ scene: { rows, cols }, index }: FloodedCells): Hills {
  const { stepByCell } = index;
  const hillByCell = new Int32Array(rows * cols).fill(NONE);
  const joinedByHill: number[] = [];
  const joinStepByHill: number[] = [];
  const shortcutByHill: number[] = [];
  const firstHillOf = (hill: number): number => {
    while (shortcutByHill[hill] !== hill) hill = shortcutByHill[hill] = shortcutByHill[shortcutByHill[hill]];
    return hill;
  };

  for (const cell of lastFloodedFirst(stepByCell, index.levelByStep.length)) {
    const row = (cell / cols) | 0;
    const col = cell - row * cols;
    let own = NONE;
    for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, rows - 1); y++) {
      for (let x = Math.max(col - 1, 0); x <= Math.min(col + 1, cols - 1); x++) {
        const hill = hillByCell[y * cols + x];
        if (hill === NONE || hill === own) continue;
        const other = firstHillOf(hill);
        if (own !== NONE && other !== own) {
          const later = Math.max(own, other);
          own = shortcutByHill[later] = joinedByHill[later] = Math.min(own, other);
          joinStepByHill[later] = stepByCell[cell];
        } else {
          own = other;
        }
      }
    }
    if (own === NONE) {
      own = joinedByHill.length;
      joinedByHill.push(own);
      shortcutByHill.push(own);
      joinStepByHill.push(0);
    }
    hillByCell[cell] = own;
  }
  return { hillByCell, joinedByHill: Int32Array.from(joinedByHill), joinStepByHill: Int32Array.from(joinStepByHill) };
}

function lastFloodedFirst(stepByCell: Int32Array, steps: number): Int32Array {
  const startByTurn = new Int32Array(steps + 2);
  const turnOf = (step: number): number => (step === NO_DATA ? steps + 1 : Math.max(steps - step, 0));
  for (let cell = 0; cell < stepByCell.length; cell++) startByTurn[turnOf(stepByCell[cell])]++;
  countsToStarts(startByTurn);
  const order = new Int32Array(stepByCell.length);
  for (let cell = 0; cell < stepByCell.length; cell++) order[startByTurn[turnOf(stepByCell[cell])]++] = cell;
  // The last two turns, step 0 and no data, are never land.
  return order.subarray(0, startByTurn[steps - 1]);
}

/** The island that each hill is on, when the water is at a step. */
export function islandsOfHills({ joinedByHill, joinStepByHill }: Hills, step: number): Int32Array {
  const islandByHill = new Int32Array(joinedByHill.length);
  for (let hill = 0; hill < islandByHill.length; hill++) {
    islandByHill[hill] = joinStepByHill[hill] > step ? islandByHill[joinedByHill[hill]] : hill;
  }
  return islandByHill;
}
