import type { FolderFile } from '../files/course-folder.js';
import { textOf, type Input } from '../files/input.js';
import { checkCellCount } from '../limits.js';
import { readHeights } from '../terrain/heights.js';
import { checkSurplus } from '../terrain/surplus.js';
import { GAP_WORD } from '../text/cells.js';
import { SEPARATORS } from '../text/number-scanner.js';
import { declaredIn, readGridHeader, sizeIn } from './grid-header.js';
import type { Raster } from './raster.js';
import { withTitle } from './title.js';

const GAP = new RegExp(`(?<![^${SEPARATORS}])(?:${GAP_WORD})(?![^${SEPARATORS}])`, 'gi');
const PIECE = new RegExp(`.{1,4096}[^${SEPARATORS}]*`, 'gs');
/** A number that the scanner reads, and that is too large to be kept as a height. */
const GAP_AS_NUMBER = '9e37';
/** Esri's, for a header that names none. */
const DEFAULT_NO_DATA = -9999;

/** An ASCII grid as Esri, GRASS or GeoClaw writes it. */
export function readAsciiGrid(input: Input): Raster {
  const text = textOf(input.bytes);
  const { header, size } = readSizedHeader(text);
  const { start, end } = header;
  const heights = readHeights(withGapsAsNumbers(text, end), { ...size, end }, input.options.onProgress);
  const { noData = [DEFAULT_NO_DATA], ...declared } = declaredIn(header, size, input);
  const raster: Raster = { format: 'esri-ascii', ...size, heights, noData, ...declared };
  const comments = text.slice(start, end).match(/#.*/g) ?? [];
  return withTitle(raster, [text.slice(0, start), ...comments].join('\n'), input);
}

export function checkAsciiGridSize(file: FolderFile, head: string): Promise<void> {
  return checkSurplus(file, head, readSizedHeader(head).size);
}

function readSizedHeader(text: string) {
  const header = readGridHeader(text);
  const size = sizeIn(header, 'This is an ASCII grid, but its header');
  checkCellCount(size.rows, size.cols);
  return { header, size };
}

/** A piece at a time: one replacement of millions of gaps takes gigabytes. */
function withGapsAsNumbers(text: string, start: number): string {
  if (!/[n*]/i.test(text.slice(start))) return text;
  const pieces = [text.slice(0, start)];
  for (const [piece] of text.slice(start).matchAll(PIECE)) pieces.push(piece.split(GAP).join(GAP_AS_NUMBER));
  return pieces.join('');
}
