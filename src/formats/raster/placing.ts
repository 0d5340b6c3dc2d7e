import type { GridSize } from '../../core/grid.js';
import { isPossible, type Geography } from '../../geo/geography.js';
import { sizeOnly, times, type Transform } from '../../geo/transform.js';
import type { Input } from '../files/input.js';
import { quote } from '../text/places.js';
import type { Raster } from './raster.js';
import { METRE, type Unit } from './vertical.js';

const FAR_PAST_DEGREES = 400;

/** Flips the heights in place, so that north is up and west is left. */
export function turnUpright(raster: Raster): Raster {
  const { rows, cols, heights, transform, fullSize = raster } = raster;
  if (!transform) return raster;
  let { corner, across, down } = transform;
  [across, down] = [times(across, fullSize.cols / cols), times(down, fullSize.rows / rows)];
  const [isSouthUp, isEastFirst] = [down[1] > 0, across[0] < 0];
  if (isSouthUp) [corner, down] = [[corner[0] + rows * down[0], corner[1] + rows * down[1]], times(down, -1)];
  if (isEastFirst) [corner, across] = [[corner[0] + cols * across[0], corner[1] + cols * across[1]], times(across, -1)];
  if (isSouthUp) heights.reverse();
  if (isSouthUp !== isEastFirst) {
    for (let row = 0; row < rows; row++) heights.subarray(row * cols, (row + 1) * cols).reverse();
  }
  return { ...raster, transform: { corner, across, down }, fullSize: undefined };
}

/** Where an upright raster lies, as far as its file says. */
export async function geographyOfRaster(
  raster: Raster,
  heightUnit: Unit,
  { notes }: Input,
): Promise<Geography | undefined> {
  const { rows, cols, transform, system, coordinateUnit } = raster;
  if (!transform) return undefined;
  const grid = { rows, cols, ...transform };
  let geography;
  if (system) {
    geography = await (await import('../../geo/coordinate-system.js')).geographyOfSystem(system, grid);
    const name = quote(/"(.*?)"/.exec(system)?.[1] ?? system.replace(/\s+/g, ' '));
    // An unknown projection may have any scale, so nothing is guessed.
    if (!geography)
      notes.push({ text: `Its coordinate system, ${name}, cannot be used, so it has no position or area.` });
  } else if (coordinateUnit) geography = measuredIn(coordinateUnit, grid);
  else {
    const unit = /feet/.test(heightUnit[2]) ? heightUnit : METRE;
    geography = guessGeography(grid, unit);
    // Where the heights' unit is assumed too, the choice of unit says so of both.
    if (geography?.unit === 'metres' && raster.unit) {
      notes.push({ text: `The file names no coordinate system, so its cell size is taken to be in ${unit[2]}.` });
    }
  }
  return geography && isPossible(grid, geography) ? geography : undefined;
}

function measuredIn(unit: Unit | 'degrees', transform: Transform): Geography | undefined {
  if (unit !== 'degrees') return sizeOnly(transform, unit[0], unit[1]);
  const { corner, across, down } = transform;
  if (across[1] !== 0 || down[0] !== 0) return undefined;
  return { unit, west: corner[0], north: corner[1], cellWidth: across[0], cellHeight: -down[1] };
}

/** A corner that cannot be in degrees is taken to be in `unit`. */
function guessGeography(grid: GridSize & Transform, unit: Unit): Geography | undefined {
  const [west, cellWidth, cellHeight] = [grid.corner[0], grid.across[0], -grid.down[1]];
  const south = grid.corner[1] - grid.rows * cellHeight;
  if (Math.abs(west) > FAR_PAST_DEGREES || Math.abs(south) > FAR_PAST_DEGREES) {
    return { ...measuredIn(unit, grid), isAssumed: true } as Geography;
  }
  // Many programs put a grid with no place at (0, 0).
  const isPlaced = Math.abs(west) > 0.6 * cellWidth || Math.abs(south) > 0.6 * cellHeight;
  const circlesEarth = Math.abs(grid.cols * cellWidth - 360) < 1.5 * cellWidth && Math.abs(west + 180) <= cellWidth;
  return (isPlaced && cellWidth < 0.1) || circlesEarth ? measuredIn('degrees', grid) : undefined;
}
