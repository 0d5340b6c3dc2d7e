import { cellAt, isInside, type GridSize } from '../../core/grid.js';
import { Refusal } from '../../core/refusal.js';
import { checkCellCount, MAX_CELLS } from '../limits.js';
import { NumberScanner } from '../text/number-scanner.js';
import { countOf, formatCount } from '../numbers.js';
import { lineAt, notANumber } from '../text/places.js';

export interface Header extends GridSize {
  /** Where the heights start. */
  end: number;
}

/** The most numbers that the text after a position has room for: what a header claims is never allocated on trust. */
export function roomForNumbers(text: string, at: number): number {
  return Math.ceil((text.length - at) / 2);
}

/** Whether these are a header and exactly the sources and heights that it promises. */
export function addsUpAsTerrain(numbers: number[]): boolean {
  const [rows, cols, sources] = numbers;
  return rows * cols > 0 && numbers.length === 3 + 2 * sources + rows * cols;
}

/** Reads the rows, the columns and the sources. These are whole numbers, so a comma always separates them. */
export function readHeader(text: string, start: number): Header & { sourceCells: Int32Array } {
  const scanner = new NumberScanner(text, start);
  const one = new Float64Array(1);
  const lastLine = () => lineAt(text, scanner.at - 1);

  function next(expected: string): number {
    if (scanner.read(one) === 1) return one[0];
    if (!scanner.atEnd) throw new Refusal(notANumber(text, scanner.at, expected));
    throw new Refusal(`The file ends in its header, before ${expected}. It may be an unfinished download.`);
  }

  function nextCount(things: string, least: number): number {
    const count = next(`the number of ${things}`);
    if (Number.isInteger(count) && count >= least) return count;
    throw new Refusal(
      `The number of ${things}, on ${lastLine()}, must be a whole number of at least ${least}, not ${count}.`,
    );
  }

  const size = { rows: nextCount('rows', 1), cols: nextCount('columns', 1) };
  checkCellCount(size.rows, size.cols);
  const sourceCount = nextCount('sources', 0);
  const promised = countOf(sourceCount, 'source');
  if (sourceCount > MAX_CELLS) {
    throw new Refusal(`The header promises ${promised}, on ${lastLine()}. The limit is ${MAX_CELLS / 1e6} million.`);
  }

  const sourceCells = new Int32Array(Math.min(sourceCount, roomForNumbers(text, scanner.at)));
  const aRow = `a source's row (the header promises ${promised})`;
  const aColumn = `a source's column (the header promises ${promised})`;
  for (let source = 0; source < sourceCount; source++) {
    const location = { row: next(aRow), col: next(aColumn) };
    if (!isInside(size, location)) {
      throw new Refusal(
        `Source ${formatCount(source + 1)} of ${formatCount(sourceCount)}, on ${lastLine()}, is at row ${location.row}, ` +
          `column ${location.col}, which is no cell of the grid. ` +
          `Rows run from 0 to ${size.rows - 1}, and columns from 0 to ${size.cols - 1}.`,
      );
    }
    sourceCells[source] = cellAt(size, location);
  }
  return { ...size, sourceCells, end: scanner.at };
}
