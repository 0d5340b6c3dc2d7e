import { islandsAt, landAt } from './curve.js';
import { isFloodedAt, type Flood } from './flood-index.js';
import { checkedCellAt, type GridLocation } from './grid.js';

/** The four inputs of the course's driver. */
export interface DriverInputs {
  height: number;
  future: number;
  cell: GridLocation;
}

/** The six results of the course's driver, signed and unrounded. */
export interface Results {
  elevationExtrema: [lowest: number, highest: number];
  isFlooded: boolean;
  /** NaN where the cell has no data. */
  heightAboveWater: number;
  totalVisibleLand: number;
  landLost: number;
  numOfIslands: number;
}

export function resultsOf({ scene, index }: Flood, inputs: DriverInputs): Results {
  const cell = checkedCellAt(scene, inputs.cell);
  const land = landAt(index, inputs.height);
  return {
    elevationExtrema: index.extrema,
    isFlooded: isFloodedAt(index, inputs.height, cell),
    heightAboveWater: scene.heights[cell] - inputs.height,
    totalVisibleLand: land,
    landLost: land - landAt(index, inputs.future),
    numOfIslands: islandsAt(index, inputs.height),
  };
}
