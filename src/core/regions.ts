import type { GridSize } from './grid.js';

export interface Regions {
  count: number;
  /** From 1, in the order that a scan by rows meets them; 0 for a cell that is no member. */
  regionByCell: Int32Array;
}

/** Four, eight, or the four and just the diagonal that runs to one corner. */
export type Neighbors = 4 | 8 | 'north-west' | 'north-east';

/**
 * Numbers the groups of cells whose `isMember` is not 0: holes with four neighbours, islands with eight.
 * Each run of members in a row takes a label from the row above, and labels that meet in a run are merged.
 */
export function labelRegions({ rows, cols }: GridSize, isMember: Uint8Array, neighbors: Neighbors): Regions {
  const westReach = Number(neighbors === 8 || neighbors === 'north-west');
  const eastReach = Number(neighbors === 8 || neighbors === 'north-east');
  const labelByCell = new Int32Array(rows * cols);
  // Room for a label to each run. What is never written costs no memory.
  const parentByLabel = new Int32Array(rows * Math.ceil(cols / 2) + 1);
  let labels = 0;

  for (let rowStart = 0; rowStart < rows * cols; rowStart += cols) {
    const rowEnd = rowStart + cols;
    for (let cell = rowStart; cell < rowEnd; cell++) {
      if (isMember[cell] === 0) continue;
      const runStart = cell;
      while (cell < rowEnd && isMember[cell] !== 0) cell++;

      let label = 0;
      if (rowStart > 0) {
        const end = Math.min(cell + eastReach, rowEnd) - cols;
        for (let above = Math.max(runStart - westReach, rowStart) - cols, last = 0; above < end; above++) {
          const met = labelByCell[above];
          if (met === 0 || met === last) continue;
          last = met;
          label = merge(parentByLabel, label, met);
        }
      }
      if (label === 0) {
        label = ++labels;
        parentByLabel[label] = label;
      }
      for (let at = runStart; at < cell; at++) labelByCell[at] = label;
    }
  }

  // A parent is never later than its child, so one pass can put each label's region in its place.
  let count = 0;
  for (let label = 1; label <= labels; label++) {
    parentByLabel[label] = parentByLabel[label] === label ? ++count : parentByLabel[parentByLabel[label]];
  }
  if (count < labels) {
    for (let cell = 0; cell < labelByCell.length; cell++) labelByCell[cell] = parentByLabel[labelByCell[cell]];
  }
  return { count, regionByCell: labelByCell };
}

/** Joins a label's tree to a root, or to none if that is 0, and gives the root of both: the earlier one. */
function merge(parentByLabel: Int32Array, root: number, label: number): number {
  while (parentByLabel[label] !== label) {
    parentByLabel[label] = parentByLabel[parentByLabel[label]];
    label = parentByLabel[label];
  }
  if (root === 0) return label;
  return (parentByLabel[Math.max(root, label)] = Math.min(root, label));
}

/** Tells whether a cell is in one region with any of `starts`. */
export function joinedTo({ count, regionByCell }: Regions, starts: Int32Array | number[]): (cell: number) => boolean {
  const hasStart = new Uint8Array(count + 1);
  for (const start of starts) if (regionByCell[start] > 0) hasStart[regionByCell[start]] = 1;
  return (cell) => hasStart[regionByCell[cell]] === 1;
}

/** The first cell of each region in row order, by the region's number. Place 0 is not used. */
export function firstCells({ count, regionByCell }: Regions): Int32Array {
  const cellByRegion = new Int32Array(count + 1);
  for (let cell = 0, next = 1; next <= count; cell++) {
    if (regionByCell[cell] === next) cellByRegion[next++] = cell;
  }
  return cellByRegion;
}
