import { wrapLongitude } from './globe.js';
import { cellsRoundEarth, type PlaceWindow } from './place-window.js';
import { projectionOf } from './window-cells.js';

/**
 * The outline of each island and continent, one after another: its number of points, and then each point's steps east
 * and north from the point before. An outline starts from 0°, 0°, and its last point is its first again.
 */
export type Coastline = Int32Array;

export const COAST_STEPS_PER_DEGREE = 500;
const STEPS_ROUND_EARTH = 360 * COAST_STEPS_PER_DEGREE;

/** 1 for each cell whose centre is at sea. Going south from the north pole, each crossing of a coast changes that. */
export function seaMask(coastline: Coastline, window: PlaceWindow): Uint8Array {
  const { rows, cols } = window;
  const project = projectionOf(window);
  const latitudeByRow = Float64Array.from({ length: rows }, (_, row) => project({ x: 0, y: row + 0.5 })[0]);
  const middle = project({ x: cols / 2, y: 0 })[1];
  const colsPerDegree = cellsRoundEarth(window.zoom) / 360;
  const mask = new Uint8Array(rows * cols).fill(1, 0, cols);

  /** `x` counts columns from the first one's centre. */
  function cross(fromX: number, fromLatitude: number, toX: number, toLatitude: number): void {
    const end = Math.min(Math.max(fromX, toX), cols);
    for (let col = Math.max(Math.ceil(Math.min(fromX, toX)), 0); col < end; col++) {
      const row = firstRowBelow(
        latitudeByRow,
        fromLatitude + ((toLatitude - fromLatitude) * (col - fromX)) / (toX - fromX),
      );
      if (row < rows) mask[row * cols + col] ^= 1;
    }
  }

  const xOf = (east: number): number =>
    wrapLongitude(east / COAST_STEPS_PER_DEGREE - middle) * colsPerDegree + (cols - 1) / 2;
  const west = Math.floor((middle - cols / 2 / colsPerDegree) * COAST_STEPS_PER_DEGREE);
  const width = Math.ceil((cols / colsPerDegree) * COAST_STEPS_PER_DEGREE) + 1;
  const edges: number[] = [];
  for (let at = 0; at < coastline.length;) at = addEdgesOver(coastline, at, west, width, edges);
  for (let at = 0; at < edges.length; at += 4) {
    const [fromX, toX] = [xOf(edges[at]), xOf(edges[at + 2])];
    // A longer step goes round the back of the globe.
    if (Math.abs(toX - fromX) >= 180 * colsPerDegree) continue;
    cross(fromX, edges[at + 1] / COAST_STEPS_PER_DEGREE, toX, edges[at + 3] / COAST_STEPS_PER_DEGREE);
  }
  carryDown(mask, cols);
  return mask;
}

/**
 * Adds the two ends of each edge of one outline that may lie over a band of longitudes, and returns where the next
 * outline starts. Nearly all edges lie elsewhere, and whole numbers rule them out fastest.
 */
function addEdgesOver(coastline: Coastline, start: number, west: number, width: number, edges: number[]): number {
  const end = start + 1 + 2 * coastline[start];
  let east = coastline[start + 1];
  let north = coastline[start + 2];
  for (let at = start + 3; at < end; at += 2) {
    const eastStep = coastline[at];
    const northStep = coastline[at + 1];
    const pastWest = (Math.max(east, east + eastStep) - west + 2 * STEPS_ROUND_EARTH) % STEPS_ROUND_EARTH;
    const length = Math.abs(eastStep);
    const crosses180 = length > STEPS_ROUND_EARTH / 2;
    if (pastWest <= width + length || crosses180) edges.push(east, north, east + eastStep, north + northStep);
    east += eastStep;
    north += northStep;
  }
  return end;
}

function carryDown(changes: Uint8Array, cols: number): void {
  for (let cell = cols; cell < changes.length; cell++) changes[cell] ^= changes[cell - cols];
}

function firstRowBelow(latitudeByRow: Float64Array, latitude: number): number {
  let low = 0;
  let high = latitudeByRow.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (latitudeByRow[middle] < latitude) high = middle;
    else low = middle + 1;
  }
  return low;
}
