import { DRIES } from '../../core/flood-change.js';
import type { Camera } from '../camera.js';
import type { Pen } from '../cell-marks.js';
import { COLORS } from '../palette.js';
import { columnsOnMap, pixelGrid } from '../pixel-grid.js';

const PERIOD = 6;

/** Ground that a wall keeps dry lies below the water, so it has the stripes that the map will give it. */
function dryLowPattern(pen: Pen): CanvasPattern {
  const tile = Object.assign(document.createElement('canvas'), { width: PERIOD, height: PERIOD });
  const tilePen = tile.getContext('2d')!;
  for (let at = 0; at < PERIOD ** 2; at++) {
    const [x, y] = [at % PERIOD, Math.floor(at / PERIOD)];
    tilePen.fillStyle = COLORS.dryLow[Number((x + y) % PERIOD < PERIOD / 3)];
    tilePen.fillRect(x, y, 1, 1);
  }
  return pen.createPattern(tile, 'repeat')!;
}

/** Paints over the cells that a stroke dries or floods, one run of pixels at a time. */
export function drawSketch(pen: Pen, camera: Camera, changeByCell: Uint8Array): void {
  const grid = pixelGrid(camera);
  const { colByX, rowByY } = grid;
  const [firstX, endX] = columnsOnMap(grid);
  const dry = dryLowPattern(pen);
  let inked = 0;
  for (let y = 0; y < rowByY.length; y++) {
    const rowStart = rowByY[y] * camera.cols;
    for (let x = firstX; rowStart >= 0 && x < endX;) {
      const [start, change] = [x, changeByCell[rowStart + colByX[x]]];
      do x++;
      while (x < endX && changeByCell[rowStart + colByX[x]] === change);
      if (change === 0) continue;
      if (change !== inked) pen.fillStyle = (inked = change) === DRIES ? dry : COLORS.newWater[1];
      pen.fillRect(start, y, x - start, 1);
    }
  }
}
