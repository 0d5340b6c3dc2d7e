import { chunksOf } from '../files/chunks.js';
import type { FolderFile } from '../files/course-folder.js';
import { MAX_CELLS, TooManyCells } from '../limits.js';
import { delimiterOf, EMPTY, numberInCell } from '../text/cells.js';
import { decodeText } from '../text/decode.js';
import { rowsIn } from '../text/rows.js';

/** A table at the limit may have a title and padding too. */
const MOST_ROOM = 1.01 * MAX_CELLS;
const SAMPLE_CELLS = 50_000;
const [NEWLINE, RETURN] = [10, 13];
const isFilling = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\da-z]/i.test(String.fromCharCode(byte))));

const tooLarge = () => new TooManyCells(`This table is too large. The limit is ${MAX_CELLS / 1e6} million cells.`);

/** A table has no header. So its width is taken from its first rows, and its lines are counted with nothing kept. */
export async function checkTableSize(file: FolderFile, head: string): Promise<void> {
  if (file.size <= MAX_CELLS) return;
  const delimiter = delimiterOf(head);
  const { titles, width, filledWidth } = measure(rowsIn(head, delimiter, false));
  if (width === 0) {
    // The rows are longer than the head.
    let count = 1;
    for await (const chunk of chunksOf(file)) count = roomForCells(decodeText(chunk), delimiter, count);
    return;
  }

  const lineEnd = head.includes('\n') ? NEWLINE : RETURN;
  let [filledLines, isCounted] = [-titles, false];
  for await (const chunk of chunksOf(file)) {
    for (let at = 0; at < chunk.length; at++) {
      if (isCounted) {
        at = chunk.indexOf(lineEnd, at);
        if (at < 0) break;
        isCounted = false;
      } else if (isFilling[chunk[at]]) {
        isCounted = true;
        filledLines++;
      }
    }
    if (filledLines * filledWidth > MAX_CELLS || filledLines * width > MOST_ROOM) throw tooLarge();
  }
}

/** `filledWidth` leaves out the padding. */
function measure(rows: string[][]): { titles: number; width: number; filledWidth: number } {
  let [titles, width, first, last, seen] = [0, 0, Infinity, -1, 0];
  for (const cells of rows) {
    if (seen > SAMPLE_CELLS) break;
    seen += cells.length;
    const numbers = cells.map(numberInCell);
    const filled = numbers.map((number) => number !== EMPTY);
    if (numbers.includes(undefined)) titles++;
    else if (filled.includes(true)) {
      width = cells.length;
      first = Math.min(first, filled.indexOf(true));
      last = Math.max(last, filled.lastIndexOf(true));
    }
  }
  return { titles, width, filledWidth: last + 1 - first };
}

/** At least as many as the text holds. It stops at the limit, before anything is split. */
export function roomForCells(text: string, delimiter: string, count = 1): number {
  // Empty lines hold no cells, and nor does the second of two spaces.
  const joining = delimiter === ' ' ? '\r\n ' : '\r\n';
  for (const mark of [delimiter, '\r', '\n']) {
    const joins = joining.includes(mark);
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (joins && joining.includes(text.charAt(at - 1))) continue;
      if (++count > MOST_ROOM) throw tooLarge();
    }
  }
  return count;
}
