import { cellsInView, centreOf, type Camera } from '../camera.js';
import { FONT_FAMILY, type Pen } from '../cell-marks.js';
import { GRID, inTheme, type Theme } from '../grid-colors.js';

/** Numbers the rows and the columns, in a margin of this size outside the camera's viewport. */
export function drawRulers(pen: Pen, camera: Camera, margin: number, theme: Theme): void {
  const size = Math.max(Math.min(margin * 0.62, camera.cellHeight * 0.55), 9);
  // A number for every cell is worth some crowding. One for every second cell is not.
  const roomFor = (cells: number): number => size * (cells > 1 ? 2 : camera.cols > 10 ? 1.55 : 1.2);
  const every = [1, 2, 5, 10].find((cells) => cells * camera.cellHeight >= roomFor(cells)) ?? 20;
  const view = cellsInView(camera);
  pen.font = `500 ${size}px ${FONT_FAMILY}`;
  pen.fillStyle = inTheme(GRID.ink, theme);
  pen.globalAlpha = 0.72;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (let col = Math.ceil(view.col / every) * every; col < view.col + view.cols; col += every) {
    pen.fillText(String(col), centreOf(camera, { row: 0, col }).x, Math.max(camera.top, 0) - size * 0.7);
  }
  pen.textAlign = 'right';
  for (let row = Math.ceil(view.row / every) * every; row < view.row + view.rows; row += every) {
    pen.fillText(String(row), Math.max(camera.left, 0) - size * 0.3, centreOf(camera, { row, col: 0 }).y);
  }
  pen.globalAlpha = 1;
}
