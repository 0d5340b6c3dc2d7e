import {
  DataTexture,
  FloatType,
  IntType,
  LinearFilter,
  LinearMipmapLinearFilter,
  RedFormat,
  RedIntegerFormat,
  RGFormat,
} from 'three';
import type { LiveEdit } from '../../../core/edits.js';
import type { GridSize } from '../../../core/grid.js';
import { LAND_TINTS, landTintAt, NEW_WATER_TINTS, SEA_TINTS, waterTintAt } from '../../../map/flood/flood-colors.js';
import { pack, REGION_COLORS } from '../../../map/palette.js';
import type { Model } from './model.js';

/** How many colours a ramp has, and how long a row is where a list is folded into a texture. */
export const TINTS = 2048;
const MOST_SLOPES = 2_000_000;

export const integerTexture = (values: Int32Array, { rows, cols }: GridSize): DataTexture =>
  new DataTexture(values, cols, rows, RedIntegerFormat, IntType);

export function listTexture(values: Int32Array): DataTexture {
  const rows = Math.ceil(values.length / TINTS) || 1;
  const padded = new Int32Array(rows * TINTS);
  padded.set(values);
  return integerTexture(padded, { rows, cols: TINTS });
}

/** The flat map's colours with the water at `height`, in the rows and at the levels where cell-look.glsl finds them. */
export function paintTints({ flood, seaLevel, heightOf }: Model, height: number, texture: DataTexture): void {
  const pixels = new Uint32Array(texture.image.data!.buffer);
  const { extrema } = flood.index;
  for (let at = 0; at < TINTS; at++) {
    const root = (2 * (at + 0.5)) / TINTS - 1;
    const ground = heightOf(seaLevel + root * Math.abs(root));
    const depth = waterTintAt(height - ground, extrema);
    const land = LAND_TINTS[landTintAt(Math.max(ground, extrema[0]), extrema)];
    [land, SEA_TINTS[depth], NEW_WATER_TINTS[depth], REGION_COLORS[at % REGION_COLORS.length]].forEach(
      ([red, green, blue], row) => (pixels[row * TINTS + at] = pack(red, green, blue)),
    );
  }
}

export function levelTexture({ flood, rows, cols, levelOf }: Model): DataTexture {
  const { heights } = flood.scene;
  const levels = new Float32Array(heights.length);
  for (let cell = 0; cell < levels.length; cell++)
    levels[cell] = Number.isNaN(heights[cell]) ? -1 : levelOf(heights[cell]);
  return new DataTexture(levels, cols, rows, RedFormat, FloatType);
}

const CODE_BY_EDIT = { height: 0, wall: 1, channel: 2 };

export function editTexture(size: GridSize, edits: LiveEdit[]): DataTexture {
  const { rows, cols } = edits.length > 0 ? size : { rows: 1, cols: 1 };
  const codes = new Uint8Array(rows * cols);
  for (const { kind, cells } of edits)
    if (kind !== 'sources') for (const cell of cells) codes[cell] = CODE_BY_EDIT[kind];
  return new DataTexture(codes, cols, rows, RedIntegerFormat);
}

/** The light comes from these, which are finer than the mesh. They go by the map's own slopes, so a plain shows its shape too. */
export function slopeTexture(model: Model): DataTexture {
  const { heights } = model.flood.scene;
  const stride = Math.ceil(Math.sqrt(heights.length / MOST_SLOPES));
  const [rows, cols] = [Math.ceil(model.rows / stride), Math.ceil(model.cols / stride)];
  const levels = new Float32Array(rows * cols).map((_, at) =>
    model.levelOf(heights[stride * (Math.floor(at / cols) * model.cols + (at % cols))]),
  );
  const climbs = new Float32Array(2 * levels.length);
  let sum = 0;
  for (let at = 0; at < levels.length; at++) {
    const col = at % cols;
    climbs[2 * at] = levels[col < cols - 1 ? at + 1 : at] - levels[col > 0 ? at - 1 : at] || 0;
    climbs[2 * at + 1] = levels[at + cols < levels.length ? at + cols : at] - levels[at >= cols ? at - cols : at] || 0;
    sum += Math.abs(climbs[2 * at]) + Math.abs(climbs[2 * at + 1]);
  }
  const usual = (2.5 * sum) / climbs.length || 1;
  const bytes = new Uint8Array(climbs.length).map((_, at) => 128 + (127 * climbs[at]) / (Math.abs(climbs[at]) + usual));
  const smooth = { generateMipmaps: true, minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter };
  return Object.assign(new DataTexture(bytes, cols, rows, RGFormat), smooth);
}
