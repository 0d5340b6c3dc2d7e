import type { GridLocation } from '../core/grid.js';
import type { PlacedGeography } from './geography.js';
import { EARTH, RADIANS_PER_DEGREE, wrapLongitude, type Degrees } from './globe.js';
import { sampleProjection, type MapPoint } from './lattice.js';
import {
  cellsRoundEarth,
  EARTH_GRID,
  LEAST_ZOOM,
  metresPerCell,
  MOST_SIDE,
  MOST_ZOOM,
  type PlaceWindow,
} from './place-window.js';

/** Where the tiles end. Web Mercator is square between these latitudes. */
const MERCATOR_LIMIT = 85.0511;

export const hasTilesAt = (latitude: number): boolean => Math.abs(latitude) < MERCATOR_LIMIT;

/** A window is about this many cells wide, which makes one of 30 km as fine as most of the data. */
const USUAL_COLS = 1000;
const USUAL_SHAPE = 1.5;
const TOWN_METRES = 30_000;
const LEAST_SIDE = 64;
const REGION_ROWS = 90;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** By default, a town and the land round it. The size is in metres. */
export function windowAround(centre: Degrees, width = TOWN_METRES, height = width / USUAL_SHAPE): PlaceWindow {
  const [latitude, longitude] = [centre[0], wrapLongitude(centre[1])].map((angle) => Number(angle.toFixed(5)) + 0);
  const wantedCell = Math.max(width, height) / USUAL_COLS;
  const zoom = clamp(Math.round(Math.log2(metresPerCell({ latitude, zoom: 0 }) / wantedCell)), LEAST_ZOOM, MOST_ZOOM);
  const cell = metresPerCell({ latitude, zoom });
  const [rows, cols] = [height, width].map((side) => clamp(Math.round(side / cell), LEAST_SIDE, MOST_SIDE));
  return { latitude, longitude, zoom, rows, cols };
}

/** The part of the gallery's Earth that stands in for a window. Its cells are coarse, so it is at least a region. */
export function regionAround(window: PlaceWindow): PlaceWindow {
  const { latitude, longitude } = window;
  const narrowing = Math.cos(latitude * RADIANS_PER_DEGREE);
  const sameRows = (window.rows * narrowing * EARTH_GRID.cols) / cellsRoundEarth(window.zoom);
  const rows = clamp(Math.round(sameRows), REGION_ROWS, EARTH_GRID.rows);
  const cols = Math.min(Math.round((rows * USUAL_SHAPE) / narrowing), MOST_SIDE);
  return { latitude, longitude, zoom: 'earth', rows, cols };
}

/** Twice as wide for a step of −1, and half for 1. The opposite step leads back. Undefined past the limits. */
export function zoomed(window: PlaceWindow, step: 1 | -1): PlaceWindow | undefined {
  const { latitude, longitude, zoom, cols } = window;
  if (zoom === 'earth') return windowAround([latitude, longitude], (cols * metresPerCell(window)) / 2 ** step);
  return zoom + step >= LEAST_ZOOM && zoom + step <= MOST_ZOOM ? { ...window, zoom: zoom + step } : undefined;
}

/** The cell of the whole world's grid that holds the window's centre. */
function centreInWorld({ latitude, longitude, zoom }: PlaceWindow): GridLocation {
  const north = zoom === 'earth' ? latitude : Math.asinh(Math.tan(latitude * RADIANS_PER_DEGREE)) / RADIANS_PER_DEGREE;
  const cellsPerDegree = cellsRoundEarth(zoom) / 360;
  const row = Math.floor(worldRows(zoom) / 2 - north * cellsPerDegree);
  return { row: clamp(row, 0, worldRows(zoom) - 1), col: Math.floor((longitude + 180) * cellsPerDegree) };
}

const worldRows = (zoom: PlaceWindow['zoom']): number => (zoom === 'earth' ? EARTH_GRID.rows : cellsRoundEarth(zoom));

/** The window's first cell in the whole world's grid. Its columns may run past 180°, but its rows stop at the end. */
export function cornerOf(window: PlaceWindow): GridLocation {
  const { rows, cols, zoom } = window;
  const { row, col } = centreInWorld(window);
  return { row: clamp(row - (rows >> 1), 0, worldRows(zoom) - rows), col: col - (cols >> 1) };
}

export function centreCellOf(window: PlaceWindow): GridLocation {
  return { row: centreInWorld(window).row - cornerOf(window).row, col: window.cols >> 1 };
}

/** Longitudes carry on past 180°, so that they only grow from west to east. */
export function projectionOf(window: PlaceWindow): (point: MapPoint) => Degrees {
  const { zoom } = window;
  const { row, col } = cornerOf(window);
  const degreesPerCell = 360 / cellsRoundEarth(zoom);
  return ({ x, y }) => {
    const north = (worldRows(zoom) / 2 - row - y) * degreesPerCell;
    const latitude = zoom === 'earth' ? north : Math.atan(Math.sinh(north * RADIANS_PER_DEGREE)) / RADIANS_PER_DEGREE;
    return [latitude, (col + x) * degreesPerCell - 180];
  };
}

export function geographyOfWindow(window: PlaceWindow): PlacedGeography {
  const project = projectionOf(window);
  if (window.zoom !== 'earth') return { unit: 'projected', lattice: sampleProjection(window, project, EARTH)! };
  const [north, west] = project({ x: 0, y: 0 });
  const cell = 360 / EARTH_GRID.cols;
  return { unit: 'degrees', west, north, cellWidth: cell, cellHeight: cell };
}
