import { Refusal } from '../../core/refusal.js';
import { looksLikeHoleGrid, readHead, withoutCount } from '../holes/head.js';
import type { Raster } from '../raster/raster.js';
import { orRefusal } from '../refusals.js';
import type { ReadingQuestion, Reading, ReadingOptions } from '../terrain-file.js';
import { readHeader } from '../terrain/header.js';
import { parseScene } from '../terrain/parse.js';
import { checkSurplus } from '../terrain/surplus.js';
import { findTitle } from '../terrain/title.js';
import { SEPARATORS } from '../text/number-scanner.js';
import type { FolderFile } from './course-folder.js';
import { START_LENGTH, textOf, Undecided, type Input, type Start } from './input.js';
import { notATerrain, refuseOtherFiles } from './other-files.js';

const TABLE_NAME = /\.[ct]sv(\.txt)?$/i;
export const TERRAIN_NAME = /\.terrain(\.txt|\.download)?$/i;
const TOKEN = new RegExp(`[^${SEPARATORS}]+`, 'g');
const NUMBER_OR_GAP = /^(\W?[\d.]+(e\W?\d+)?|nan?|#n\/a)$/i;

const ZEROS_AND_ONES: ReadingQuestion = {
  title: 'Heights, or a Hole Counter grid?',
  message: 'This table holds only 0s and 1s. It could be heights, or a Hole Counter grid.',
  choices: [
    { label: 'Heights', options: { table: 'heights' } },
    { label: 'Hole Counter grid', options: { table: 'grid' } },
  ],
};

export function readTerrainText(text: string, { onProgress }: ReadingOptions): Reading {
  return { kind: 'terrain', file: { format: 'terrain', ...parseScene(text, onProgress) } };
}

/** Tells apart the texts that are bare numbers: by content, then by name, and failing both it asks. */
export async function readNumbers(input: Input): Promise<Reading | Raster> {
  const { name, options } = input;
  const text = textOf(input.bytes);
  refuseOtherFiles(text);
  const shape = shapeOf(input.head);
  const isNamedTable = TABLE_NAME.test(name);
  const asTable = async () => (await import('../raster/table.js')).readTable(text, input);

  const terrain = isNamedTable && !shape.isRagged ? undefined : await orRefusal(() => readTerrainText(text, options));
  if (terrain && !(terrain instanceof Refusal)) return terrain;

  const zerosAndOnes = zerosAndOnesIn(text);
  if (zerosAndOnes === 'grid' && !(isNamedTable && !shape.isRagged && shape.widest > 1)) return { kind: 'grid' };
  if (zerosAndOnes === 'either') {
    const choice = isNamedTable ? 'heights' : (options.table ?? (/\.txt$/i.test(name) ? 'grid' : undefined));
    if (!choice) throw new Undecided(ZEROS_AND_ONES);
    return choice === 'grid' ? { kind: 'grid' } : asTable();
  }

  // A terrain with rows missing must never pass for a table.
  if (terrain && (shape.namesItsWidth || TERRAIN_NAME.test(name))) throw terrain;
  const table = await orRefusal(asTable);
  if (!(table instanceof Refusal) && (isNamedTable || (table.rows > 1 && table.cols > 2))) return table;
  if (table instanceof Undecided) throw table;
  if (shape.isProse && !isNamedTable) throw new Refusal(notATerrain('text'));
  const isLikeTable = isNamedTable || (!shape.isRagged && shape.lines > 2 && shape.widest > 2);
  throw table instanceof Refusal && isLikeTable ? table : terrain;
}

export function roleOfNumbers({ head }: Start): 'heights' | 'grid' | undefined {
  if (looksLikeHoleGrid(head)) return 'grid';
  const { isProse, lines, widest } = shapeOf(head);
  return !isProse && lines > 1 && widest > 2 ? 'heights' : undefined;
}

export async function checkTerrainSize(file: FolderFile, { head }: Start): Promise<void> {
  const { end, earlierEnd } = findTitle(head);
  if (earlierEnd !== undefined) return;
  const { rows, cols, sourceCells } = readHeader(head, end);
  await checkSurplus(file, head, { rows, cols }, 2 * sourceCells.length);
}

export async function checkNumbersSize(file: FolderFile, start: Start): Promise<void> {
  const { namesItsWidth, isRagged, isProse } = shapeOf(start.head);
  if (TERRAIN_NAME.test(start.name) || (namesItsWidth && isRagged)) return checkTerrainSize(file, start);
  if (TABLE_NAME.test(start.name) || !(isRagged || isProse)) {
    await (await import('../raster/table-size.js')).checkTableSize(file, start.head);
  }
}

/** How the first lines below any title are laid out. A terrain's header makes them unlike the rest. */
function shapeOf(start: string) {
  const head = start.slice(0, START_LENGTH);
  const { end, earlierEnd } = findTitle(head);
  const lines = head
    .slice(earlierEnd ?? end)
    .split(/[\r\n]+/)
    .map((line) => line.match(TOKEN) ?? [])
    .filter((tokens) => tokens.length > 0);
  const tokens = lines.flat().flatMap((token) => token.split('|'));
  const numbers = tokens.filter((token) => NUMBER_OR_GAP.test(token)).length;
  const widest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const [rows, cols] = lines.slice(0, 2).flat().map(Number);
  return {
    lines: lines.length,
    widest,
    isRagged: lines[0]?.length < widest,
    namesItsWidth:
      lines[0]?.length <= 3 && Number.isInteger(rows) && rows > 0 && cols === widest && numbers > tokens.length / 2,
    isProse: numbers < (2 / 3) * tokens.length || (end > 0 && numbers < 4),
  };
}

/** A header, or digits with nothing between them, make a Hole Counter grid. Without both, it fits a table as well. */
function zerosAndOnesIn(text: string): 'grid' | 'either' | undefined {
  if (!looksLikeHoleGrid(text)) return undefined;
  const { header, end } = readHead(text);
  const rows = text.slice(end);
  if (header || withoutCount(text) !== text || !/\d[ \t,;|"]+\d/.test(rows.slice(0, START_LENGTH))) return 'grid';
  return /[^\s01,;|"]|\d\d/.test(rows) ? undefined : 'either';
}
