import type { Answer } from '../../../check/typed/answers.js';
import type { GridLocation } from '../../../core/grid.js';

/** The driver's own labels. */
export function labelOf(answer: Answer, { row, col }: GridLocation): string {
  return {
    lowest: 'Lowest Point',
    highest: 'Highest Point',
    isFlooded: `Is (${col}, ${row}) Flooded`,
    heightAboveWater: `Height at (${col}, ${row})`,
    totalVisibleLand: 'Total Land',
    landLost: 'Land Lost',
    numOfIslands: 'Number of Islands',
  }[answer];
}
