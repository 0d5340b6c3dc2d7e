import { cellAt, locationOf } from '../../core/grid.js';
import { cellsBetween } from '../../core/stroke.js';
import { cellsInView, centreOf, type Camera, type Point } from '../camera.js';
import { cellSide, drawGridLines, drawSource, FONT_FAMILY, type Pen } from '../cell-marks.js';
import { inTheme, type Theme } from '../grid-colors.js';
import { COLORS } from '../palette.js';
import { SMALLEST_WRITTEN_CELL, type CellLook } from './step-looks.js';
import { drawTags, type Tag } from './step-tags.js';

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
  tags?: Tag[];
}

const SMALLEST_CAPTIONED_CELL = 26;
const MOST_ARROWS = 24;
export const THREAD = '#f08a24';

const hasArrows = (path: number[]): boolean => path.length <= MOST_ARROWS;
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

/** The cells that the paths' arrows pass through. */
function cellsUnder(camera: Camera, paths: number[][]): Set<number> {
  const under = paths.filter(hasArrows).flatMap((path) => {
    const stops = path.map((cell) => locationOf(camera, cell));
    return stops.slice(1).flatMap((to, at) => [stops[at], ...cellsBetween(stops[at], to)]);
  });
  return new Set(under.map((location) => cellAt(camera, location)));
}

/**
 * Unlike the other maps' labels, these grow with the cell without limit, to be read from the back of a room. Text that
 * lies on an arrow gets an edge in its cell's colour.
 */
function drawText(pen: Pen, camera: Camera, picture: StepPicture, theme: Theme, hasCaptions: boolean): void {
  const side = cellSide(camera);
  const crossed = cellsUnder(camera, picture.paths ?? []);
  const view = cellsInView(camera);
  function write(textOf: (look: CellLook) => CellLook['text'], weight: number, size: number, down: number): void {
    let ink: string | undefined;
    pen.font = `${weight} ${size}px ${FONT_FAMILY}`;
    for (let row = view.row; row < view.row + view.rows; row++) {
      for (let col = view.col; col < view.col + view.cols; col++) {
        const cell = cellAt(camera, { row, col });
        const look = picture.lookOf(cell);
        const text = textOf(look);
        if (text === undefined) continue;
        if (look.ink !== ink) pen.fillStyle = inTheme((ink = look.ink), theme);
        const { x, y } = centreOf(camera, { row, col });
        if (crossed.has(cell)) {
          Object.assign(pen, { lineWidth: size * 0.3, lineJoin: 'round', strokeStyle: inTheme(look.fill, theme) });
          pen.strokeText(String(text), x, y + down * side, side * 0.86);
        }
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
  if (!hasArrows(path)) drawThread(pen, camera, path);
  else path.slice(1).forEach((parent, at) => drawArrow(pen, camera, path[at], parent));
}

/** Where cells are too small to hold their names, those that the sentence speaks of get tags. */
function namesOf({ lookOf, cell, neighbor, paths = [] }: StepPicture): Tag[] {
  return [...new Set([cell, neighbor, ...paths.map((path) => path.at(-1))])].flatMap((each) =>
    each === undefined || lookOf(each).name === undefined ? [] : { cell: each, text: String(lookOf(each).name) },
  );
}

export function drawMarks(pen: Pen, camera: Camera, picture: StepPicture, theme: Theme): void {
  const { lookOf, cell, neighbor, sources = [], paths = [], thread = [], tags = [] } = picture;
  const side = cellSide(camera);
  const isWritten = side >= SMALLEST_WRITTEN_CELL;
  const hasCaptions = side >= SMALLEST_CAPTIONED_CELL && picture.hasCaptions === true;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  drawGridLines(pen, camera);
  drawThread(pen, camera, thread, true);
  drawRings(pen, camera, picture, theme, hasCaptions);
  if (neighbor !== undefined) outline(pen, camera, neighbor, true);
  if (cell !== undefined) outline(pen, camera, cell, false);
  for (const path of paths) drawPath(pen, camera, path);
  if (isWritten) drawText(pen, camera, picture, theme, hasCaptions);
  for (const source of sources) {
    const { x, y } = pointOf(camera, source);
    const aside = isWritten ? side * 0.31 : 0;
    drawSource(pen, { x: x - aside, y: y + aside }, Math.max(side * 0.15, 4));
  }
  drawTags(pen, camera, isWritten || tags.length > 0 ? tags : namesOf(picture), lookOf);
}
