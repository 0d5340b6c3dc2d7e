import type { Framing } from '../core/framing.js';
import { isInside, type GridLocation, type GridSize } from '../core/grid.js';
import { cellAspectOf, type Geography } from '../geo/geography.js';

export interface MapShape extends GridSize {
  /** A cell's width over its height. */
  cellAspect: number;
}

export function shapeOf({ rows, cols }: GridSize, geography: Geography | undefined): MapShape {
  return { rows, cols, cellAspect: cellAspectOf({ rows, cols }, geography) };
}

/** Every cell of one can be read as it is, and would be missed if a zoom button covered it. */
export const isSmallGrid = ({ rows, cols }: GridSize): boolean => Math.max(rows, cols) <= 16;

/** In CSS pixels, as is all else here. */
export interface Viewport {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The one transform between screen and cell. Drawing, hover and clicks all go through it. */
export interface Camera extends Viewport, GridSize {
  left: number;
  top: number;
  cellWidth: number;
  cellHeight: number;
}

const LARGEST_CELL = 120;

function fittedCellHeight({ rows, cols, cellAspect }: MapShape, { width, height }: Viewport): number {
  return Math.min(width / (cols * cellAspect), height / rows);
}

export function maxZoom(shape: MapShape, viewport: Viewport): number {
  return Math.max(LARGEST_CELL / fittedCellHeight(shape, viewport), 2);
}

/** The greatest zoom at which this viewport holds all that the framing's own window did. */
function zoomToHold(shape: MapShape, viewport: Viewport, { zoom, aspect }: Framing): number {
  if (!aspect || zoom <= 1 || aspect === viewport.width / viewport.height) return zoom;
  const { rows, cols, cellAspect } = shape;
  const cellHeight = fittedCellHeight(shape, { width: aspect, height: 1 }) * zoom;
  const seen = { rows: Math.min(1 / cellHeight, rows), cols: Math.min(aspect / (cellHeight * cellAspect), cols) };
  return fittedCellHeight({ ...seen, cellAspect }, viewport) / fittedCellHeight(shape, viewport);
}

/** The nearest framing that is within the zoom limits, and shows no more empty space than it must. */
export function clampFraming(shape: MapShape, viewport: Viewport, framing: Framing): Framing {
  const zoom = Math.min(Math.max(zoomToHold(shape, viewport, framing), 1), maxZoom(shape, viewport));
  const cellHeight = fittedCellHeight(shape, viewport) * zoom;
  const clamp = (centre: number, shown: number): number =>
    shown >= 1 ? 0.5 : Math.min(Math.max(centre, shown / 2), 1 - shown / 2);
  return {
    x: clamp(framing.x, viewport.width / (shape.cols * cellHeight * shape.cellAspect)),
    y: clamp(framing.y, viewport.height / (shape.rows * cellHeight)),
    zoom,
    aspect: viewport.width / viewport.height,
  };
}

export function cameraFor(shape: MapShape, viewport: Viewport, framing: Framing): Camera {
  const { rows, cols } = shape;
  const { width, height } = viewport;
  const { x, y, zoom } = clampFraming(shape, viewport, framing);
  const cellHeight = fittedCellHeight(shape, viewport) * zoom;
  const cellWidth = cellHeight * shape.cellAspect;
  const left = width / 2 - x * cols * cellWidth;
  const top = height / 2 - y * rows * cellHeight;
  return { rows, cols, width, height, cellWidth, cellHeight, left, top };
}

/** How far a map runs on above and below its viewport, under the controls that float there. */
export interface Bleed {
  top: number;
  bottom: number;
}

/** The same view, for a canvas that takes in the bleed. */
export function withBleed(camera: Camera, { top, bottom }: Bleed): Camera {
  return { ...camera, top: camera.top + top, height: camera.height + top + bottom };
}

/** The same view, for a canvas that starts at `corner` and holds only the part that has the map in it. */
export function croppedToMap(camera: Camera): { camera: Camera; corner: Point } {
  const { left, top, rows, cols, cellWidth, cellHeight } = camera;
  // A multiple of 4 is a whole number of the screen's pixels at every usual density.
  const [x, y] = [left, top].map((edge) => Math.max(4 * Math.floor(edge / 4), 0));
  const width = Math.min(Math.ceil(left + cols * cellWidth), camera.width) - x;
  const height = Math.min(Math.ceil(top + rows * cellHeight), camera.height) - y;
  return {
    camera: { ...camera, left: left - x, top: top - y, width: width || 1, height: height || 1 },
    corner: { x, y },
  };
}

/** Shows as much of the map as leaves no empty space, in the viewport or in its bleed. */
export function coveringFraming(shape: MapShape, viewport: Viewport, { top, bottom }: Bleed): Framing {
  const { rows, cols, cellAspect } = shape;
  const cellHeight = Math.max(viewport.width / (cols * cellAspect), (viewport.height + top + bottom) / rows);
  return {
    x: 0.5,
    y: 0.5 + (top - bottom) / (2 * rows * cellHeight),
    zoom: cellHeight / fittedCellHeight(shape, viewport),
  };
}

export const colAt = (camera: Camera, x: number): number => Math.floor((x - camera.left) / camera.cellWidth);
export const rowAt = (camera: Camera, y: number): number => Math.floor((y - camera.top) / camera.cellHeight);

/** Undefined off the map. */
export function locationAt(camera: Camera, { x, y }: Point): GridLocation | undefined {
  const location = { row: rowAt(camera, y), col: colAt(camera, x) };
  return isInside(camera, location) ? location : undefined;
}

export function centreOf(camera: Camera, { row, col }: GridLocation): Point {
  return { x: camera.left + (col + 0.5) * camera.cellWidth, y: camera.top + (row + 0.5) * camera.cellHeight };
}

const SMALLEST_OUTLINE = 14;

/** What marks a cell, from its top left corner: the cell's own edge, or a ring round one that is too small to see. */
export function outlineOf(camera: Camera, cell: GridLocation): Point & Viewport & { isRing: boolean } {
  const { x, y } = centreOf(camera, cell);
  const isRing = camera.cellHeight < SMALLEST_OUTLINE;
  const [width, height] = isRing ? [SMALLEST_OUTLINE, SMALLEST_OUTLINE] : [camera.cellWidth, camera.cellHeight];
  return { x: x - width / 2, y: y - height / 2, width, height, isRing };
}

export function isInView({ width, height }: Viewport, { x, y }: Point, margin = 0): boolean {
  return x >= -margin && y >= -margin && x <= width + margin && y <= height + margin;
}

/** The block of cells in view: its first cell and its size. */
export function cellsInView(camera: Camera): GridLocation & GridSize {
  const row = Math.max(rowAt(camera, 0), 0);
  const col = Math.max(colAt(camera, 0), 0);
  const rows = Math.min(rowAt(camera, camera.height) + 1, camera.rows) - row;
  const cols = Math.min(colAt(camera, camera.width) + 1, camera.cols) - col;
  return { row, col, rows, cols };
}
