import { cellSizeAt, type Geography } from '../geo/geography.js';
import { formatCount } from '../formats/numbers.js';
import type { Units } from '../formats/units.js';
import { colAt, rowAt, type Camera } from './camera.js';
import { drawPill, FONT_FAMILY, type Pen } from './cell-marks.js';
import { COLORS } from './palette.js';

const LONGEST_BAR = 120;

/** A round distance from west to east, true in the middle of the view. */
function scaleBarOf(camera: Camera, geography: Geography, units: Units): { pixels: number; text: string } {
  const middle = { row: rowAt(camera, camera.height / 2), col: colAt(camera, camera.width / 2) };
  const metresPerPixel = cellSizeAt(geography, middle).width / camera.cellWidth;
  const [name, size] = units.unitFor(LONGEST_BAR * metresPerPixel);
  const most = (LONGEST_BAR * metresPerPixel) / size;
  const power = 10 ** Math.floor(Math.log10(most));
  const length = power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
  return { pixels: (length * size) / metresPerPixel, text: `${formatCount(length)} ${name}` };
}

export function drawScaleBar(pen: Pen, camera: Camera, geography: Geography, units: Units): void {
  const { pixels, text } = scaleBarOf(camera, geography, units);
  const left = camera.width - 18 - pixels;
  const bottom = camera.height - 16;
  drawPill(pen, COLORS.veil, left - 6, bottom - 19, pixels + 12, 25, 5);
  pen.fillStyle = COLORS.ink;
  pen.fillRect(left, bottom - 1, pixels, 2);
  pen.fillRect(left, bottom - 6, 1, 6);
  pen.fillRect(left + pixels - 1, bottom - 6, 1, 6);
  pen.font = `11px ${FONT_FAMILY}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  pen.fillText(text, left + pixels / 2, bottom - 5);
}
