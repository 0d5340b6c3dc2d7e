import { cellsInView, centreOf, type Camera } from '../camera.js';
import { FONT_FAMILY, type Pen } from '../cell-marks.js';
import { GRID, inTheme, type Theme } from '../grid-colors.js';

/**
 * Numbers the rows and the columns, in a margin of this size outside the camera's viewport. A number that would be cut
 * off is left out, or 45 might read as 4.
 */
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
    const { x } = centreOf(camera, { row: 0, col });
    const reach = String(col).length * size * 0.3;
    if (x >= 0 && x + reach <= camera.width) pen.fillText(String(col), x, Math.max(camera.top, 0) - size * 0.7);
  }
  pen.textAlign = 'right';
  for (let row = Math.ceil(view.row / every) * every; row < view.row + view.rows; row += every) {
    const { y } = centreOf(camera, { row, col: 0 });
    if (y >= 0 && y + size * 0.35 <= camera.height) pen.fillText(String(row), Math.max(camera.left, 0) - size * 0.3, y);
  }
  pen.globalAlpha = 1;
}
