import { cellAt, locationOf } from '../../core/grid.js';
import { cellsInView, centreOf, type Camera, type Point } from '../camera.js';
import { cellSide, drawGridLines, drawSource, FONT_FAMILY, type Pen } from '../cell-marks.js';
import { inTheme, type Theme } from '../grid-colors.js';
import { COLORS } from '../palette.js';
import type { CellLook } from './step-looks.js';

/** A small grid at one step of a run. */
export interface StepPicture {
  lookOf: (cell: number) => CellLook;
  /** The cells in the queue, or the roots. */
  ringed?: number[];
  hasCaptions?: boolean;
  /** The cell in hand, and the neighbour that is being looked at. */
  cell?: number;
  neighbor?: number;
  sources?: Iterable<number>;
  /** Each is drawn as arrows from cell to cell. */
  paths?: number[][];
  /** A line through these cells, each beside the last, such as those of a call stack. */
  thread?: number[];
  /** Words on cells, which stay legible however small the cells are. */
  tags?: Tag[];
}

export interface Tag {
  cell: number;
  text: string;
  /** It stands out from the others. */
  isChosen?: boolean;
}

const SMALLEST_WRITTEN_CELL = 14;
const SMALLEST_CAPTIONED_CELL = 26;
const MOST_ARROWS = 24;
export const THREAD = '#f08a24';

const pointOf = (camera: Camera, cell: number): Point => centreOf(camera, locationOf(camera, cell));

/** Where a ring would be a smudge, a dot. */
function drawRings(pen: Pen, camera: Camera, picture: StepPicture, theme: Theme, hasCaptions: boolean): void {
  const side = cellSide(camera);
  const radius = side * (side < SMALLEST_WRITTEN_CELL ? 0.2 : 0.45);
  let ink: string | undefined;
  pen.lineWidth = Math.max(side * 0.04, 1);
  picture.ringed?.forEach((cell) => {
    const look = picture.lookOf(cell);
    if (look.ink !== ink) pen.fillStyle = pen.strokeStyle = inTheme((ink = look.ink), theme);
    const { x, y } = pointOf(camera, cell);
    if (side < SMALLEST_WRITTEN_CELL) return pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    pen.beginPath();
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, hasCaptions ? radius * 0.6 : radius);
    pen.stroke();
  });
}

/** Unlike the other maps' labels, these grow with the cell without limit, to be read from the back of a room. */
function drawLooks(pen: Pen, camera: Camera, picture: StepPicture, theme: Theme): void {
  const side = cellSide(camera);
  const hasCaptions = side >= SMALLEST_CAPTIONED_CELL && picture.hasCaptions === true;
  drawRings(pen, camera, picture, theme, hasCaptions);
  if (side < SMALLEST_WRITTEN_CELL) return;

  const view = cellsInView(camera);
  function write(textOf: (look: CellLook) => CellLook['text'], weight: number, size: number, down: number): void {
    let ink: string | undefined;
    pen.font = `${weight} ${size}px ${FONT_FAMILY}`;
    for (let row = view.row; row < view.row + view.rows; row++) {
      for (let col = view.col; col < view.col + view.cols; col++) {
        const look = picture.lookOf(cellAt(camera, { row, col }));
        const text = textOf(look);
        if (text === undefined) continue;
        if (look.ink !== ink) pen.fillStyle = inTheme((ink = look.ink), theme);
        const { x, y } = centreOf(camera, { row, col });
        pen.fillText(String(text), x, y + down * side, side * 0.86);
      }
    }
  }
  if (!hasCaptions) return write(({ name, text }) => name ?? text, 600, Math.max(side * 0.44, 9), 0.03);
  write(({ text }) => text, 600, side * 0.36, 0.15);
  pen.globalAlpha = 0.8;
  write(({ caption }) => caption, 400, Math.max(side * 0.23, 9), -0.22);
  pen.globalAlpha = 1;
}

/** Where a tag's top left corner is, and its width. */
type TagBox = Point & { width: number };

/**
 * A tag sits in its cell's top right corner, clear of its text. It would hide a small cell, so it goes above or below
 * that, in the nearest row that no earlier tag has taken.
 */
function drawTag(pen: Pen, camera: Camera, tag: Tag, look: CellLook, taken: TagBox[], isBelow = false): void {
  const { cell, text, isChosen } = tag;
  const side = cellSide(camera);
  const height = Math.max(side * (look.text === undefined ? 0.62 : 0.4), 15);
  pen.font = `700 ${height * 0.72}px ${FONT_FAMILY}`;
  const width = Math.max(pen.measureText(text).width + height * 0.4, height);
  const centre = pointOf(camera, cell);
  const x = Math.min(Math.max(centre.x + side / 2 - width, 0), camera.width - width);
  const above = [-1, -2, -3, -4].map((rows) => rows * height);
  const below = [0, 1, 2, 3].map((rows) => side + rows * height);
  const asides = side >= SMALLEST_WRITTEN_CELL ? [0] : isBelow ? [...below, ...above] : [...above, ...below];
  const tops = asides.map((aside) => Math.min(Math.max(centre.y - side / 2 + aside, 0), camera.height - height));
  const isFree = (top: number): boolean =>
    taken.every((box) => Math.abs(box.y - top) > height - 1 || box.x > x + width || x > box.x + box.width);
  const y = tops.find(isFree) ?? tops[0];
  taken.push({ x, y, width });
  pen.beginPath();
  pen.roundRect(x, y, width, height, height / 2);
  pen.fillStyle = isChosen ? COLORS.way : COLORS.ink;
  pen.strokeStyle = isChosen ? COLORS.ink : COLORS.paper;
  pen.lineWidth = Math.max(height * 0.06, 1);
  pen.fill();
  pen.stroke();
  pen.fillStyle = pen.strokeStyle;
  pen.fillText(text, x + width / 2, y + height * 0.54);
}

/** Only its turns are given to the pen, as it may have thousands of cells. */
function drawThread(pen: Pen, camera: Camera, cells: number[], isDashed = false): void {
  const side = cellSide(camera);
  const colOf = (at: number): number => cells[at] % camera.cols;
  pen.beginPath();
  cells.forEach((cell, at) => {
    if (2 * cell === cells[at - 1] + cells[at + 1] && 2 * colOf(at) === colOf(at - 1) + colOf(at + 1)) return;
    const { x, y } = pointOf(camera, cell);
    pen.lineTo(x, y);
  });
  pen.lineWidth = Math.max(side * 0.16, 1);
  pen.strokeStyle = THREAD;
  // A dash across each border leaves the cells' numbers clear.
  if (isDashed && side >= SMALLEST_WRITTEN_CELL) pen.setLineDash([0, side * 0.28, side * 0.44, side * 0.28]);
  pen.stroke();
  pen.setLineDash([]);
}

/** Yellow on dark, which shows on land and on water alike. */
function strokeBoldly(pen: Pen, width: number, dashes: number[] = []): void {
  pen.lineWidth = width * 1.9;
  pen.strokeStyle = COLORS.ink;
  pen.stroke();
  pen.setLineDash(dashes);
  pen.lineWidth = width;
  pen.strokeStyle = COLORS.way;
  pen.stroke();
  pen.setLineDash([]);
}

function outline(pen: Pen, camera: Camera, cell: number, isDashed: boolean): void {
  const side = cellSide(camera);
  const { x, y } = pointOf(camera, cell);
  const width = Math.max(side * 0.07, 2);
  pen.beginPath();
  pen.rect(x - side / 2, y - side / 2, side, side);
  strokeBoldly(pen, width, isDashed ? [side / 8, side / 8] : []);
}

/** It starts and ends short of the centres, to leave the numbers there in sight. */
function drawArrow(pen: Pen, camera: Camera, fromCell: number, toCell: number): void {
  const side = cellSide(camera);
  const [from, to] = [pointOf(camera, fromCell), pointOf(camera, toCell)];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const beyond = ({ x, y }: Point, distance: number, turn = 0): Point => ({
    x: x + distance * Math.cos(angle + turn),
    y: y + distance * Math.sin(angle + turn),
  });
  const tip = beyond(to, -side * 0.36);
  const head = Math.max(side * 0.16, 4);
  pen.beginPath();
  for (const start of [beyond(from, side * 0.36), beyond(tip, -head, 0.6), beyond(tip, -head, -0.6)]) {
    pen.moveTo(start.x, start.y);
    pen.lineTo(tip.x, tip.y);
  }
  pen.lineCap = 'round';
  strokeBoldly(pen, Math.max(side * 0.045, 1.5));
}

function drawPath(pen: Pen, camera: Camera, path: number[]): void {
  if (path.length > MOST_ARROWS) drawThread(pen, camera, path);
  else path.slice(1).forEach((parent, at) => drawArrow(pen, camera, path[at], parent));
}

/** Where cells are too small to hold their names, those that the sentence speaks of get tags. */
function drawNames(pen: Pen, camera: Camera, { lookOf, cell, neighbor, paths = [] }: StepPicture): void {
  const roots = paths.map((path) => path.at(-1));
  const last = Math.max(cell ?? -1, neighbor ?? -1);
  const taken: TagBox[] = [];
  for (const each of new Set([...roots, neighbor, cell])) {
    if (each === undefined) continue;
    const look = lookOf(each);
    if (look.name !== undefined)
      drawTag(pen, camera, { cell: each, text: String(look.name) }, look, taken, each === last);
  }
}

export function drawMarks(pen: Pen, camera: Camera, picture: StepPicture, theme: Theme): void {
  const { lookOf, cell, neighbor, sources = [], paths = [], thread = [], tags = [] } = picture;
  const side = cellSide(camera);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  drawGridLines(pen, camera);
  drawThread(pen, camera, thread, true);
  drawLooks(pen, camera, picture, theme);
  if (neighbor !== undefined) outline(pen, camera, neighbor, true);
  if (cell !== undefined) outline(pen, camera, cell, false);
  for (const source of sources) {
    const { x, y } = pointOf(camera, source);
    const aside = side < SMALLEST_WRITTEN_CELL ? 0 : side * 0.31;
    drawSource(pen, { x: x - aside, y: y + aside }, Math.max(side * 0.15, 4));
  }
  for (const path of paths) drawPath(pen, camera, path);
  const taken: TagBox[] = [];
  for (const tag of tags) drawTag(pen, camera, tag, lookOf(tag.cell), taken);
  if (side < SMALLEST_WRITTEN_CELL && tags.length === 0) drawNames(pen, camera, picture);
}
