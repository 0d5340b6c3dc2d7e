import type { GridSize } from '../core/grid.js';
import { degreesAtPoint, pointAtDegrees, type PlacedGeography } from './geography.js';
import { directionOf, dot, RADIANS_PER_DEGREE, type Degrees } from './globe.js';
import type { MapPoint } from './lattice.js';

export interface Town {
  name: string;
  region: Region;
  degrees: Degrees;
  population: number;
}

export interface Region {
  /** "Texas, United States" */
  name: string;
  /** Short forms that people type: "TX US USA". */
  codes: string;
}

/** Towns as they are served: in columns, which compress well. Each angle is a step from the town before. */
export interface TownTable {
  regions: Region[];
  names: string[];
  regionByTown: number[];
  northSteps: number[];
  eastSteps: number[];
  populations: number[];
}

export const TOWN_STEPS_PER_DEGREE = 1000;

/** The largest comes first. */
export function townsOf({ regions, names, regionByTown, northSteps, eastSteps, populations }: TownTable): Town[] {
  let [north, east] = [0, 0];
  const towns = names.map((name, at): Town => {
    north += northSteps[at];
    east += eastSteps[at];
    const degrees: Degrees = [north / TOWN_STEPS_PER_DEGREE, east / TOWN_STEPS_PER_DEGREE];
    return { name, region: regions[regionByTown[at]], degrees, population: populations[at] };
  });
  return towns.sort((a, b) => b.population - a.population);
}

export interface MappedTown extends MapPoint {
  name: string;
  population: number;
}

/** In the order given. */
export function townsOnMap(towns: Town[], geography: PlacedGeography, size: GridSize): MappedTown[] {
  const isNear = nearnessTest(geography, size);
  const mapped: MappedTown[] = [];
  for (const { name, degrees, population } of towns) {
    const point = isNear(degrees) && pointAtDegrees(geography, size, degrees);
    if (point) mapped.push({ name, population, ...point });
  }
  return mapped;
}

/** Finding a place on a projected map is slow. This quickly rules out those that are far beyond its corners. */
function nearnessTest(geography: PlacedGeography, { rows, cols }: GridSize): (degrees: Degrees) => boolean {
  const points = [0.5, 0, 1].flatMap((x) =>
    [0.5, 0, 1].map((y) => degreesAtPoint(geography, { x: x * cols, y: y * rows })),
  );
  if (geography.unit === 'degrees' || !points.every((point) => point !== undefined)) return () => true;
  const [middle, ...rim] = points.map(directionOf);
  const radius = Math.min(1.5 * Math.acos(Math.min(1, ...rim.map((point) => dot(point, middle)))) + 1e-6, Math.PI);
  return (degrees) =>
    Math.abs(degrees[0] - points[0][0]) * RADIANS_PER_DEGREE <= radius &&
    dot(directionOf(degrees), middle) >= Math.cos(radius);
}
