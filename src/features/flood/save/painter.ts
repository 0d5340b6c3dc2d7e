import { cameraFor, outlineOf, shapeOf, type Viewport } from '../../../map/camera.js';
import { strokeEdged, type Pen } from '../../../map/cell-marks.js';
import { drawHeights, drawOverlay } from '../../../map/flood/flood-marks.js';
import { paintFlood } from '../../../map/flood/flood-pixels.js';
import { sampleFlood } from '../../../map/flood/flood-samples.js';
import { COLORS } from '../../../map/palette.js';
import { pixelGrid } from '../../../map/pixel-grid.js';
import { drawPixels } from '../../../map/poster.js';
import { drawScaleBar } from '../../../map/scale-bar.js';
import { drawTowns, townsToName } from '../../../map/town-marks.js';
import { waterOf } from '../views/use-flood-picture.js';
import type { Subject, SubjectPainter } from './use-subject.js';

/** `scale` is pixels to a unit. */
export async function painterOf(subject: Subject, scale: number): Promise<SubjectPainter> {
  const { relief } = subject;
  if (relief) return (await import('../relief/relief-painter.js')).reliefPainter(subject, relief, scale);
  let paintFlat: ReturnType<typeof sampledMap> | undefined;
  return { paint: (pen, viewport, height) => (paintFlat ??= sampledMap(subject, viewport, scale))(pen, height) };
}

/** Samples the flat map once, and gives a function that draws it with the water at any height. */
function sampledMap(subject: Subject, viewport: Viewport, scale: number): (pen: Pen, height: number) => void {
  const { overlay, framing, cell } = subject;
  const { flood } = subject.terrain;
  const camera = cameraFor(shapeOf(flood.scene, overlay.geography), viewport, framing);
  const grid = pixelGrid(camera, scale);
  const samples = sampleFlood(flood, grid);
  const image = new ImageData(grid.width, grid.height);
  const named = townsToName(camera, overlay.towns ?? []);
  return (pen, height) => {
    const water = waterOf({ ...subject, height });
    paintFlood(flood, samples, water, new Uint32Array(image.data.buffer));
    drawPixels(pen, image, scale);
    drawOverlay(pen, camera, overlay);
    drawHeights(pen, camera, flood, water, overlay.units);
    drawTowns(pen, named, height);
    if (overlay.geography) drawScaleBar(pen, camera, overlay.geography, overlay.units);
    if (!cell) return;
    const outline = outlineOf(camera, cell);
    pen.beginPath();
    pen.roundRect(outline.x, outline.y, outline.width, outline.height, outline.isRing ? outline.width : 0);
    strokeEdged(pen, 2, COLORS.paper);
  };
}
