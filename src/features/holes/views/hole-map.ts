import { BoundedGrid } from '../../../core/bounded-grid.js';
import { locationOf, type GridLocation, type GridSize } from '../../../core/grid.js';
import type { HoleGrid } from '../../../core/hole-grid.js';
import type { Assumption, Breach, BreachSite, Survey } from '../../../core/holes.js';
import { cellsInView, centreOf, isInView, type Camera } from '../../../map/camera.js';
import {
  cellSide,
  drawCellLabels,
  drawDisc,
  FONT_FAMILY,
  markerPoint,
  showsLabels,
  type Pen,
} from '../../../map/cell-marks.js';
import { GRID, HOLE_COLORS, holeColor, inTheme, type Theme } from '../../../map/grid-colors.js';
import type { LegendEntry } from '../../../map/legend.js';
import { packHex } from '../../../map/palette.js';
import type { PixelGrid } from '../../../map/pixel-grid.js';

const HOLE_PIXELS = Int32Array.from(HOLE_COLORS, packHex);
/** From afar, more numbers than this would hide the grid. */
const MOST_FAR_NUMBERS = 100;
const SMALLEST_NUMBERED_CELL = 12;

/** The broken assumptions at one cell. */
export interface Pin extends GridLocation {
  faults: { assumption: Assumption; place: BreachSite }[];
}

export function pinsOf({ rows, cols }: GridSize, breaches: Breach[]): BoundedGrid<Pin> {
  const pins = new BoundedGrid<Pin>(rows, cols);
  for (const { assumption, places } of breaches) {
    for (const place of places) {
      if (pins.isEmpty(place)) pins.add({ row: place.row, col: place.col, faults: [] }, place);
      pins.objectAt(place)!.faults.push({ assumption, place });
    }
  }
  return pins;
}

/** Paints each cell in one flat colour, and leaves the rest clear. */
function paintCells(grid: PixelGrid, pixels: Uint32Array, colorOf: (cell: number) => number): void {
  const { width, height, colByX, rowByY, camera } = grid;
  for (let y = 0; y < height; y++) {
    const row = rowByY[y];
    if (y > 0 && row === rowByY[y - 1]) {
      pixels.copyWithin(y * width, (y - 1) * width, y * width);
      continue;
    }
    for (let x = 0; x < width; x++) {
      pixels[y * width + x] = row < 0 || colByX[x] < 0 ? 0 : colorOf(row * camera.cols + colByX[x]);
    }
  }
}

/** A space that has not been counted yet has no colour. */
export function paintHoles(
  view: PixelGrid,
  pixels: Uint32Array,
  { isSpace }: HoleGrid,
  survey: Survey | undefined,
  theme: Theme,
): void {
  const [solid, uncounted] = [GRID.solid, GRID.space].map((color) => packHex(inTheme(color, theme)));
  const holeByCell = survey?.regionByCell;
  paintCells(view, pixels, (cell) => {
    if (!isSpace[cell]) return solid;
    const hole = holeByCell?.[cell];
    return hole ? HOLE_PIXELS[(hole - 1) % HOLE_PIXELS.length] : uncounted;
  });
}

/** In every cell where there is room, and otherwise at each hole's first cell. */
export function drawHoleNumbers(pen: Pen, camera: Camera, { isSpace }: HoleGrid, survey: Survey): void {
  const { count, regionByCell, firstCellByHole } = survey;
  if (showsLabels(camera)) {
    return drawCellLabels(pen, camera, (cell) =>
      isSpace[cell] && regionByCell[cell] ? { text: String(regionByCell[cell]), color: GRID.lightInk } : undefined,
    );
  }
  pen.font = `600 11px ${FONT_FAMILY}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 3;
  pen.fillStyle = GRID.lightInk;
  const drawNumber = (hole: number): void => {
    const { x, y } = centreOf(camera, locationOf(camera, firstCellByHole[hole]));
    pen.strokeStyle = holeColor(hole);
    pen.strokeText(String(hole), x, y + 1);
    pen.fillText(String(hole), x, y + 1);
  };

  if (count <= MOST_FAR_NUMBERS) {
    for (let hole = 1; hole <= count; hole++) drawNumber(hole);
  } else if (cellSide(camera) >= SMALLEST_NUMBERED_CELL) {
    const view = cellsInView(camera);
    for (let row = view.row; row < view.row + view.rows; row++) {
      for (let cell = row * camera.cols + view.col, end = cell + view.cols; cell < end; cell++) {
        if (regionByCell[cell] && firstCellByHole[regionByCell[cell]] === cell) drawNumber(regionByCell[cell]);
      }
    }
  }
}

/** Each pin bears the first letter of its assumption, or "!" for more than one. */
export function drawPins(pen: Pen, camera: Camera, pins: BoundedGrid<Pin>): void {
  const radius = Math.min(Math.max(cellSide(camera) * 0.18, 7), 13);
  pen.font = `700 ${Math.round(radius * 1.2)}px ${FONT_FAMILY}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const pin of pins.allObjects()) {
    const point = markerPoint(camera, pin, radius);
    if (!isInView(camera, point, radius)) continue;
    drawDisc(pen, point, radius + 1.5, GRID.darkInk);
    drawDisc(pen, point, radius, GRID.caution);
    const letters = new Set(pin.faults.map(({ assumption }) => assumption[0].toUpperCase()));
    pen.fillStyle = GRID.darkInk;
    pen.fillText(letters.size > 1 ? '!' : [...letters][0], point.x, point.y + 1);
  }
}

export const HOLES_LEGEND: LegendEntry[] = [
  { text: 'Solid (1)', pattern: 'flat', colors: [GRID.solid] },
  { text: 'Holes (0)', pattern: 'ramp', colors: HOLE_COLORS.slice(0, 3) },
  { text: 'Broken assumption', pattern: 'disc', colors: [GRID.caution, GRID.caution] },
];
