import { cameraFor, outlineOf, shapeOf, type Viewport } from '../../../map/camera.js';
import { strokeEdged, type Pen } from '../../../map/cell-marks.js';
import { drawHeights } from '../../../map/flood/flood-marks.js';
import { drawOverlay } from '../../../map/flood/flood-overlay.js';
import { paintFlood, type Water } from '../../../map/flood/flood-pixels.js';
import { sampleFlood } from '../../../map/flood/flood-samples.js';
import { COLORS } from '../../../map/palette.js';
import { pixelGrid } from '../../../map/pixel-grid.js';
import { drawPixels } from '../../../map/poster.js';
import { drawScaleBar } from '../../../map/scale-bar.js';
import { drawTowns, townsToName } from '../../../map/town-marks.js';
import type { Scenery, SceneryPainter } from './scenery.js';

/** `scale` is pixels to a unit. */
export async function painterOf(scenery: Scenery, scale: number): Promise<SceneryPainter> {
  if (scenery.relief)
    return (await import('../relief/relief-painter.js')).reliefPainter(scenery, scenery.relief, scale);
  let paintFlat: ReturnType<typeof sampledMap> | undefined;
  return { paint: (pen, viewport, water) => (paintFlat ??= sampledMap(scenery, viewport, scale))(pen, water) };
}

/** Samples the flat map once, and gives a function that draws it with any water. */
function sampledMap(scenery: Scenery, viewport: Viewport, scale: number): (pen: Pen, water: Water) => void {
  const { flood, overlay, framing, selected } = scenery;
  const camera = cameraFor(shapeOf(flood.scene, overlay.geography), viewport, framing);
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
    if (!selected) return;
    const { x, y, width, height, isRing } = outlineOf(camera, selected);
    pen.beginPath();
    pen.roundRect(x, y, width, height, isRing ? width : 0);
    strokeEdged(pen, 2, COLORS.paper);
  };
}
