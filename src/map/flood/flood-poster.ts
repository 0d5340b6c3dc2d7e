import type { Flood } from '../../core/flood-index.js';
import type { Framing } from '../../core/framing.js';
import type { GridLocation } from '../../core/grid.js';
import { cellAspectOf } from '../../geo/geography.js';
import { cameraFor, outlineOf, type Camera, type MapShape, type Viewport } from '../camera.js';
import type { Pen } from '../cell-marks.js';
import { COLORS } from '../palette.js';
import { pixelGrid } from '../pixel-grid.js';
import { drawPixels } from '../poster.js';
import { drawScaleBar } from '../scale-bar.js';
import { drawTowns, townsToName } from '../town-marks.js';
import { drawHeights } from './flood-marks.js';
import { drawOverlay, type FloodOverlay } from './flood-overlay.js';
import { paintFlood, type Water } from './flood-pixels.js';
import { sampleFlood } from './flood-samples.js';

/** All of the flat map that does not change with the water. */
export interface FlatMap {
  flood: Flood;
  overlay: FloodOverlay;
  framing: Framing;
  selected?: GridLocation;
}

/** Draws a view of a terrain off the screen, with any water. */
export interface Painter {
  paint: (pen: Pen, viewport: Viewport, water: Water) => void;
  dispose: () => void;
}

const shapeOf = ({ flood: { scene }, overlay }: FlatMap): MapShape => ({
  rows: scene.rows,
  cols: scene.cols,
  cellAspect: cellAspectOf(scene, overlay.geography),
});

/** Samples the map once, at `scale` pixels to a unit, and gives a function that draws it with any water. */
export function flatMapPainter(map: FlatMap, viewport: Viewport, scale: number): (pen: Pen, water: Water) => void {
  const { flood, overlay, selected } = map;
  const camera = cameraFor(shapeOf(map), viewport, map.framing);
  const grid = pixelGrid(camera, scale);
  const samples = sampleFlood(flood, grid);
  const image = new ImageData(grid.width, grid.height);
  const named = townsToName(camera, overlay.towns ?? []);
  return (pen, water) => {
    paintFlood(flood, samples, water, new Uint32Array(image.data.buffer));
    drawPixels(pen, image, scale);
    drawOverlay(pen, camera, overlay);
    drawHeights(pen, camera, flood, water, overlay.units);
    drawTowns(pen, named, water.height);
    if (overlay.geography) drawScaleBar(pen, camera, overlay.geography, overlay.units);
    if (selected) drawSelection(pen, camera, selected);
  };
}

function drawSelection(pen: Pen, camera: Camera, cell: GridLocation): void {
  const { x, y, width, height, isRing } = outlineOf(camera, cell);
  pen.lineWidth = 2;
  for (const [outset, color] of [
    [1, COLORS.ink],
    [-1, COLORS.paper],
  ] as const) {
    pen.beginPath();
    pen.roundRect(x - outset, y - outset, width + 2 * outset, height + 2 * outset, isRing ? width : 0);
    pen.strokeStyle = color;
    pen.stroke();
  }
}

/** Width over height, of the part of the map that is in view. */
export function aspectInView(map: FlatMap): number {
  const { rows, cols, cellAspect } = shapeOf(map);
  return (map.framing.zoom > 1 && map.framing.aspect) || (cols * cellAspect) / rows;
}
