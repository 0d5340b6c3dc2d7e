import type { Flood } from '../../core/flood-index.js';
import { WHOLE_MAP } from '../../core/framing.js';
import type { Geography } from '../../geo/geography.js';
import { cameraFor, shapeOf } from '../camera.js';
import { pixelGrid } from '../pixel-grid.js';
import { paintFlood } from './flood-pixels.js';
import { sampleFlood } from './flood-samples.js';

export const THUMBNAIL = { width: 240, height: 160 };

/** A map at one height. A large one is cropped to fill the picture; a small one is shown whole. */
export function thumbnailPixels(flood: Flood, height: number, geography?: Geography): Uint32Array<ArrayBuffer> {
  const { rows, cols, cellAspect } = shapeOf(flood.scene, geography);
  const misfit = (cols * cellAspect) / rows / (THUMBNAIL.width / THUMBNAIL.height);
  const zoom = Math.min(rows, cols) > THUMBNAIL.height / 2 ? Math.max(misfit, 1 / misfit) : 1;
  const camera = cameraFor({ rows, cols, cellAspect }, THUMBNAIL, { ...WHOLE_MAP, zoom });
  const pixels = new Uint32Array(THUMBNAIL.width * THUMBNAIL.height);
  paintFlood(flood, sampleFlood(flood, pixelGrid(camera)), { height }, pixels);
  return pixels;
}
