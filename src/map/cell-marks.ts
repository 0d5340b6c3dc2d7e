import type { GridLocation } from '../core/grid.js';
import { cellsInView, centreOf, type Camera, type Point } from './camera.js';
import { COLORS } from './palette.js';

export type Pen = CanvasRenderingContext2D;

const SOURCE_COLORS: readonly string[] = [COLORS.paper, COLORS.water[2]];
export const FONT_FAMILY = 'Inter, system-ui, sans-serif';
const SMALLEST_RULED_CELL = 12;
const SMALLEST_LABELLED_CELL = 28;

export const cellSide = (camera: Camera): number => Math.min(camera.cellWidth, camera.cellHeight);
export const showsLabels = (camera: Camera): boolean => cellSide(camera) >= SMALLEST_LABELLED_CELL;

export function drawGridLines(pen: Pen, camera: Camera): void {
  if (cellSide(camera) < SMALLEST_RULED_CELL) return;
  const { row, col, rows, cols } = cellsInView(camera);
  const { cellWidth, cellHeight } = camera;
  const left = camera.left + col * cellWidth;
  const top = camera.top + row * cellHeight;
  const rule = Math.ceil(camera.height / 1000);
  pen.fillStyle = 'rgb(10 20 30 / 0.2)';
  for (let at = 1; at < cols; at++) pen.fillRect(Math.round(left + at * cellWidth), top, rule, rows * cellHeight);
  for (let at = 1; at < rows; at++) pen.fillRect(left, Math.round(top + at * cellHeight), cols * cellWidth, rule);
}

export interface CellLabel {
  text: string;
  color: string;
  /** A plain ground for text that would lie on a pattern. */
  backing?: string;
}

/** Writes in each cell in view, once cells are large enough to hold it. */
export function drawCellLabels(pen: Pen, camera: Camera, labelOf: (cell: number) => CellLabel | undefined): void {
  if (!showsLabels(camera)) return;
  const view = cellsInView(camera);
  const size = Math.round(Math.min(cellSide(camera) * 0.36, Math.max(22, camera.height / 30)));
  pen.font = `500 ${size}px ${FONT_FAMILY}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (let row = view.row; row < view.row + view.rows; row++) {
    for (let col = view.col; col < view.col + view.cols; col++) {
      const label = labelOf(row * camera.cols + col);
      if (!label) continue;
      const { x, y } = centreOf(camera, { row, col });
      if (label.backing) {
        const width = Math.min((label.text.length * 0.6 + 0.5) * size, camera.cellWidth - 2);
        pen.fillStyle = label.backing;
        pen.fillRect(x - width / 2, y - size * 0.65, width, size * 1.3);
      }
      pen.fillStyle = label.color;
      pen.fillText(label.text, x, y + 1, camera.cellWidth - 4);
    }
  }
}

/** Fills cells, each at least two pixels wide so that it shows from afar. */
export function fillCells(
  pen: Pen,
  camera: Camera,
  locations: Iterable<GridLocation>,
  color: string,
  margin = 0,
): void {
  const width = Math.max(camera.cellWidth, 2) + 2 * margin;
  const height = Math.max(camera.cellHeight, 2) + 2 * margin;
  pen.fillStyle = color;
  for (const location of locations) {
    const { x, y } = centreOf(camera, location);
    pen.fillRect(x - width / 2, y - height / 2, width, height);
  }
}

/** Where a cell's marker goes: in a corner if the cell has a label, and never cut off by the edge of the view. */
export function markerPoint(camera: Camera, location: GridLocation, radius: number): Point {
  const centre = centreOf(camera, location);
  const aside = showsLabels(camera) ? 0.29 : 0;
  const keepIn = (at: number, size: number): number =>
    at < 0 || at > size ? at : Math.min(Math.max(at, radius + 1), size - radius - 1);
  return {
    x: keepIn(centre.x - aside * camera.cellWidth, camera.width),
    y: keepIn(centre.y - aside * camera.cellHeight, camera.height),
  };
}

export function drawDisc(pen: Pen, { x, y }: Point, radius: number, color: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
}

export function drawPill(pen: Pen, color: string, ...shape: Parameters<Pen['roundRect']>): void {
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fillStyle = color;
  pen.fill();
}

/** Strokes the pen's path with a dark edge, so that it shows on any ground. */
export function strokeEdged(pen: Pen, width: number, color: string): void {
  pen.lineJoin = pen.lineCap = 'round';
  Object.assign(pen, { lineWidth: width + 2.5, strokeStyle: COLORS.ink }).stroke();
  Object.assign(pen, { lineWidth: width, strokeStyle: color }).stroke();
}

export function drawSource(pen: Pen, point: Point, radius: number, [ground, dot] = SOURCE_COLORS): void {
  drawDisc(pen, point, radius, COLORS.ink);
  drawDisc(pen, point, radius * 0.8, ground);
  drawDisc(pen, point, radius * 0.42, dot);
}

/** A word in a dark tag, beside a point and within the view. */
export function drawTag(pen: Pen, camera: Camera, { x, y }: Point, text: string): void {
  pen.font = `600 12px ${FONT_FAMILY}`;
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  const width = pen.measureText(text).width + 12;
  const left = x + 12 + width > camera.width ? x - 12 - width : x + 12;
  const top = y < 30 ? y + 6 : y - 26;
  drawPill(pen, COLORS.ink, left, top, width, 20, 5);
  pen.fillStyle = COLORS.paper;
  pen.fillText(text, left + 6, top + 10.5);
}
