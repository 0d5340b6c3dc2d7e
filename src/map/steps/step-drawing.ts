import type { Camera } from '../camera.js';
import type { Pen } from '../cell-marks.js';
import { inTheme, type Theme } from '../grid-colors.js';
import { packHex } from '../palette.js';
import { drawRulers } from './rulers.js';
import { drawMarks, type StepPicture } from './step-marks.js';

const pixelByFill: Record<Theme, Map<string, number>> = { light: new Map(), dark: new Map() };
let scratch: OffscreenCanvasRenderingContext2D | undefined;

/** Paints one pixel for each cell, and stretches that over the grid. */
function drawFills(pen: Pen, camera: Camera, { lookOf }: StepPicture, theme: Theme): void {
  const { rows, cols, left, top, cellWidth, cellHeight } = camera;
  const image = new ImageData(cols, rows);
  const pixels = new Int32Array(image.data.buffer);
  const known = pixelByFill[theme];
  for (let cell = 0; cell < pixels.length; cell++) {
    const { fill } = lookOf(cell);
    let pixel = known.get(fill);
    if (pixel === undefined) known.set(fill, (pixel = packHex(inTheme(fill, theme))));
    pixels[cell] = pixel;
  }
  if (scratch?.canvas.width !== cols || scratch.canvas.height !== rows) {
    scratch = new OffscreenCanvas(cols, rows).getContext('2d')!;
  }
  scratch.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(scratch.canvas, left, top, cols * cellWidth, rows * cellHeight);
}

/** One step of a run, in the camera's viewport, with rulers in a margin above it and to its left. */
export function drawStep(pen: Pen, camera: Camera, picture: StepPicture, margin: number, theme: Theme): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, Math.ceil(camera.width), Math.ceil(camera.height));
  pen.clip();
  drawFills(pen, camera, picture, theme);
  drawMarks(pen, camera, picture, theme);
  pen.restore();
  drawRulers(pen, camera, margin, theme);
}
