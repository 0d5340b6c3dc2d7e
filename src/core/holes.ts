import { edgeCells, locationOf, type GridLocation } from './grid.js';
import type { HoleGrid } from './hole-grid.js';
import { firstCells, joinedTo, labelRegions, type Regions } from './regions.js';

/** What the assignment lets a program assume: no hole is on the edge, at another's corner, or inside another. */
export type Assumption = 'edge' | 'corner' | 'inside';

/** A cell of a hole, at which an assumption is broken. */
export interface BreachSite extends GridLocation {
  hole: number;
  /** The hole that it touches or lies inside; 0 at the edge. */
  other: number;
}

export interface Breach {
  assumption: Assumption;
  /** Holes on the edge, shared corners, or enclosed holes. */
  count: number;
  /** The first of them, up to `MAX_PLACES`. */
  places: BreachSite[];
}

export interface Survey extends Regions {
  firstCellByHole: Int32Array;
  breaches: Breach[];
}

export const MAX_PLACES = 200;

type Report = (cell: number, other: number) => void;

export const labelHoles = (grid: HoleGrid): Regions => labelRegions(grid, grid.isSpace, 4);

/** Numbers the holes, and finds where they break the three assumptions. */
export function surveyHoles(grid: HoleGrid): Survey {
  const holes = labelHoles(grid);
  const firstCellByHole = firstCells(holes);

  function breachOf(assumption: Assumption, search: (report: Report) => void): Breach {
    const breach: Breach = { assumption, count: 0, places: [] };
    search((cell, other) => {
      if (breach.count++ >= MAX_PLACES) return;
      breach.places.push({ ...locationOf(grid, cell), hole: holes.regionByCell[cell], other });
    });
    return breach;
  }

  const breaches = [
    breachOf('edge', (report) => findOnEdge(grid, holes, report)),
    breachOf('corner', (report) => findSharedCorners(grid, holes, report)),
    breachOf('inside', (report) => findEnclosed(grid, holes, firstCellByHole, report)),
  ];
  return { ...holes, firstCellByHole, breaches: breaches.filter(({ count }) => count > 0) };
}

function findOnEdge(grid: HoleGrid, { count, regionByCell }: Regions, report: Report): void {
  const isReported = new Uint8Array(count + 1);
  for (const cell of edgeCells(grid)) {
    const hole = regionByCell[cell];
    if (hole === 0 || isReported[hole]) continue;
    isReported[hole] = 1;
    report(cell, 0);
  }
}

function findSharedCorners({ rows, cols }: HoleGrid, { count, regionByCell }: Regions, report: Report): void {
  if (count < 2) return;
  for (let row = 0; row < rows - 1; row++) {
    for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
      const hole = regionByCell[cell];
      if (hole === 0) continue;
      const southwest = col > 0 ? regionByCell[cell + cols - 1] : 0;
      const southeast = col < cols - 1 ? regionByCell[cell + cols + 1] : 0;
      if (southwest !== 0 && southwest !== hole) report(cell, southwest);
      if (southeast !== 0 && southeast !== hole) report(cell, southeast);
    }
  }
}

/**
 * A hole is inside another when that one makes a closed ring about it, side to side, as holes join. Solid therefore
 * joins at corners too, and then holes and solids nest: what lies north of the first cell of either surrounds it.
 * So a hole is enclosed just when the solid about it does not reach the edge.
 */
function findEnclosed(grid: HoleGrid, holes: Regions, firstCellByHole: Int32Array, report: Report): void {
  if (holes.count < 2) return;
  const { cols, isSpace } = grid;
  const isSolid = new Uint8Array(isSpace.length);
  for (let cell = 0; cell < isSolid.length; cell++) isSolid[cell] = isSpace[cell] ^ 1;
  const solids = labelRegions(grid, isSolid, 8);
  const firstCellBySolid = firstCells(solids);
  const reachesEdge = joinedTo(solids, edgeCells(grid));

  for (let hole = 1; hole <= holes.count; hole++) {
    const first = firstCellByHole[hole];
    if (first < cols || reachesEdge(first - cols)) continue;
    const solid = solids.regionByCell[first - cols];
    report(first, holes.regionByCell[firstCellBySolid[solid] - cols]);
  }
}
