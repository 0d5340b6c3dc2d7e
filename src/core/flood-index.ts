import { stepAt, type FloodCurve } from './curve.js';
import { seaTest } from './no-data.js';
import { DRY, HIGH, HIGH_SOURCE, isWater, Shoreline } from './shoreline.js';
import { sortCells } from './sort-cells.js';
import type { Scene } from './terrain.js';

/** The step of land that no water can reach. */
export const NEVER = 0x7ffffffe;
/** The step of a cell with no height, unless the scene takes those for sea. */
export const NO_DATA = 0x7fffffff;

/** Every flood of one scene. */
export interface FloodIndex extends FloodCurve {
  /** The step of the curve at which each cell floods. */
  stepByCell: Int32Array;
  extrema: [lowest: number, highest: number];
}

/** A scene with its index: all that is needed to answer any question about it. */
export interface Flood {
  scene: Scene;
  index: FloodIndex;
}

/** A flood without its counts of land and islands, for work on the cells. */
export interface FloodedCells {
  scene: Scene;
  index: Omit<FloodIndex, 'landByStep' | 'islandsByStep'>;
}

/** Raises the water through the cells, lowest first, and notes each height at which any land goes under. */
export function buildFloodIndex(scene: Scene): FloodIndex {
  const stepByCell = new Int32Array(scene.heights.length);
  const { order, distinctHeights, extrema } = sortCells(scene.heights, stepByCell);
  stepByCell.fill(NEVER);
  const shoreline = shorelineBeforeRise(scene, stepByCell, scene.heights.length - order.length);

  const landByStep = new Int32Array(distinctHeights + 1);
  const islandsByStep = new Int32Array(distinctHeights + 1);
  const steps = rise(shoreline, order, stepByCell, landByStep, islandsByStep);

  const levelByStep = new Float64Array(steps);
  levelByStep[0] = -Infinity;
  for (let step = 1; step < steps; step++) levelByStep[step] = scene.heights[order[step - 1]];
  return {
    stepByCell,
    levelByStep,
    landByStep: landByStep.subarray(0, steps),
    islandsByStep: islandsByStep.subarray(0, steps),
    extrema,
  };
}

/** Step 0: no data is taken away, and the sources are flooded or marked, as their rule says. */
function shorelineBeforeRise(scene: Scene, stepByCell: Int32Array, noDataCount: number): Shoreline {
  const { rows, cols, heights, sourceCells } = scene;
  const isInland = (cell: number): boolean =>
    cell >= cols && cell < (rows - 1) * cols && cell % cols > 0 && cell % cols < cols - 1;
  const shoreline = new Shoreline(scene, noDataCount + sourceCells.filter(isInland).length);

  const isSea = seaTest(scene);
  for (let cell = 0, left = noDataCount; left > 0; cell++) {
    if (!Number.isNaN(heights[cell])) continue;
    shoreline.sink(shoreline.slotOf(cell), isSea(cell) ? 1 : 0);
    stepByCell[cell] = isSea(cell) ? 0 : NO_DATA;
    left--;
  }
  for (const cell of sourceCells) {
    const slot = shoreline.slotOf(cell);
    if (shoreline.stateBySlot[slot] !== HIGH) continue;
    if (scene.sourceRule === 'reached') {
      shoreline.stateBySlot[slot] = HIGH_SOURCE;
    } else {
      shoreline.sink(slot, 1);
      stepByCell[cell] = 0;
    }
  }
  return shoreline;
}

/** Returns the number of steps. To save memory, `order[step - 1]` is left holding a cell at that step's level. */
function rise(
  shoreline: Shoreline,
  order: Int32Array,
  stepByCell: Int32Array,
  landByStep: Int32Array,
  islandsByStep: Int32Array,
): number {
  const { stateBySlot: states, stride } = shoreline;
  const pending: number[] = [];
  landByStep[0] = shoreline.land;
  islandsByStep[0] = shoreline.islands;
  let step = 1;

  for (let at = 0; at < order.length; at++) {
    const entry = order[at];
    const cell = entry ^ (entry >> 31);
    const slot = shoreline.slotOf(cell);
    const state = states[slot];
    if (state <= HIGH_SOURCE) {
      const north = states[slot - stride];
      const east = states[slot + 1];
      const south = states[slot + stride];
      const west = states[slot - 1];
      if (isWater(north) || isWater(west) || isWater(east) || isWater(south) || state === HIGH_SOURCE) {
        shoreline.sink(slot, 1);
        stepByCell[cell] = step;
        if (north === DRY || east === DRY || south === DRY || west === DRY) {
          pending.push(cell);
          spill(shoreline, pending, stepByCell, step);
        }
      } else {
        states[slot] = DRY;
      }
    }
    if (entry < 0 && shoreline.land < landByStep[step - 1]) {
      order[step - 1] = cell;
      landByStep[step] = shoreline.land;
      islandsByStep[step++] = shoreline.islands;
    }
  }
  return step;
}

/** The water has topped a pass: it fills all the low ground behind it at once. */
function spill(shoreline: Shoreline, pending: number[], stepByCell: Int32Array, step: number): void {
  const { stateBySlot: states, stride } = shoreline;
  const cols = stride - 1;
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    const slot = shoreline.slotOf(cell);
    for (let side = 0; side < 4; side++) {
      const sign = side & 1 ? 1 : -1;
      const nextSlot = slot + sign * (side < 2 ? stride : 1);
      if (states[nextSlot] !== DRY) continue;
      const next = cell + sign * (side < 2 ? cols : 1);
      shoreline.sink(nextSlot, 1);
      stepByCell[next] = step;
      pending.push(next);
    }
  }
}

/** The levels again, from the cells alone: the level of a step is the highest ground that floods at it. */
export function levelsOf({ heights }: Scene, stepByCell: Int32Array, steps: number): Float64Array {
  const levelByStep = new Float64Array(steps).fill(-Infinity);
  for (let cell = 0; cell < heights.length; cell++) {
    const step = stepByCell[cell];
    if (step > 0 && step < steps && heights[cell] > levelByStep[step]) levelByStep[step] = heights[cell];
  }
  return levelByStep;
}

export function isFloodedAt(index: FloodIndex, height: number, cell: number): boolean {
  return index.stepByCell[cell] <= stepAt(index, height);
}

/** The lowest water height at which a cell floods: -∞ if it always does, +∞ if it never does. */
export function floodLevelOf(index: FloodIndex, cell: number): number {
  const step = index.stepByCell[cell];
  return step >= NEVER ? Infinity : index.levelByStep[step];
}
