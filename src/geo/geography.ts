import { isInside, type GridLocation, type GridSize } from '../core/grid.js';
import { EARTH, metresPerDegree, RADIANS_PER_DEGREE, wrapLongitude, type Body, type Degrees } from './globe.js';
import {
  degreesInLattice,
  pointInLattice,
  sizeInLattice,
  type CellSize,
  type Lattice,
  type MapPoint,
} from './lattice.js';

/**
 * Where a map is and how large its cells are, as far as its file says. It is plain data.
 * `body` is there only for another planet or a moon.
 */
export type Geography =
  /** `west` and `north` are the map's outer corner. */
  | { unit: 'degrees'; west: number; north: number; cellWidth: number; cellHeight: number; body?: Body }
  | { unit: 'projected'; lattice: Lattice; body?: Body }
  /** A size, but no place. It is assumed where the file gives no unit for it. */
  | { unit: 'metres'; cellWidth: number; cellHeight: number; isAssumed?: true };

export type PlacedGeography = Exclude<Geography, { unit: 'metres' }>;

/** Whether its cells have a latitude and a longitude. */
export function isPlaced(geography: Geography | undefined): geography is PlacedGeography {
  return geography !== undefined && geography.unit !== 'metres';
}

export function isOnEarth(geography: Geography | undefined): geography is PlacedGeography {
  return isPlaced(geography) && !geography.body;
}

const centreOf = ({ row, col }: GridLocation): MapPoint => ({ x: col + 0.5, y: row + 0.5 });

/** Undefined where the map reaches past the globe. */
export function degreesAtPoint(geography: PlacedGeography, point: MapPoint): Degrees | undefined {
  if (geography.unit === 'projected') return degreesInLattice(geography.lattice, point);
  const { west, north, cellWidth, cellHeight } = geography;
  return [north - point.y * cellHeight, wrapLongitude(west + point.x * cellWidth)];
}

/** Of a cell's centre. */
export function degreesAt(geography: PlacedGeography, location: GridLocation): Degrees | undefined {
  return degreesAtPoint(geography, centreOf(location));
}

/** Undefined for a place that is not on the map. */
export function pointAtDegrees(geography: PlacedGeography, size: GridSize, degrees: Degrees): MapPoint | undefined {
  let point;
  if (geography.unit === 'projected') point = pointInLattice(geography.lattice, degrees);
  else {
    const east = degrees[1] - geography.west;
    const x = (east - 360 * Math.floor(east / 360)) / geography.cellWidth;
    point = { x, y: (geography.north - degrees[0]) / geography.cellHeight };
  }
  return point && isInside(size, locationOfPoint(point)) ? point : undefined;
}

export function locationOfPoint({ x, y }: MapPoint): GridLocation {
  return { row: Math.floor(y), col: Math.floor(x) };
}

export function locationAtDegrees(
  geography: PlacedGeography,
  size: GridSize,
  degrees: Degrees,
): GridLocation | undefined {
  const point = pointAtDegrees(geography, size, degrees);
  return point && locationOfPoint(point);
}

/** On the ground, which in most projections differs from cell to cell. */
export function cellSizeAt(geography: Geography, location: GridLocation): CellSize {
  if (geography.unit === 'projected') return sizeInLattice(geography.lattice, centreOf(location));
  let { cellWidth: width, cellHeight: height } = geography;
  if (geography.unit === 'degrees') {
    const { east, north } = metresPerDegree(geography.body ?? EARTH, geography.north - (location.row + 0.5) * height);
    [width, height] = [width * east, height * north];
  }
  return { width, height, area: width * height };
}

/** A cell's height, in degrees of latitude. */
export function degreesPerCell(geography: PlacedGeography, location: GridLocation): number {
  if (geography.unit === 'degrees') return geography.cellHeight;
  return cellSizeAt(geography, location).height / ((geography.body ?? EARTH).radius * RADIANS_PER_DEGREE);
}

export function middleCellSize({ rows, cols }: GridSize, geography: Geography): CellSize {
  return cellSizeAt(geography, { row: (rows - 1) / 2, col: (cols - 1) / 2 });
}

/** A cell's width over its height, in the middle of the map. Cells that look square are drawn square. */
export function cellAspectOf(size: GridSize, geography: Geography | undefined): number {
  if (!geography) return 1;
  const { width, height } = middleCellSize(size, geography);
  return Math.abs(width / height - 1) < 0.01 ? 1 : width / height;
}

/** False for what only a wrong header can give: cells with no size, or rows beyond a pole. */
export function isPossible(size: GridSize, geography: Geography): boolean {
  if (geography.unit === 'projected') return true;
  const { cellWidth, cellHeight } = geography;
  const aspect = cellWidth / cellHeight;
  if (!(cellWidth > 0 && aspect > 1e-3 && aspect < 1e3)) return false;
  if (geography.unit === 'metres') return true;
  // Cell centres may lie on a pole, to within the header's rounding.
  const [top, bottom] = [geography.north - cellHeight / 2, geography.north - (size.rows - 0.5) * cellHeight];
  return Math.abs(geography.west) <= 361 && top < 90.001 && bottom > -90.001;
}
