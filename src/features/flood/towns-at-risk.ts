import { floodLevelOf, type Flood } from '../../core/flood-index.js';
import { cellAt, isInside } from '../../core/grid.js';
import { locationOfPoint } from '../../geo/geography.js';
import type { MappedTown } from '../../geo/towns.js';
import type { TownAtRisk } from '../../map/town-marks.js';

/** In cells. */
const FURTHEST_SHORE = 2;

/**
 * Each town with the height at which its centre floods. A coarse grid puts many a harbour town in a cell of the sea,
 * so such a town moves to the nearest land, if there is any close by.
 */
export function townsAtRisk({ scene, index }: Flood, towns: MappedTown[]): TownAtRisk[] {
  return towns.map((town) => {
    const centre = locationOfPoint(town);
    let best: TownAtRisk = { ...town, level: floodLevelOf(index, cellAt(scene, centre)) };
    if (best.level > 0) return best;
    let least = Infinity;
    for (let row = centre.row - FURTHEST_SHORE; row <= centre.row + FURTHEST_SHORE; row++) {
      for (let col = centre.col - FURTHEST_SHORE; col <= centre.col + FURTHEST_SHORE; col++) {
        const [x, y] = [col + 0.5, row + 0.5];
        const distance = Math.hypot(x - town.x, y - town.y);
        const level = isInside(scene, { row, col }) ? floodLevelOf(index, cellAt(scene, { row, col })) : 0;
        if (level > 0 && level < Infinity && distance < least)
          [least, best] = [distance, { ...town, x, y, level, isMoved: true }];
      }
    }
    return best;
  });
}

/** What a town's level is true of. Its name follows. */
export const spotOf = ({ isMoved }: TownAtRisk): string =>
  isMoved ? 'the land nearest the centre of' : 'the centre of';
