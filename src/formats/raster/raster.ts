import { edgeCells, type GridSize } from '../../core/grid.js';
import { Refusal } from '../../core/refusal.js';
import type { Ground } from '../../core/terrain.js';
import type { Transform } from '../../geo/transform.js';
import { Undecided, type Input } from '../files/input.js';
import { countOf, roughMetres, withMinus } from '../numbers.js';
import type { Format, Offer, TerrainFile } from '../terrain-file.js';
import { decodeColours, GREY_STEP } from './colours.js';
import { EARTHLY, isEarthly, NO_HEIGHT, surveyValues } from './earthly.js';
import { geographyOfRaster, turnUpright } from './placing.js';
import { FOOT, METRE, type Unit } from './vertical.js';

/** What a file says of its values. Its header, its title and the files beside it can each say a part. */
export interface Declared {
  unit?: Unit;
  isDepth?: boolean;
  /** Its column or variable is called "depth", which says less than `isDepth`. */
  isNamedDepth?: boolean;
  /** The values that mark a cell with no data. */
  noData?: number[];
  scale?: number;
  offset?: number;
  transform?: Transform;
  /** The coordinate system: well-known text, a PROJ string or "EPSG:1234". */
  system?: string;
  /** The unit of the coordinates, where that is all that is known of their system. */
  coordinateUnit?: Unit | 'degrees';
}

/** What a reader found. Its `heights` are the file's own values, in the file's own order. */
export interface Raster extends Ground, Declared {
  format: Format;
  /** Where an overview was read, the size of the image that `transform` is for. */
  fullSize?: GridSize;
  /** Not even −9999 is a mark for no data, unless it is declared. */
  hasNoVoids?: boolean;
  /** Colours in a format that portals use for aerial photographs. */
  mayBePhoto?: boolean;
}

const AS_HEIGHTS: Offer = { label: 'Read them as heights', options: { values: 'heights' } };
const AS_DEPTHS: Offer = { label: 'Read them as depths', options: { values: 'depths' } };

/** Turns the values into heights in metres with north up, in place, and lets the sea in at every edge. */
export async function terrainFileOf(raster: Raster, input: Input): Promise<TerrainFile> {
  const { format, rows, cols, heights, scale = 1, offset = 0 } = raster;
  const { options, notes } = input;
  for (const mark of raster.noData ?? []) clearNoData(heights, format === 'colours' ? mark * GREY_STEP : mark);
  if (format === 'colours') decodeColours(raster, input);
  const { voids, voidCount, ...range } = surveyValues(heights);
  if (voidCount > 0 && !raster.hasNoVoids) {
    for (const mark of voids) clearNoData(heights, mark);
    const marks = voids.map(withMinus).join(' or ');
    notes.push({
      text: `${marks} lies far below every other height, so it is taken for no data (${countOf(voidCount, 'cell')}).`,
    });
  }
  const extremes = [range.lowest, range.highest].map((value) => value * scale + offset);
  const sign = signOf(raster, extremes, input);
  const unit = options.unit ? { metres: METRE, feet: FOOT }[options.unit] : (raster.unit ?? METRE);
  const [metres, per] = unit;

  let [lowest, highest] = [Infinity, -Infinity];
  for (let cell = 0; cell < heights.length; cell++) {
    const value = heights[cell] * scale + offset;
    if (Math.abs(value) < NO_HEIGHT) {
      const height = (heights[cell] = (sign * value * metres) / per + 0);
      if (height < lowest) lowest = height;
      if (height > highest) highest = height;
    } else heights[cell] = NaN;
  }
  if (lowest > highest)
    throw new Refusal('No cell has a height: all are marked as no data. It may be a tile of open sea.');
  if (!isEarthly(lowest, highest)) {
    const cause =
      format === 'grey-png'
        ? 'Its greys may need scaling to a range'
        : 'Its unit, its scale or its mark for no data may be wrong';
    notes.push({
      text: `The heights run from ${roughMetres(lowest)} to ${roughMetres(highest)}, but the Earth’s lie ${EARTHLY}. ${cause}.`,
    });
  }
  const geography = await geographyOfRaster(turnUpright(raster), unit, input);
  return {
    format,
    rows,
    cols,
    heights,
    sourceCells: edgeCells(raster),
    sourceRule: 'reached',
    ...(geography && { geography }),
    ...(raster.unit ? { declaredUnit: raster.unit[2] } : { isUnitAssumed: true }),
    ...(notes.length > 0 && { notes }),
  };
}

/** Compared as 32-bit floats: a header may spell the mark with fewer digits than the cells hold. */
function clearNoData(heights: Float64Array, mark: number): void {
  const rounded = Math.fround(mark);
  for (let cell = 0; cell < heights.length; cell++) if (Math.fround(heights[cell]) === rounded) heights[cell] = NaN;
}

function signOf(raster: Raster, extremes: number[], { options, notes }: Input): 1 | -1 {
  const isDepth = raster.isDepth || raster.isNamedDepth;
  // Many surveys call their column "depth" and still write the sea floor as negative.
  if (isDepth && !raster.isDepth && !options.values && Math.max(...extremes) <= 0 && Math.min(...extremes) < 0) {
    throw new Undecided({
      title: 'Heights or depths?',
      message: 'The file calls its values depths, but none is positive. As depths, they would all be dry land.',
      choices: [AS_HEIGHTS, AS_DEPTHS],
    });
  }
  if (options.values ? options.values === 'depths' : isDepth) {
    notes.push({
      text: `${isDepth ? 'The file declares depths' : 'The values are taken for depths'}, so a value of 5 is a height of −5.`,
      offer: AS_HEIGHTS,
    });
    return -1;
  }
  if (isDepth) {
    notes.push({
      text: 'The file declares depths, but its values are taken for heights.',
      offer: AS_DEPTHS,
    });
  }
  return 1;
}
