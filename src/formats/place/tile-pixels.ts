import { convertIndexedToRgb, hasPngSignature } from 'fast-png';
import { TILE_SIDE } from '../../geo/place-window.js';
import { viewOf } from '../files/bytes.js';
import { decodePng } from '../raster/png-chunks.js';
import { damaged } from '../refusals.js';

/**
 * Three or four bytes a pixel. Undefined for a picture that is no tile, and throws for one that is damaged. A canvas
 * would not do, as browsers add noise to its pixels to hinder tracking.
 */
export function pixelsOfTile(bytes: Uint8Array): Uint8Array | undefined {
  if (!hasPngSignature(bytes)) throw damaged('PNG', 'its start is missing');
  const view = viewOf(bytes);
  if (view.getUint32(16) !== TILE_SIDE || view.getUint32(20) !== TILE_SIDE) return undefined;
  // A chunk that seems needless may be one whose name was damaged, so fast-png checks all but a colour profile.
  const png = decodePng(bytes, (type) => type !== 'iCCP');
  const pixels = png.palette && png.channels === 1 ? convertIndexedToRgb(png) : png.data;
  if (!(pixels instanceof Uint8Array) || pixels.length < 3 * TILE_SIDE ** 2) return undefined;
  return png.transparency && png.channels === 3 ? withAlpha(pixels, png.transparency) : pixels;
}

/** A picture with no alpha can name one colour that stands for clear. */
function withAlpha(pixels: Uint8Array, clear: Uint16Array): Uint8Array {
  const result = new Uint8Array(4 * TILE_SIDE ** 2);
  for (let pixel = 0; pixel < TILE_SIDE ** 2; pixel++) {
    const colour = pixels.subarray(3 * pixel, 3 * pixel + 3);
    if (colour.some((level, at) => level !== clear[at])) result.set([...colour, 255], 4 * pixel);
  }
  return result;
}
