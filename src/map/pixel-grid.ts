import { colAt, rowAt, type Camera } from './camera.js';

/** A band of a canvas, with the cell under each pixel's centre. Work goes by pixel, so a map's size does not matter. */
export interface PixelGrid {
  camera: Camera;
  /** Pixels to a CSS pixel. */
  scale: number;
  width: number;
  /** The band's first row of pixels, and how many it has. */
  top: number;
  height: number;
  /** -1 off the map. */
  colByX: Int32Array;
  rowByY: Int32Array;
}

export function pixelGrid(camera: Camera, scale = 1, top = 0, height = Math.ceil(camera.height * scale)): PixelGrid {
  const width = Math.ceil(camera.width * scale);
  const within = (index: number, count: number): number => (index >= 0 && index < count ? index : -1);
  const colByX = new Int32Array(width).map((_, x) => within(colAt(camera, (x + 0.5) / scale), camera.cols));
  const rowByY = new Int32Array(height).map((_, y) => within(rowAt(camera, (top + y + 0.5) / scale), camera.rows));
  return { camera, scale, width, top, height, colByX, rowByY };
}

/** The first column of pixels that is on the map, and the one after the last. */
export function columnsOnMap({ colByX }: PixelGrid): [first: number, end: number] {
  const isOnMap = (col: number): boolean => col >= 0;
  return [Math.max(colByX.findIndex(isOnMap), 0), colByX.findLastIndex(isOnMap) + 1];
}
