import { stepAt } from '../../core/curve.js';
import { NO_DATA, type Flood } from '../../core/flood-index.js';
import { islandsOfHills, type Hills } from '../../core/hills.js';
import { LAND_TINTS, landTintAt, NEW_WATER_TINTS, SEA_TINTS, UNKNOWN_DEPTH_TINT, waterTintAt } from './flood-colors.js';
import { BANDS, floorOf, type FloodSamples } from './flood-samples.js';
import { MIXED, SPAN, spansFor } from './flood-spans.js';
import { COLORS, packHex, REGION_COLORS, shaded, SHADE_BITS, SHADES } from '../palette.js';
import { columnsOnMap } from '../pixel-grid.js';

const [DRY_SHORELINE, WET_SHORELINE] = COLORS.shoreline;
const LAND = shaded(LAND_TINTS, 0.42, DRY_SHORELINE);
const SEA = shaded(SEA_TINTS, 0.12, WET_SHORELINE);
const NEW_WATER = shaded(NEW_WATER_TINTS, 0.1, WET_SHORELINE);
const ISLANDS = shaded(REGION_COLORS, 0.3, DRY_SHORELINE);
const ISLAND_COLORS = REGION_COLORS.length;
const [DRY_LOW, LOST, GAINED, BLANK] = [COLORS.dryLow, COLORS.lost, COLORS.gained, COLORS.noData].map((pair) =>
  Int32Array.from(pair, packHex),
);

export interface Water {
  height: number;
  /** Marks what is lost or gained at this height. */
  future?: number;
  /** With these, each island has a colour of its own. */
  hills?: Hills;
}

/** The looks that do not change with the water height. An island's is where its colours start, from 0. */
const [AS_LAND, AS_LOST, AS_GAINED] = [-2, -3, -4];
const SHADE_MASK = SHADES - 1;

/** One frame: a pass of comparisons over the samples. Given the last frame's pixels, it paints only what can differ. */
export function paintFlood(flood: Flood, samples: FloodSamples, water: Water, pixels: Uint32Array): void {
  const { grid } = samples;
  const frame = frameOf(flood, samples, water, pixels);
  const [firstX, endX] = columnsOnMap(grid);
  for (let y = 0; y < grid.height; y++) if (grid.rowByY[y] >= 0) paintRow(frame, y, firstX, endX);
}

/** All that one frame is painted from. */
type Frame = ReturnType<typeof frameOf>;

function frameOf({ scene, index }: Flood, samples: FloodSamples, water: Water, pixels: Uint32Array) {
  const { grid } = samples;
  const { height, future = height, hills } = water;
  const [step, futureStep] = [stepAt(index, height), stepAt(index, future)];
  const period = Math.max(Math.round(6 * grid.scale), 3);
  return {
    samples,
    spans: spansFor(samples, pixels, index.stepByCell, hills?.hillByCell),
    pixels,
    heights: scene.heights,
    height,
    step,
    /** Up to this step, a cell is wet at both the water height and the future one. Past the next, it is dry at both. */
    alwaysWetStep: Math.min(step, futureStep),
    alwaysDryStep: Math.max(step, futureStep),
    seaStep: stepAt(index, 0),
    /** 1 on a pattern's figure, and 0 on its ground. */
    stripes: new Uint8Array(grid.width + period).map((_, at) => Number(at % period < period / 3)),
    period,
    /** Where the colours of each hill's island start. Empty unless islands are shown. */
    colorsByHill: hills ? colorsOfHills(hills, step) : new Uint16Array(),
    tints: tintsOfBands(index.extrema, height),
  };
}

/** A pan, and each band of a sharp picture, paints again at the same step. */
const latestByHills = new WeakMap<Hills, { step: number; colorsByHill: Uint16Array }>();

function colorsOfHills(hills: Hills, step: number): Uint16Array {
  const latest = latestByHills.get(hills);
  if (latest?.step === step) return latest.colorsByHill;
  const islandByHill = islandsOfHills(hills, step);
  const colorsByHill = new Uint16Array(islandByHill.length);
  for (let hill = 0; hill < colorsByHill.length; hill++)
    colorsByHill[hill] = (islandByHill[hill] % ISLAND_COLORS) * SHADES;
  latestByHills.set(hills, { step, colorsByHill });
  return colorsByHill;
}

/** Each span takes the simplest loop that is right for all its pixels. */
function paintRow(frame: Frame, y: number, firstX: number, endX: number): void {
  const { pixels, step, alwaysWetStep, alwaysDryStep, seaStep, colorsByHill } = frame;
  const { landByBand, waterByBand, lastLowBand } = frame.tints;
  const { perRow, leastStep, greatestStep, leastBand, wholeBelowStep, hillByPixel, painted } = frame.spans;
  const { grid, lookByPixel } = frame.samples;
  const hasIslands = colorsByHill.length > 0;
  const rowStart = y * grid.width;
  for (let x = firstX, span = y * perRow; x < endX; x += SPAN, span++) {
    const least = leastStep[span];
    const greatest = greatestStep[span];
    const start = rowStart + x;
    const end = rowStart + Math.min(x + SPAN, endX);
    const isAllLand = least > alwaysDryStep && greatest !== NO_DATA && leastBand[span] > lastLowBand;

    let look = MIXED;
    if (isAllLand && !hasIslands) look = AS_LAND;
    else if (isAllLand && step < wholeBelowStep[span]) look = colorsByHill[hillByPixel[start]];
    else if (least > alwaysWetStep && greatest <= alwaysDryStep) look = step < alwaysDryStep ? AS_LOST : AS_GAINED;
    if (look !== MIXED && look === painted[span]) continue;
    painted[span] = look;

    if (isAllLand && hasIslands) {
      for (let pixel = start; pixel < end; pixel++)
        pixels[pixel] = ISLANDS[colorsByHill[hillByPixel[pixel]] + (lookByPixel[pixel] & SHADE_MASK)];
    } else if (isAllLand || (greatest <= alwaysWetStep && (greatest <= seaStep || least > seaStep))) {
      const colors = isAllLand ? LAND : greatest <= seaStep ? SEA : NEW_WATER;
      const startByBand = isAllLand ? landByBand : waterByBand;
      for (let pixel = start; pixel < end; pixel++)
        pixels[pixel] = colors[startByBand[lookByPixel[pixel] >> SHADE_BITS] + (lookByPixel[pixel] & SHADE_MASK)];
    } else {
      paintMixed(frame, start, end, x, (grid.top + y) % frame.period);
    }
  }
}

function paintMixed(frame: Frame, start: number, end: number, firstX: number, phase: number): void {
  const { pixels, heights, height, alwaysWetStep, alwaysDryStep, seaStep, stripes, period, colorsByHill } = frame;
  const { landByBand, waterByBand, lastLowBand } = frame.tints;
  const { cellByPixel, stepByPixel, lookByPixel } = frame.samples;
  const { hillByPixel } = frame.spans;
  const hasIslands = colorsByHill.length > 0;
  const isLoss = frame.step < alwaysDryStep;
  for (let pixel = start, x = firstX; pixel < end; pixel++, x++) {
    const cellStep = stepByPixel[pixel];
    const shade = lookByPixel[pixel] & SHADE_MASK;
    const band = lookByPixel[pixel] >> SHADE_BITS;
    if (cellStep <= alwaysWetStep) {
      pixels[pixel] = cellStep <= seaStep ? SEA[waterByBand[band] + shade] : NEW_WATER[waterByBand[band] + shade];
    } else if (cellStep <= alwaysDryStep) {
      pixels[pixel] = isLoss ? LOST[stripes[x + period - phase]] : GAINED[stripes[x] & stripes[phase]];
    } else if (cellStep === NO_DATA) {
      pixels[pixel] = BLANK[stripes[x] | stripes[phase]];
    } else if (band <= lastLowBand && (!hasIslands || stripes[x + phase]) && heights[cellByPixel[pixel]] <= height) {
      pixels[pixel] = DRY_LOW[stripes[x + phase]];
    } else {
      pixels[pixel] = hasIslands ? ISLANDS[colorsByHill[hillByPixel[pixel]] + shade] : LAND[landByBand[band] + shade];
    }
  }
}

interface BandTints {
  /** Where each band's colours start, among the land's and among the water's. */
  landByBand: Uint16Array;
  waterByBand: Uint16Array;
  /** The last band that could hold ground as low as the water. */
  lastLowBand: number;
}

/** What does not change with the water, so that no frame works it out again. */
const groundByExtrema = new WeakMap<object, { floorByBand: Float64Array; landByBand: Uint16Array }>();

function tintsOfBands(extrema: [number, number], height: number): BandTints {
  if (!groundByExtrema.has(extrema)) {
    const floorByBand = new Float64Array(BANDS).map((_, band) => floorOf(band, extrema));
    const landByBand = Uint16Array.from(floorByBand, (floor) => landTintAt(floor, extrema) * SHADES);
    groundByExtrema.set(extrema, { floorByBand, landByBand });
  }
  const { floorByBand, landByBand } = groundByExtrema.get(extrema)!;
  const waterByBand = new Uint16Array(BANDS);
  let lastLowBand = 1;
  for (let band = 1; band < BANDS; band++) {
    const floor = floorByBand[band];
    waterByBand[band] = waterTintAt(height - floor, extrema) * SHADES;
    if (!(floor > height)) lastLowBand = band + 1;
  }
  // Band 0 is no data, which is water only where it is taken for sea.
  waterByBand[0] = UNKNOWN_DEPTH_TINT * SHADES;
  return { landByBand, waterByBand, lastLowBand };
}
