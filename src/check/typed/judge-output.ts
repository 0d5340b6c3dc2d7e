import type { GridSize } from '../../core/grid.js';
import type { HoleGrid } from '../../core/hole-grid.js';
import { labelHoles } from '../../core/holes.js';
import { compareHoles, type HoleExample } from './compare-holes.js';
import type { Verdict } from './compare.js';
import { firstDifference, readHoleOutput, type LineDifference } from './hole-output.js';

export interface OutputVerdict {
  /** A string says why there is no count to judge. */
  count: Verdict<HoleExample> | string;
  /** Missing for a count alone, which has no format. */
  format?: LineDifference | 'exact';
  /** The output prints a grid of this size, which is not the open one. */
  otherGrid?: GridSize;
}

const isSameGrid = (a: HoleGrid, b: HoleGrid): boolean =>
  a.rows === b.rows && a.cols === b.cols && a.isSpace.every((isSpace, cell) => isSpace === b.isSpace[cell]);

/** Judges a count, or all that a Hole Counter printed, by the grid that it prints, or else by the open one. */
export function judgeOutput(text: string, open: HoleGrid): OutputVerdict {
  const read = readHoleOutput(text);
  const output = typeof read === 'string' ? undefined : read;
  const grid = output?.grid ?? open;
  const isWhole = /[\r\n]/.test(text.trim());
  return {
    count: typeof read === 'string' ? read : compareHoles(grid, read.count),
    format: isWhole ? (firstDifference(text, grid, output?.count ?? labelHoles(grid).count) ?? 'exact') : undefined,
    otherGrid: isSameGrid(grid, open) ? undefined : { rows: grid.rows, cols: grid.cols },
  };
}
