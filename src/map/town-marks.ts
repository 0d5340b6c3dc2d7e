import type { MappedTown } from '../geo/towns.js';
import type { Camera, Point } from './camera.js';
import { drawDisc, drawPill, FONT_FAMILY, type Pen } from './cell-marks.js';
import { COLORS } from './palette.js';

export interface TownAtRisk extends MappedTown {
  /** The water height at which its centre floods. */
  level: number;
  /** The map has its centre in the sea, so its place and its level are those of the nearest land. */
  isMoved?: boolean;
}

/** A town that the map has in the sea at 0 m is a fault of its heights, so it is never shown as flooded. */
export const isDryToday = ({ level }: TownAtRisk): boolean => level > 0;
export const isDrowned = (town: TownAtRisk, height: number): boolean => isDryToday(town) && town.level <= height;

export interface NamedTown extends Point {
  town: TownAtRisk;
  /** Where its name ends. */
  end: number;
}

/** Of the room that each name keeps clear, beyond its own width. */
const CLEAR = { x: 22, y: 28 };
const INSET = 12;
/** The top right corner is left to the zoom buttons, and the bottom right to the scale bar. */
const CORNERS = { top: { x: 56, y: 120 }, bottom: { x: 150, y: 46 } };
const SQUARE_PIXELS_EACH = 17_000;
const LETTER_WIDTH = 6.6;

/** As many as fit without clutter, from the first on. The water has no say, so no name comes or goes during a drag. */
export function townsToName(camera: Camera, towns: TownAtRisk[]): NamedTown[] {
  const { left, top, cellWidth, cellHeight, width, height } = camera;
  const right = Math.min(width, left + camera.cols * cellWidth);
  const area = (right - Math.max(left, 0)) * Math.min(height, camera.rows * cellHeight);
  const named: NamedTown[] = [];
  for (const town of towns) {
    if (named.length >= area / SQUARE_PIXELS_EACH) break;
    const [x, y] = [left + town.x * cellWidth, top + town.y * cellHeight];
    const end = x + 12 + LETTER_WIDTH * town.name.length;
    if (x < INSET || end > right || y < INSET || y > height - INSET) continue;
    if (y < CORNERS.top.y && end > width - CORNERS.top.x) continue;
    if (y > height - CORNERS.bottom.y && end > width - CORNERS.bottom.x) continue;
    const isClearOf = (other: NamedTown): boolean =>
      Math.abs(other.y - y) > CLEAR.y || x > other.end + CLEAR.x || end < other.x - CLEAR.x;
    if (named.every(isClearOf)) named.push({ town, x, y, end });
  }
  return named;
}

export function drawDrownedMark(pen: Pen, point: Point): void {
  drawDisc(pen, point, 5, COLORS.drowned);
  drawDisc(pen, point, 2.25, COLORS.paper);
}

/** A drowned town is written as maps write water: in italics, and here white on blue. */
export function drawTowns(pen: Pen, named: NamedTown[], height: number): void {
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 3;
  pen.strokeStyle = 'rgb(255 255 255 / 0.8)';
  for (const { town, x, y } of named) {
    if (isDrowned(town, height)) {
      pen.font = `italic 600 11.5px ${FONT_FAMILY}`;
      drawPill(pen, COLORS.drowned, x - 7, y - 8.5, pen.measureText(town.name).width + 21, 17, 8.5);
      drawDrownedMark(pen, { x, y });
      pen.fillText(town.name, x + 7, y + 0.5);
    } else {
      pen.font = `550 11.5px ${FONT_FAMILY}`;
      drawDisc(pen, { x, y }, 3.25, COLORS.paper);
      drawDisc(pen, { x, y }, 2, COLORS.ink);
      pen.strokeText(town.name, x + 7, y + 0.5);
      pen.fillText(town.name, x + 7, y + 0.5);
    }
  }
}
