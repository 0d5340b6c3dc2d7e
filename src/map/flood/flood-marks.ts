import { stepAt } from '../../core/curve.js';
import type { LiveEdit } from '../../core/edits.js';
import type { Flood } from '../../core/flood-index.js';
import { locationOf } from '../../core/grid.js';
import type { WayIn } from '../../core/way-in.js';
import { shortHeight } from '../../formats/numbers.js';
import type { Units } from '../../formats/units.js';
import type { Geography } from '../../geo/geography.js';
import { centreOf, isInView, type Camera, type Point } from '../camera.js';
import {
  cellSide,
  drawCellLabels,
  drawDisc,
  drawGridLines,
  drawSource,
  drawTag,
  fillCells,
  markerPoint,
  showsLabels,
  strokeEdged,
  type Pen,
} from '../cell-marks.js';
import type { Water } from './flood-pixels.js';
import { COLORS } from '../palette.js';
import type { TownAtRisk } from '../town-marks.js';

/** All that lies over the flood and does not change with the water height. */
export interface FloodOverlay {
  /** Left out where they would only distract. */
  sources?: Int32Array | 'edge';
  edits: LiveEdit[];
  wayIn?: WayIn;
  geography?: Geography;
  towns?: TownAtRisk[];
  units: Units;
}

/** The towns and the scale bar are drawn apart, as they keep clear of the controls. */
export function drawOverlay(pen: Pen, camera: Camera, { sources, edits, wayIn }: FloodOverlay): void {
  drawGridLines(pen, camera);
  drawEdits(pen, camera, edits);
  if (sources === 'edge') drawSeaEdge(pen, camera);
  if (wayIn) drawWayIn(pen, camera, wayIn);
  if (sources && sources !== 'edge') drawSources(pen, camera, sources);
}

export function drawHeights(pen: Pen, camera: Camera, { scene, index }: Flood, water: Water, units: Units): void {
  const { height, future = height } = water;
  const step = stepAt(index, height);
  const futureStep = stepAt(index, future);
  const seaStep = stepAt(index, 0);
  const digits = cellSide(camera) > 70 ? 6 : 4;
  drawCellLabels(pen, camera, (cell) => {
    const ground = scene.heights[cell];
    if (Number.isNaN(ground)) return undefined;
    const text = shortHeight(units.fromMetres(ground), digits);
    const cellStep = index.stepByCell[cell];
    if (cellStep <= step && cellStep > seaStep && cellStep <= futureStep) return { text, color: COLORS.ink };
    if (cellStep <= step) return { text, color: COLORS.paper, backing: cellStep > futureStep ? COLORS.ink : undefined };
    return { text, color: COLORS.ink, backing: ground <= height || cellStep <= futureStep ? COLORS.paper : undefined };
  });
}

/** With more in view, markers would hide the map and take too long to draw. */
const MOST_MARKERS = 1000;
/** So few may each stand for a huddle of sources. */
const FEW_MARKERS = 6;
const DOT_SPACING = 10;

/** Those that are at least `gap` from each one before them. */
function spacedOut(points: Point[], gap: number): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    if (kept.every(({ x, y }) => (x - point.x) ** 2 + (y - point.y) ** 2 >= gap ** 2)) kept.push(point);
  }
  return kept;
}

/** The markers to draw, of which no two touch. Gives nothing if the sources lie so close that dots serve better. */
export function markersFor(points: Point[], radius: number): Point[] | undefined {
  if (points.length > MOST_MARKERS) return undefined;
  const markers = spacedOut(points, 2 * radius + 2);
  return markers.length <= FEW_MARKERS || markers.length === points.length ? markers : undefined;
}

export function drawSourceDots(pen: Pen, points: Point[]): void {
  for (const [side, color] of [
    [4, COLORS.ink],
    [2, COLORS.paper],
  ] as const) {
    pen.fillStyle = color;
    for (const { x, y } of points) pen.fillRect(Math.round(x) - side / 2, Math.round(y) - side / 2, side, side);
  }
}

export function drawSources(pen: Pen, camera: Camera, cells: ArrayLike<number>): void {
  const radius = Math.min(Math.max(cellSide(camera) * 0.14, 6), 11);
  const { cols, left, top, cellWidth, cellHeight, width, height } = camera;
  const dotsAcross = Math.ceil((width + 2 * radius) / DOT_SPACING);
  const hasDot = new Uint8Array(dotsAcross * Math.ceil((height + 2 * radius) / DOT_SPACING));
  const marked: number[] = [];
  const dotted: number[] = [];
  const margin = showsLabels(camera) ? cellWidth + cellHeight : 0;
  for (let at = 0; at < cells.length; at++) {
    const row = Math.floor(cells[at] / cols);
    const x = left + (cells[at] - row * cols + 0.5) * cellWidth + radius;
    const y = top + (row + 0.5) * cellHeight + radius;
    if (x < -margin || y < -margin || x >= width + 2 * radius + margin || y >= height + 2 * radius + margin) continue;
    if (marked.length <= MOST_MARKERS) marked.push(cells[at]);
    const dot = Math.floor(y / DOT_SPACING) * dotsAcross + Math.floor(x / DOT_SPACING);
    if (!hasDot[dot]) dotted.push(cells[at]);
    hasDot[dot] = 1;
  }
  const pointsOf = (shown: number[]) => shown.map((cell) => markerPoint(camera, locationOf(camera, cell), radius));
  const markers = markersFor(pointsOf(marked), radius);
  if (markers) markers.forEach((point) => drawSource(pen, point, radius));
  else drawSourceDots(pen, pointsOf(dotted));
}

/** Every edge cell is a source: a dashed frame says so more quietly than thousands of markers. */
function drawSeaEdge(pen: Pen, { left, top, rows, cols, cellWidth, cellHeight, width, height }: Camera): void {
  const x = Math.max(left + 1.5, -3);
  const y = Math.max(top + 1.5, -3);
  const across = Math.min(left + cols * cellWidth - 1.5, width + 3) - x;
  const down = Math.min(top + rows * cellHeight - 1.5, height + 3) - y;
  pen.lineWidth = 3;
  pen.strokeStyle = COLORS.water[2];
  pen.strokeRect(x, y, across, down);
  pen.setLineDash([4, 6]);
  pen.strokeStyle = COLORS.paper;
  pen.strokeRect(x, y, across, down);
  pen.setLineDash([]);
}

const SMALLEST_OUTLINED_CELL = 10;

/** The cells that no later edit has changed. */
export function cellsLeftAs(wanted: 'wall' | 'channel', edits: LiveEdit[]): number[] {
  const left = new Set<number>();
  for (const { kind, cells } of edits) {
    if (kind !== 'sources') cells.forEach((cell) => (kind === wanted ? left.add(cell) : left.delete(cell)));
  }
  return [...left];
}

/** From afar a wall is thinner than a pixel, so it is drawn over the map. Close up, a frame leaves the cell in sight. */
function drawEdits(pen: Pen, camera: Camera, edits: LiveEdit[]): void {
  const { cellWidth, cellHeight } = camera;
  pen.lineWidth = Math.min(cellSide(camera) / 5, 5);
  const [width, height] = [cellWidth - pen.lineWidth, cellHeight - pen.lineWidth];
  for (const kind of ['wall', 'channel'] as const) {
    const locations = cellsLeftAs(kind, edits)
      .map((cell) => locationOf(camera, cell))
      .filter((location) => isInView(camera, centreOf(camera, location), cellWidth + cellHeight));
    if (cellSide(camera) < SMALLEST_OUTLINED_CELL) {
      // A dark wall would be lost on deep water.
      if (kind === 'wall') fillCells(pen, camera, locations, COLORS.paper, 1.5);
      fillCells(pen, camera, locations, COLORS[kind]);
    } else {
      pen.strokeStyle = COLORS[kind];
      for (const { x, y } of locations.map((location) => centreOf(camera, location)))
        pen.strokeRect(x - width / 2, y - height / 2, width, height);
    }
  }
}

export function drawPass(pen: Pen, point: Point): void {
  drawDisc(pen, point, 7, COLORS.ink);
  drawDisc(pen, point, 5, COLORS.way);
}

const LEAST_SEGMENT = 3;

function drawWayIn(pen: Pen, camera: Camera, { cells, passAt }: WayIn): void {
  if (cells.length < 2) return;
  // Beside the heights, not through them, where the cells show those.
  const pointAt = (at: number) => markerPoint(camera, locationOf(camera, cells[at]), -1);
  let last = pointAt(0);
  pen.beginPath();
  pen.moveTo(last.x, last.y);
  for (let at = 1; at < cells.length; at++) {
    const point = pointAt(at);
    if (at < cells.length - 1 && Math.hypot(point.x - last.x, point.y - last.y) < LEAST_SEGMENT) continue;
    pen.lineTo(point.x, point.y);
    last = point;
  }
  strokeEdged(pen, 2.5, COLORS.way);
  if (passAt < 0 || passAt === cells.length - 1 || !isInView(camera, pointAt(passAt))) return;
  drawPass(pen, pointAt(passAt));
  drawTag(pen, camera, pointAt(passAt), 'Pass');
}
