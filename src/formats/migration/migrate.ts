import { Refusal } from '../../core/refusal.js';
import { inputOf } from '../files/input.js';
import { isAsciiGrid } from '../files/marks.js';
import { addressIn } from '../files/other-files.js';
import { readFile, whyNoTerrain } from '../files/read-file.js';
import { terrainFileOf } from '../raster/raster.js';
import { orRefusal } from '../refusals.js';
import type { ReadingQuestion, ReadOptions, TerrainFile } from '../terrain-file.js';
import { hasKeyword } from '../terrain/title.js';
import { readOld } from './old-readers.js';

// Edits name cells by number, and earlier releases read some files wrongly. Only this folder knows how.
// Edition 1 of the readers wrote version 1 documents, and edition 2 wrote version 2. Both skipped whatever they did not
// understand.

/** The options to keep for a stored file. With no `today` it is now refused, and with no `earlier` its edits can stay. */
export interface Migration {
  today?: ReadOptions;
  earlier?: ReadOptions;
  refusal?: string;
}

/** `ask` gives the number of the user's choice, where today's reader has a question that the old one had not. */
export async function migrate(
  name: string,
  bytes: Uint8Array,
  stored: ReadOptions,
  ask: (question: ReadingQuestion) => Promise<number>,
): Promise<Migration> {
  // Edition 1 had the user guess the encoding of colours.
  const today = { ...stored };
  delete today.edition;
  delete today.png;
  const input = inputOf(name, bytes, { ...stored, unknown: 'skip' });
  // A .terrain has always been read in the same way, and may be long.
  if (!input.isBinary && hasKeyword(input.head) && !isAsciiGrid(input.head)) return { today };

  const readToday = () => orRefusal(() => readFile(name, bytes, today));
  let reading = await readToday();
  while ('choices' in reading && reading.choices.length > 1) {
    Object.assign(today, reading.choices[await ask(reading)].options);
    reading = await readToday();
  }
  if ('file' in reading && reading.file.format === 'terrain') return { today };
  const old = await readOld(input);
  if (!old) return { today };
  const earlier: ReadOptions = { ...stored, isEarlier: true };
  if (!('file' in reading))
    return { earlier, refusal: reading instanceof Refusal ? reading.message : whyNoTerrain(reading) };
  const { file } = reading;
  const linesUp = old.raster.rows === file.rows && old.raster.cols === file.cols && !(await old.hasMoved(today));
  return linesUp ? { today } : { today, earlier };
}

/** The heights that an earlier version's edits were made on. Of a link file, those are in its download. */
export async function readEarlier(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<TerrainFile | undefined> {
  const input = inputOf(name, bytes, { ...options, unknown: 'skip' });
  if (addressIn(input.head)) return undefined;
  const old = await readOld(input);
  if (!old) throw new Refusal(`${name}: There is no earlier version of this file.`);
  const note = {
    text: 'This is an earlier version: the file as an older Rising Tides read it, kept with its edits. That reading may be wrong.',
    offer: {
      label: 'Read the file afresh',
      options: { edition: undefined, isEarlier: undefined, png: undefined },
      changesSize: true,
    },
  };
  return { ...(await terrainFileOf(old.raster, input)), notes: [note] };
}
