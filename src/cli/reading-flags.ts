import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Offer, ReadOptions, TerrainFile } from '../formats/terrain-file.js';
import { printable } from '../formats/text/places.js';

/** The options of a reading that the command line can set, each with its flag, its help and its values. */
const FLAGS = {
  png: ['--png', 'how the colours of a PNG or a TIFF hold its heights', ['terrarium', 'terrain-rgb', 'gsi']],
  unit: ['--unit', "the unit of a raster's heights, whatever the file says", ['metres', 'feet']],
  values: ['--values', "whether a raster's values count up or down, whatever the file says", ['heights', 'depths']],
  firstRow: ['--first-row', "what a table's first row is", ['heights', 'header']],
  missingPoints: ['--missing-points', 'open an XYZ grid that lacks some points', ['no-data']],
  columns: ['--columns', 'the columns of a list of points that hold x, y and the height, from 1', '<x,y,height>'],
  variable: ['--variable', 'the grid of a NetCDF file that holds the heights', '<name>'],
  unknown: ['--unknown', 'open a file that has a part which is not understood', ['skip']],
} satisfies { [Key in keyof ReadOptions]: [flag: string, help: string, values: ReadOptions[Key][] | string] };

export type ReadingFlags = Pick<ReadOptions, keyof typeof FLAGS>;
const KEYS = Object.keys(FLAGS) as (keyof ReadingFlags)[];

export function addReadingFlags(command: Command): void {
  for (const [flag, help, values] of Object.values(FLAGS)) {
    const option =
      typeof values === 'string'
        ? new Option(`${flag} ${values}`, help)
        : new Option(`${flag} <${values.join('|')}>`, help).choices(values);
    command.addOption(flag === '--columns' ? option.argParser(columnsArgument) : option);
  }
}

function columnsArgument(text: string): number[] {
  const columns = text.split(',').map(Number);
  if (/^[1-9]\d*(,[1-9]\d*){2}$/.test(text) && new Set(columns).size === 3) return columns;
  throw new InvalidArgumentError('Give three different columns, counted from 1, such as 2,1,3.');
}

/** What the page offers as a button, as a sentence that names the flag. */
export function adviceFor({ label, options }: Offer): string {
  const key = KEYS.find((each) => options[each]);
  if (key)
    return `To ${label[0].toLowerCase()}${label.slice(1)}, add ${FLAGS[key][0]} ${printable(String(options[key]))}.`;
  return options.table === 'grid' ? 'For a grid, run "rising-tides holes" on it.' : 'For heights, name it .csv.';
}

/** What the user should know of how a file was read. */
export function notesOn(file: TerrainFile, flags: ReadingFlags): string[] {
  const { format, geography, declaredUnit, isUnitAssumed } = file;
  const notes = (file.notes ?? []).map(({ text, offer }) => (offer ? `${text} ${adviceFor(offer)}` : text));
  if (isUnitAssumed && !flags.unit) {
    const size = geography?.unit === 'metres' && geography.isAssumed ? ' and cell size' : '';
    notes.push(
      `The file names no unit, so its heights${size} are taken for metres. If they are feet, add --unit feet.`,
    );
  }
  if (declaredUnit && flags.unit && declaredUnit !== flags.unit) {
    notes.push(`The file says ${declaredUnit}, but its heights are taken for ${flags.unit}.`);
  }
  const ignored = (key: keyof ReadingFlags, why: string) =>
    flags[key] && notes.push(`${why}, so ${FLAGS[key][0]} is ignored.`);
  if (format !== 'colours') ignored('png', 'This file has no colours');
  if (format !== 'xyz') ignored('columns', 'This is no list of points');
  if (format !== 'netcdf') ignored('variable', 'This is no NetCDF file');
  if (format !== 'table') ignored('firstRow', 'This is no table');
  if (format === 'terrain') {
    for (const key of ['unit', 'values'] as const) ignored(key, 'A .terrain always holds heights in metres');
  }
  return notes;
}
