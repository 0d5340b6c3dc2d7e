import { Refusal } from '../../core/refusal.js';
import { notUnderstood, Undecided, type Input } from '../files/input.js';
import { checkCellCount } from '../limits.js';
import { countOf } from '../numbers.js';
import { refusingDamage } from '../refusals.js';
import { printable, quote } from '../text/places.js';
import { withAttributes } from './attributes.js';
import { axisNamed, heightNamed, isDepthNamed, mentionsHeight } from './column-names.js';
import { withVariables, type Variable } from './netcdf-variables.js';
import { turnUpright } from './placing.js';
import type { Declared, Raster } from './raster.js';
import { unitNamed } from './vertical.js';

/** What an unwritten cell holds, where the file names no value of its own. Floats hold one too large to be a height. */
const FILL_BY_TYPE: Partial<Record<string, number>> = {
  Int16: -32_767,
  Uint16: 65_535,
  Int32: -2_147_483_647,
  Uint32: 4_294_967_295,
};
const SYSTEM_ATTRIBUTES = [
  'crs_wkt',
  'spatial_ref',
  'esri_pe_string',
  'epsg_code',
  'proj4',
  'proj4text',
  'grid_mapping_name',
];
const MOST_CHOICES = 8;

const textIn = (variable: Variable | undefined, name: string) =>
  String(variable?.attributes[name] ?? '')
    .replaceAll('\0', '')
    .trim();
const numbersIn = (variable: Variable, name: string) => [variable.attributes[name] ?? []].flat().map(Number);

/** A grid under the CF conventions, which GEBCO, ETOPO, EMODnet, GMT and GDAL follow. */
export function readNetCdf(input: Input): Promise<Raster> {
  return refusingDamage('NetCDF file', () =>
    withVariables(input.bytes, (variables) => {
      const grid = chooseGrid(variables, input);
      const dimensions = grid.dimensions.filter((_, at) => grid.shape[at] !== 1);
      const shape = grid.shape.filter((size) => size !== 1);
      if (shape.length > 2) {
        throw new Refusal(
          `Its ${quote(grid.name)} has ${shape[0]} layers along ${quote(dimensions[0])}, and a map has one. ` +
            'Take one with "gdal_translate -b 1 FILE out.tif".',
        );
      }
      const axes = dimensions.map((name) =>
        variables.find((each) => each.name === name && each.type && each.shape.length === 1),
      );
      const isTransposed = directionOf(axes[0]) === 'x' || directionOf(axes[1]) === 'y';
      const [rows, cols] = isTransposed ? shape.toReversed() : shape;
      checkCellCount(rows, cols, 'Download a smaller area.');
      const [y, x] = isTransposed ? axes.toReversed() : axes;
      const mapping = variables.find(({ name }) => name === textIn(grid, 'grid_mapping').split(':')[0]);
      const place = placeOf(x, y, mapping, input);

      const stored = readValid(grid, input);
      const names = [textIn(grid, 'standard_name') || grid.name, textIn(grid, 'long_name')];
      const raster: Raster = {
        format: 'netcdf',
        rows,
        cols,
        heights: isTransposed
          ? stored.map((_, cell) => stored[(cell % cols) * rows + Math.floor(cell / cols)])
          : stored,
        scale: numbersIn(grid, 'scale_factor')[0],
        offset: numbersIn(grid, 'add_offset')[0],
        isNamedDepth: !textIn(grid, 'positive') && names.some(isDepthNamed) && !names.some(mentionsHeight),
        ...place,
      };
      return turnUpright(withAttributes(raster, grid.attributes, input));
    }),
  );
}

function chooseGrid(variables: Variable[], { options, notes }: Input): Variable {
  const helpers = variables.flatMap((each) => `${textIn(each, 'bounds')} ${textIn(each, 'coordinates')}`.split(' '));
  const grids = variables.filter(
    ({ name, type, shape }) => type && shape.filter((size) => size > 1).length >= 2 && !helpers.includes(name),
  );
  if (grids.length === 0)
    throw new Refusal(
      `This NetCDF or HDF file has no grid with rows and columns at its top level. Convert it with "gdal_translate FILE out.tif".`,
    );
  const list = grids
    .slice(0, MOST_CHOICES)
    .map(({ name }) => quote(name))
    .join(', ');
  const named = grids.filter(({ name }) =>
    options.variable ? name === options.variable : heightNamed(name) === 'surely',
  );
  if (options.variable && named.length === 0)
    throw new Refusal(`It has no grid named ${quote(options.variable)}, but ${list}.`);
  const [chosen, ...others] = named.length > 0 ? named : grids;
  if (others.length > 0) {
    throw new Undecided({
      title: 'Which grid holds the heights?',
      message: `This file has several grids: ${list}.`,
      choices: grids
        .slice(0, MOST_CHOICES)
        .map(({ name }) => ({ label: `Read ${printable(name)}`, options: { variable: name } })),
    });
  }
  if (grids.length > 1) notes.push({ text: `Of its grids (${list}), ${quote(chosen.name)} is read.` });
  else if (![chosen.name, textIn(chosen, 'standard_name'), textIn(chosen, 'long_name')].some(heightNamed)) {
    notes.push({ text: `Its only grid, ${list}, is taken for heights, though nothing in its name says so.` });
  }
  return chosen;
}

/** With NaN for each value that the variable's attributes call missing or invalid. */
function readValid(grid: Variable, { notes }: Input): Float64Array {
  const wrap =
    /true/i.test(textIn(grid, '_Unsigned')) && grid.type!.startsWith('Int') ? 2 ** Number(grid.type!.slice(3)) : 0;
  const unsigned = (value: number) => (value < 0 ? value + wrap : value);
  const stated = (name: string) => numbersIn(grid, name).map(unsigned);
  const [fill = FILL_BY_TYPE[grid.type!] ?? NaN] = stated('_FillValue');
  // A mark may be written with more digits than the cells hold.
  const marks = [fill, ...stated('missing_value')].map((mark) => (grid.type === 'Float32' ? Math.fround(mark) : mark));
  const [least = stated('valid_min')[0], most = stated('valid_max')[0]] = stated('valid_range');
  const values = grid.read();
  let invalid = 0;
  for (let cell = 0; cell < values.length; cell++) {
    const value = unsigned(values[cell]);
    values[cell] = marks.includes(value) ? NaN : value;
    if (values[cell] < least || values[cell] > most) {
      values[cell] = NaN;
      invalid++;
    }
  }
  if (invalid > 0) {
    notes.push({
      text: `Values outside the file’s own valid range are taken for no data (${countOf(invalid, 'cell')}).`,
    });
  }
  return values;
}

function directionOf(axis: Variable | undefined): 'x' | 'y' | undefined {
  const names = [textIn(axis, 'axis'), textIn(axis, 'units'), textIn(axis, 'standard_name'), axis?.name ?? ''];
  return names.map(axisNamed).find(Boolean);
}

function placeOf(
  x: Variable | undefined,
  y: Variable | undefined,
  mapping: Variable | undefined,
  input: Input,
): Declared {
  if (!x || !y) {
    notUnderstood(input, 'A grid with no list of coordinates for its rows and columns');
    return {};
  }
  const units = textIn(x, 'units');
  const isInDegrees = /^deg/i.test(units) || /^lon/i.test(x.name);
  const system = SYSTEM_ATTRIBUTES.map((name) => textIn(mapping, name)).find(Boolean);
  const isPlain = !system || system === 'latitude_longitude';
  // A coordinate system counts in metres, even where the file's coordinates are in kilometres.
  const factor = !isPlain && unitNamed(units)?.[2] === 'kilometres' ? 1000 : 1;
  const [across, down] = [x, y].map((axis) => spacingOf(axis, factor, isInDegrees && axis === x, input));
  return {
    transform: { corner: [across.edge, down.edge], across: [across.step, 0], down: [0, down.step] },
    system: isPlain ? undefined : system.replace(/^\d+$/, 'EPSG:$&'),
    coordinateUnit: isInDegrees ? 'degrees' : unitNamed(units),
  };
}

function spacingOf(axis: Variable, factor: number, isLongitude: boolean, input: Input): { edge: number; step: number } {
  const [[scale = 1], [offset = 0]] = [numbersIn(axis, 'scale_factor'), numbersIn(axis, 'add_offset')];
  const centres = axis.read().map((value) => (value * scale + offset) * factor);
  // A map across the date line jumps from 180 to −180.
  if (isLongitude && centres[1] > centres[0])
    centres.forEach((value, at) => value < centres[0] && (centres[at] += 360));
  const step = (centres.at(-1)! - centres[0]) / (centres.length - 1);
  // A 32-bit float holds a coordinate to about seven digits.
  const allowed = (value: number) => Math.abs(step) / 10 + (axis.type === 'Float32' ? Math.abs(value) * 2e-7 : 0);
  if (!step || !centres.every((value, at) => Math.abs(value - centres[0] - at * step) <= allowed(value))) {
    notUnderstood(input, `The uneven spacing of its ${quote(axis.name)}`);
  }
  return { edge: centres[0] - step / 2, step };
}
