import type { HoleGrid } from '../../core/hole-grid.js';
import { Refusal } from '../../core/refusal.js';
import { parseHoleGrid } from '../../formats/holes/grid.js';
import { programOutput } from '../../formats/holes/report.js';
import { readCount } from './readings.js';

/** A Hole Counter's count, with the grid if it printed one. */
export interface HoleOutput {
  count: number;
  grid?: HoleGrid;
}

const LAST_LINE = /number\s+of\s+holes(?:\s+is)?[ \t:=]*([^\r\n]*)/gi;
const HEADING_END = /programming\s+assignment\s*\d*/i;
/** Any digits, so that a grid which the program has written over is not taken for a heading. */
const ROW = /^[\s,]*\d[\d\s,]*$/;

/** A count alone, the program's last line, or all that it printed. A string says why it cannot be read. */
export function readHoleOutput(text: string): HoleOutput | string {
  const lastLines = [...text.matchAll(LAST_LINE)];
  if (lastLines.length > 1) return 'This holds the output of more than one run. Paste one.';
  const [last] = lastLines;
  if (!last && /\S\s*[\r\n]\s*\S/.test(text))
    return 'This has no line “Number of holes is …”, so there is no count to judge.';
  const count = readCount(last ? last[1] : text);
  if (typeof count === 'string') return count;

  const above = text.slice(0, last?.index ?? 0);
  const printed = above.split(HEADING_END).at(-1)!;
  // Text that was dropped on a field has lost its line breaks, and spaces stand for them.
  const lines = /[\r\n]/.test(above) ? printed.split(/\r\n?|\n/) : printed.split(' ');
  const [first, end] = [lines.findIndex((line) => ROW.test(line)), lines.findLastIndex((line) => ROW.test(line)) + 1];
  if (first < 0) return { count };
  try {
    return { count, grid: parseHoleGrid(lines.slice(first, end).join('\n')) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return `The grid in this output cannot be read. Counting from its first row: ${error.message}`;
  }
}

/** Lines count from 1. A line that one of the two outputs does not have is empty there. */
export interface LineDifference {
  line: number;
  yours: string;
  right: string;
}

const NAME_LINE = 'NAME:';

/**
 * The first line of `printed` that is not what the assignment prints for this grid and this count. Any name may follow
 * `NAME:`, lines may end as on any system, and line breaks at the very end do not count.
 */
export function firstDifference(printed: string, grid: HoleGrid, count: number): LineDifference | undefined {
  const [yours, right] = [printed, programOutput(grid, count)].map((text) => text.split(/\r\n?|\n/));
  for (let at = 0; at < Math.max(yours.length, right.length); at++) {
    const pair = [yours[at] ?? '', right[at] ?? ''];
    if (pair[0] !== pair[1] && !pair.every((line) => line.startsWith(NAME_LINE)))
      return { line: at + 1, yours: pair[0], right: pair[1] };
  }
  return undefined;
}
