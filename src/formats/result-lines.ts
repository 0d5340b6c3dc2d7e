import type { Flood } from '../core/flood-index.js';
import { cellAt } from '../core/grid.js';
import { resultsOf, type DriverInputs } from '../core/results.js';
import { distanceBetween } from './numbers.js';

export interface ResultLine {
  label: string;
  text: string;
}

/** The six results in the words of the course's driver, so that a student can compare line by line. */
export function resultLines(flood: Flood, inputs: DriverInputs): ResultLine[] {
  const { elevationExtrema, isFlooded, totalVisibleLand, landLost, numOfIslands } = resultsOf(flood, inputs);
  const [lowest, highest] = elevationExtrema;
  const place = `(${inputs.cell.col}, ${inputs.cell.row})`;
  const ground = flood.scene.heights[cellAt(flood.scene, inputs.cell)];
  return [
    { label: 'Elevation Extrema', text: `Lowest Point ${lowest} meters, Highest Point ${highest} meters` },
    { label: `Is ${place} Flooded`, text: isFlooded ? 'True' : 'False' },
    { label: `Height at ${place}`, text: heightText(ground, inputs.height) },
    { label: 'Total Land', text: `${totalVisibleLand} cells of land above water` },
    { label: 'Land Lost', text: `Will ${landLost < 0 ? 'gain' : 'lose'} ${Math.abs(landLost)} cells of land` },
    { label: 'Number of Islands', text: `${numOfIslands} islands` },
  ];
}

function heightText(ground: number, water: number): string {
  if (Number.isNaN(ground)) return 'no data';
  return `${distanceBetween(ground, water)} meters ${ground < water ? 'below' : 'above'} sea level`;
}
