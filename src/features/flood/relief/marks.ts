import { stepAt } from '../../../core/curve.js';
import type { LiveEdit } from '../../../core/edits.js';
import { locationOf, type GridLocation } from '../../../core/grid.js';
import type { WayIn } from '../../../core/way-in.js';
import { shortHeight } from '../../../formats/numbers.js';
import { isInView, type Point } from '../../../map/camera.js';
import { drawDisc, drawSource, FONT_FAMILY, strokeEdged, type Pen } from '../../../map/cell-marks.js';
import { cellsLeftAs, drawPass, drawSourceDots, markersFor } from '../../../map/flood/flood-marks.js';
import type { FloodOverlay } from '../../../map/flood/flood-marks.js';
import { COLORS } from '../../../map/palette.js';
import { clamp } from './model.js';
import { pick, seenLevelOf } from './pick.js';
import { PLINTH, project, type Shot } from './shot.js';

export interface Marks {
  height: number;
  overlay: FloodOverlay;
  selected?: GridLocation;
  hovered?: GridLocation;
  /** For what is written beside the terrain, on the page's own background. */
  textColor: string;
}

const SMALLEST_LABELLED_CELL = 21;
const SMALLEST_OUTLINED_CELL = 10;
const MOST_SOURCES = 2000;

/** All that is written over the 3D picture. It is flat and upright, so it reads from any side. */
export function drawMarks(pen: Pen, shot: Shot, { height, overlay, selected, hovered, textColor }: Marks): void {
  pen.save();
  pen.lineJoin = pen.lineCap = 'round';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  if (shot.model.kind === 'surface') drawWalls(pen, shot, height, overlay.edits);
  if (overlay.wayIn) drawWayIn(pen, shot, height, overlay.wayIn);
  if (hovered) drawOutline(pen, shot, height, hovered, 1);
  if (selected) drawOutline(pen, shot, height, selected, 2.5);
  if (overlay.sources && overlay.sources !== 'edge') drawSources(pen, shot, height, overlay.sources);
  if (shot.model.kind === 'columns') {
    drawHeights(pen, shot, height, overlay);
    drawAxes(pen, shot, textColor);
  } else drawCompass(pen, shot);
  pen.restore();
}

/** A point of a cell's top, by how far east and south it is of the centre. */
export function pointOn(shot: Shot, height: number, cell: GridLocation, east = 0, south = 0): Point | undefined {
  return project(shot, cell.col + 0.5 + east, seenLevelOf(shot.model, height, cell), cell.row + 0.5 + south);
}

/** About how many pixels wide a cell is. */
function sideOf({ camera, scale, height }: Shot, { row, col }: GridLocation): number {
  const distance = camera.position.distanceTo({ x: col * scale.x, y: scale.y / 2, z: row * scale.z });
  return (Math.min(scale.x, scale.z) * height * camera.projectionMatrix.elements[5]) / (2 * distance);
}

/** As `pointOn`, by how far right of the centre and how far away the eye sees it. Undefined if the ground hides it. */
function seenPointOn(shot: Shot, height: number, cell: GridLocation, right: number, away: number): Point | undefined {
  const turn = (shot.view.turn * Math.PI) / 180;
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const point = pointOn(shot, height, cell, right * cos + away * sin, right * sin - away * cos);
  const seen = point && isInView(shot, point) ? pick(shot, height, point) : undefined;
  const slack = shot.model.kind === 'columns' ? 0 : 2 * shot.model.blocks.side;
  return seen && Math.hypot(seen.row - cell.row, seen.col - cell.col) <= slack ? point : undefined;
}

function drawHeights(pen: Pen, shot: Shot, height: number, { edits, units }: FloodOverlay): void {
  const walls = new Set(cellsLeftAs('wall', edits));
  const { scene, index } = shot.model.flood;
  const step = stepAt(index, height);
  // From low down, the rows close up.
  const squeeze = Math.min(1.5 * Math.sin((shot.view.tilt * Math.PI) / 180), 1);
  const middle = { row: shot.view.y * scene.rows, col: shot.view.x * scene.cols };
  if (sideOf(shot, middle) * squeeze < SMALLEST_LABELLED_CELL) return;
  scene.heights.forEach((ground, cell) => {
    if (Number.isNaN(ground)) return;
    const location = locationOf(scene, cell);
    // A label moves back to stay clear of a taller column in front.
    const away = [0, 0.12, 0.24, 0.32].find((each) => seenPointOn(shot, height, location, 0, each - 0.17));
    const point = away === undefined ? undefined : seenPointOn(shot, height, location, 0, away);
    if (!point) return;
    const side = sideOf(shot, location);
    const text = shortHeight(units.fromMetres(ground));
    const size = Math.round(clamp(side * Math.min(0.34 * squeeze, 1.3 / text.length), 9.5, 34));
    const isDark = index.stepByCell[cell] <= step || walls.has(cell);
    pen.font = `600 ${size}px ${FONT_FAMILY}`;
    pen.lineWidth = size / 5;
    pen.strokeStyle = isDark ? `${COLORS.ink}55` : `${COLORS.paper}${ground <= height ? 'ee' : '55'}`;
    pen.strokeText(text, point.x, point.y, side);
    pen.fillStyle = isDark ? COLORS.paper : COLORS.ink;
    pen.fillText(text, point.x, point.y, side);
  });
}

function drawSources(pen: Pen, shot: Shot, height: number, sources: Int32Array): void {
  const aside = shot.model.kind === 'columns' ? 0.26 : 0;
  const stride = Math.ceil(sources.length / MOST_SOURCES);
  const points: Point[] = [];
  for (let at = 0; at < sources.length; at += stride) {
    const point = seenPointOn(shot, height, locationOf(shot.model, sources[at]), -aside, aside / 2);
    if (point) points.push(point);
  }
  const radius = clamp(sideOf(shot, { row: shot.model.rows / 2, col: shot.model.cols / 2 }) * 0.1, 5, 11);
  const markers = markersFor(points, radius);
  if (markers) markers.forEach((point) => drawSource(pen, point, radius));
  else drawSourceDots(pen, points);
}

const WALL_PIXELS = 9;
const MOST_POSTS = 4000;

/** To scale, a wall on a real coast is lower than a pixel. So it is drawn as a fence, until the water tops it. */
function drawWalls(pen: Pen, shot: Shot, height: number, edits: LiveEdit[]): void {
  const { model } = shot;
  const step = stepAt(model.flood.index, height);
  const cells = cellsLeftAs('wall', edits);
  const stride = Math.ceil(cells.length / MOST_POSTS);
  const posts = cells.flatMap((cell, at) => {
    const location = locationOf(model, cell);
    const point = at % stride === 0 && pointOn(shot, height, location);
    if (!point) return [];
    const width = Math.max(sideOf(shot, location), 2.5);
    const rise = model.flood.index.stepByCell[cell] <= step ? 1 : WALL_PIXELS;
    return { left: point.x - width / 2, top: point.y - rise, width, rise };
  });
  for (const [color, margin] of [
    [COLORS.paper, 1.5],
    [COLORS.wall, 0],
  ] as const) {
    pen.fillStyle = color;
    for (const { left, top, width, rise } of posts)
      pen.fillRect(left - margin, top - margin, width + 2 * margin, rise + 1 + 2 * margin);
  }
}

function trace(pen: Pen, points: (Point | undefined)[]): void {
  pen.beginPath();
  points.forEach((point, at) => point && pen[points[at - 1] ? 'lineTo' : 'moveTo'](point.x, point.y));
}

function drawOutline(pen: Pen, shot: Shot, height: number, cell: GridLocation, width: number): void {
  const centre = pointOn(shot, height, cell);
  if (!centre) return;
  if (sideOf(shot, cell) >= SMALLEST_OUTLINED_CELL) {
    const corners = [0, 1, 3, 2, 0].map((at) => pointOn(shot, height, cell, (at & 1) - 0.5, (at >> 1) - 0.5));
    trace(pen, corners);
  } else {
    pen.beginPath();
    pen.arc(centre.x, centre.y, 2 + 2 * width, 0, 2 * Math.PI);
  }
  strokeEdged(pen, width, COLORS.paper);
}

const MOST_WAY_POINTS = 600;

function drawWayIn(pen: Pen, shot: Shot, height: number, { cells, passAt }: WayIn): void {
  if (cells.length < 2) return;
  const { model } = shot;
  // Beside the heights, not through them.
  const aside = model.kind === 'columns' ? -0.3 : 0;
  const pointAt = (at: number): Point | undefined => pointOn(shot, height, locationOf(model, cells[at]), aside, aside);
  const count = Math.min(cells.length, MOST_WAY_POINTS);
  const points = Array.from({ length: count }, (_, at) => pointAt(Math.round((at * (cells.length - 1)) / (count - 1))));
  trace(pen, points);
  strokeEdged(pen, 2.5, COLORS.way);
  const pass = passAt >= 0 && passAt < cells.length - 1 && pointAt(passAt);
  if (pass) drawPass(pen, pass);
}

/** The numbers of the columns and the rows, along the foot of the sides that face the eye. */
function drawAxes(pen: Pen, shot: Shot, color: string): void {
  const { model, camera, scale } = shot;
  const eye = camera.position.clone().divide(scale);
  const side = sideOf(shot, { row: model.rows / 2, col: model.cols / 2 });
  const gap = 15 / side;
  const every = [1, 2, 5, 10, 50, 100, 500].find((count) => count * side >= 30) ?? 1000;
  pen.fillStyle = color;
  pen.font = `500 ${Math.round(clamp(side / 6, 11, 15))}px ${FONT_FAMILY}`;
  function drawAlong(name: string, count: number, eyeAcross: number, across: number, isX: boolean): void {
    if (eyeAcross >= 0 && eyeAcross <= across) return;
    const out = eyeAcross < 0 ? -gap * (isX ? 1 : 1.4) : across + gap * (isX ? 1 : 1.4);
    for (let at = 0; at < count; at += every) {
      const point = project(shot, isX ? at + 0.5 : out, -PLINTH / scale.y, isX ? out : at + 0.5);
      if (point) pen.fillText(at === 0 ? `${name} 0` : String(at), point.x, point.y);
    }
  }
  drawAlong('x', model.cols, eye.z, model.rows, true);
  drawAlong('y', model.rows, eye.x, model.cols, false);
}

function drawCompass(pen: Pen, { view, width, height }: Shot): void {
  const turn = (view.turn * Math.PI) / 180;
  pen.translate(width - 38, height - 38);
  drawDisc(pen, { x: 0, y: 0 }, 27, COLORS.veil);
  pen.fillStyle = COLORS.ink;
  pen.font = `600 11px ${FONT_FAMILY}`;
  pen.fillText('N', -19 * Math.sin(turn), -19 * Math.cos(turn));
  pen.rotate(-turn);
  pen.fill(new Path2D('M0 -11 6 8 0 4 -6 8Z'));
}
