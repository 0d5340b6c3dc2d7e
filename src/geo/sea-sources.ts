import { basinsOf } from '../core/basins.js';
import { adjacent, cellAt, edgeCells, EIGHT_WAYS, locationOf, type GridSize } from '../core/grid.js';

/** The coastline can be this far out, so that a polder just behind a dike may lie on its wet side. */
const COAST_ERROR_METRES = 2000;
/** A sea that does not reach the map's edge gets a source if it covers this share of the map. Pits do not. */
const LEAST_INLAND_SEA = 0.002;

/**
 * Where the sea enters a map: the edge cells that are at sea by both the coastline and the heights, and the deepest
 * cell of each sea that the grid shuts in. `isAtSea` is the coastline's answer for each cell.
 */
export function seaSources(
  ground: GridSize & { heights: Float32Array },
  isAtSea: Uint8Array,
  cellMetres: number,
): Int32Array {
  const { rows, cols, heights } = ground;
  const reach = Math.ceil(COAST_ERROR_METRES / cellMetres);
  const steps = EIGHT_WAYS.map((direction) => adjacent({ row: 0, col: 0 }, direction));
  const within = (at: number, count: number): number => Math.min(Math.max(at, 0), count - 1);
  function isOffshore(cell: number): boolean {
    const { row, col } = locationOf(ground, cell);
    return steps.every(
      (step) =>
        isAtSea[
          cellAt(ground, { row: within(row + reach * step.row, rows), col: within(col + reach * step.col, cols) })
        ],
    );
  }

  const { count, regionByCell: basinByCell } = basinsOf(ground, 0);
  const sizeByBasin = new Int32Array(count + 1);
  const seaCellsByBasin = new Int32Array(count + 1);
  const deepestByBasin = new Int32Array(count + 1);
  const reachesOffshore = new Uint8Array(count + 1);
  for (let cell = 0; cell < heights.length; cell++) {
    const basin = basinByCell[cell];
    if (basin === 0) continue;
    sizeByBasin[basin]++;
    if (!isAtSea[cell]) continue;
    if (seaCellsByBasin[basin]++ === 0 || heights[cell] < heights[deepestByBasin[basin]]) deepestByBasin[basin] = cell;
    if (!reachesOffshore[basin] && isOffshore(cell)) reachesOffshore[basin] = 1;
  }
  // A narrow fjord is nowhere far from land, but most of it is at sea. Most of a polder is not.
  const isSea = (basin: number): boolean =>
    reachesOffshore[basin] === 1 || 2 * seaCellsByBasin[basin] > sizeByBasin[basin];

  // Far offshore, even a cell above sea level is a way in, once the water is that high.
  const isWayIn = (cell: number): boolean =>
    basinByCell[cell] ? isSea(basinByCell[cell]) : heights[cell] > 0 && isOffshore(cell);
  const sources = [...edgeCells(ground)].filter((cell) => isAtSea[cell] && isWayIn(cell));
  const fed = new Set(sources.map((cell) => basinByCell[cell]));
  for (let basin = 1; basin <= count; basin++) {
    const isLarge = seaCellsByBasin[basin] > LEAST_INLAND_SEA * heights.length;
    if (isLarge && isSea(basin) && !fed.has(basin)) sources.push(deepestByBasin[basin]);
  }
  return Int32Array.from(sources);
}
