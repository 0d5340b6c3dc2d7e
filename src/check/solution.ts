import { cellAt, type GridLocation } from '../core/grid.js';
import type { DriverInputs } from '../core/results.js';
import type { Scene } from '../core/terrain.js';
import { countCells, countGroups, inverse, type Mask } from './masks.js';
import { spread } from './spread.js';

export interface Call extends DriverInputs {
  /** The water heights that the same object was asked about before. */
  earlier: number[];
}

export type Extrema = [lowest: number, highest: number];

/** Thrown where Java would read off the grid. */
export class Crash {}

export type Outcome = number | boolean | Extrema | Mask | Crash;

/** The parts of a student's solution. A mistake replaces one of them, and the parts that use it inherit the fault. */
export interface Parts {
  extrema(self: Solution): Extrema;
  /** The water height that a flood really shows. */
  level(call: Call): number;
  flood(self: Solution, height: number): Mask;
  isFlooded(self: Solution, call: Call): boolean;
  heightAboveWater(self: Solution, call: Call): number;
  land(self: Solution, call: Call): number;
  landLost(land: number, futureLand: number): number;
  islands(self: Solution, call: Call): number;
}

/** The seven methods, each with the parts that it uses. The last is its own. */
const PARTS_BY_METHOD = {
  elevationExtrema: ['extrema'],
  floodedRegionsIn: ['level', 'flood'],
  isFlooded: ['level', 'flood', 'isFlooded'],
  heightAboveWater: ['heightAboveWater'],
  totalVisibleLand: ['level', 'flood', 'land'],
  landLost: ['level', 'flood', 'land', 'landLost'],
  numOfIslands: ['level', 'flood', 'islands'],
} satisfies Record<string, (keyof Parts)[]>;

export type Method = keyof typeof PARTS_BY_METHOD;
export const METHODS = Object.keys(PARTS_BY_METHOD) as Method[];
export const FLOOD = 'floodedRegionsIn';

export const ownPartOf = (method: Method): keyof Parts => PARTS_BY_METHOD[method].at(-1)!;

export const canAffect = (faults: Partial<Parts>, method: Method): boolean =>
  PARTS_BY_METHOD[method].some((part) => part in faults);

const RIGHT: Parts = {
  extrema({ scene: { heights } }) {
    let [lowest, highest] = [Infinity, -Infinity];
    for (let cell = 0; cell < heights.length; cell++) {
      if (heights[cell] < lowest) lowest = heights[cell];
      if (heights[cell] > highest) highest = heights[cell];
    }
    return [lowest, highest];
  },
  level: ({ height }) => height,
  flood: ({ scene }, height) => spread(scene, height),
  isFlooded: (self, call) => self.water(call)[cellAt(self.scene, call.cell)] === 1,
  heightAboveWater: (self, { cell, height }) => self.ground(cell) - height,
  land: (self, call) => self.scene.heights.length - countCells(self.water(call)),
  landLost: (land, futureLand) => land - futureLand,
  islands: (self, call) => countGroups(self.scene, self.land(call), 8),
};

/** A model of a student's `RisingTides` on one terrain: right, but for its faults. It works only on demand. */
export class Solution {
  readonly right: Solution;
  readonly #parts: Parts;
  /** Shared by all the solutions that come from one right one, as most of them flood alike. */
  readonly #floods: Map<Parts['flood'], Map<number, Mask>>;
  #extrema?: Extrema;

  constructor(
    readonly scene: Scene,
    faults: Partial<Parts> = {},
    right?: Solution,
  ) {
    this.right = right ?? this;
    this.#parts = { ...RIGHT, ...faults };
    this.#floods = right ? right.#floods : new Map();
  }

  with(faults: Partial<Parts>): Solution {
    return new Solution(this.scene, { ...this.#parts, ...faults }, this.right);
  }

  extrema(): Extrema {
    return (this.#extrema ??= this.#parts.extrema(this));
  }

  ground(cell: GridLocation): number {
    return this.scene.heights[cellAt(this.scene, cell)];
  }

  waterAt(height: number): Mask {
    const { flood } = this.#parts;
    const byHeight = this.#floods.get(flood) ?? new Map<number, Mask>();
    this.#floods.set(flood, byHeight);
    if (!byHeight.has(height)) byHeight.set(height, flood(this, height));
    return byHeight.get(height)!;
  }

  water(call: Call): Mask {
    return this.waterAt(this.#parts.level(call));
  }

  land(call: Call): Mask {
    return inverse(this.water(call));
  }

  answer(method: Method, call: Call): Outcome {
    const parts = this.#parts;
    const later = { ...call, height: call.future, earlier: [...call.earlier, call.height] };
    const answerByMethod: Record<Method, () => Outcome> = {
      elevationExtrema: () => this.extrema(),
      floodedRegionsIn: () => this.water(call),
      isFlooded: () => parts.isFlooded(this, call),
      heightAboveWater: () => parts.heightAboveWater(this, call),
      totalVisibleLand: () => parts.land(this, call),
      landLost: () => parts.landLost(parts.land(this, call), parts.land(this, later)),
      numOfIslands: () => parts.islands(this, call),
    };
    try {
      return answerByMethod[method]();
    } catch (error) {
      if (error instanceof Crash) return error;
      throw error;
    }
  }
}
