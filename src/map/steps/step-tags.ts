import { locationOf } from '../../core/grid.js';
import { centreOf, isInView, type Camera, type Point, type Viewport } from '../camera.js';
import { cellSide, drawPill, FONT_FAMILY, type Pen } from '../cell-marks.js';
import { COLORS } from '../palette.js';
import { SMALLEST_WRITTEN_CELL, type CellLook } from './step-looks.js';

/** A word on a cell, which stays legible however small the cell is. */
export interface Tag {
  cell: number;
  text: string;
  /** It stands out from the others. */
  isChosen?: boolean;
}

/** From its top left corner. */
type Box = Point & Viewport;

/** A tag's ends are round, so it reaches this far past a cell's corner to touch it. */
const TUCK = 5;

const overlap = (a: Box, b: Box): number =>
  Math.max(Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x), 0) *
  Math.max(Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y), 0);

/** A tag sits in its cell's top right corner, clear of its text. It would hide a small cell, so it goes beside that. */
function placesFor(camera: Camera, cell: Box, { width, height }: Viewport): Box[] {
  const [right, bottom] = [cell.x + cell.width, cell.y + cell.height];
  const corners =
    cell.width >= SMALLEST_WRITTEN_CELL
      ? [{ x: right - width, y: cell.y }]
      : [
          ...[cell.y - height, bottom].flatMap((y) => [cell.x + TUCK - width, right - TUCK].map((x) => ({ x, y }))),
          ...[cell.x - width, right].map((x) => ({ x, y: (cell.y + bottom - height) / 2 })),
        ];
  // Above and to the left of the grid are its rulers.
  return corners.map(({ x, y }) => ({
    x: Math.min(Math.max(x, camera.left, 0), camera.width - width),
    y: Math.min(Math.max(y, camera.top, 0), camera.height - height),
    width,
    height,
  }));
}

/** Each takes the place in which it covers least of the tagged cells, and of the other tags. */
export function drawTags(pen: Pen, camera: Camera, tags: Tag[], lookOf: (cell: number) => CellLook): void {
  const side = cellSide(camera);
  const shown = tags.flatMap((tag) => {
    const centre = centreOf(camera, locationOf(camera, tag.cell));
    const box = { x: centre.x - side / 2, y: centre.y - side / 2, width: side, height: side };
    return isInView(camera, centre) ? { ...tag, box } : [];
  });
  const taken: Box[] = shown.map(({ box }) => box);
  const covered = (place: Box): number => taken.reduce((sum, box) => sum + overlap(place, box), 0);
  for (const { cell, text, isChosen, box } of shown) {
    const height = Math.max(side * (lookOf(cell).text === undefined ? 0.62 : 0.4), 15);
    pen.font = `700 ${height * 0.72}px ${FONT_FAMILY}`;
    const width = Math.max(pen.measureText(text).width + height * 0.4, height);
    const [{ x, y }] = placesFor(camera, box, { width, height }).sort((a, b) => covered(a) - covered(b));
    taken.push({ x, y, width, height });
    drawPill(pen, isChosen ? COLORS.way : COLORS.ink, x, y, width, height, height / 2);
    pen.strokeStyle = isChosen ? COLORS.ink : COLORS.paper;
    pen.lineWidth = Math.max(height * 0.06, 1);
    pen.stroke();
    pen.fillStyle = pen.strokeStyle;
    pen.fillText(text, x + width / 2, y + height * 0.54);
  }
}
