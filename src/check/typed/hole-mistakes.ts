import { edgeCells } from '../../core/grid.js';
import type { HoleGrid } from '../../core/hole-grid.js';
import { labelHoles } from '../../core/holes.js';
import { countCells, countGroups, countGroupsOfSeveral, inverse, withoutEdge } from '../masks.js';
import type { Mistake } from '../mistakes.js';

function countInnerHoles(grid: HoleGrid): number {
  const { count, regionByCell } = labelHoles(grid);
  const edgeHoles = edgeCells(grid).map((cell) => regionByCell[cell]);
  return count - new Set(edgeHoles.filter(Boolean)).size;
}

/** Spaces with none to the west, nor to the north if that is looked at too. */
function countStarts({ cols, isSpace }: HoleGrid, looksNorth: boolean): number {
  let count = 0;
  for (let cell = 0; cell < isSpace.length; cell++) {
    if (!isSpace[cell] || (cell % cols > 0 && isSpace[cell - 1])) continue;
    if (!looksNorth || cell < cols || !isSpace[cell - cols]) count++;
  }
  return count;
}

/** A quarter of the outer corners less the inner ones, over every 2 × 2 block. */
function countByCorners({ rows, cols, isSpace }: HoleGrid): number {
  let corners = 0;
  for (let row = 0; row < rows - 1; row++) {
    for (let cell = row * cols; cell < (row + 1) * cols - 1; cell++) {
      const spaces = isSpace[cell] + isSpace[cell + 1] + isSpace[cell + cols] + isSpace[cell + cols + 1];
      corners += spaces === 1 ? 1 : spaces === 3 ? -1 : 0;
    }
  }
  return Math.trunc(corners / 4) + 0;
}

export interface HoleCounter {
  count(grid: HoleGrid): number;
}

/** Every mistake that Compare can name in a Hole Counter. To add one, add it here. */
export const HOLE_MISTAKES: Mistake<HoleCounter>[] = [
  {
    id: 'diagonal-holes',
    name: 'Spaces that touch at a corner are joined',
    hint: 'A hole is joined north, south, east and west only.',
    ways: [{ count: (grid) => countGroups(grid, grid.isSpace, 8) }],
  },
  {
    id: 'edge-holes-skipped',
    name: 'Holes on the edge are skipped',
    hint: 'The assignment lets you assume that there are none, but this grid has some. Look at where your loops start and end.',
    ways: [{ count: countInnerHoles }, { count: (grid) => countGroups(grid, withoutEdge(grid, grid.isSpace), 4) }],
  },
  {
    id: 'spaces-counted',
    name: 'Cells are counted, not holes',
    hint: 'When you meet a new hole, mark all of its cells, so that none of them counts again.',
    ways: [{ count: (grid) => countCells(grid.isSpace) }],
  },
  {
    id: 'solids-counted',
    name: 'Solid parts are counted, not holes',
    hint: 'A 0 is a space and a 1 is solid.',
    ways: [
      { count: (grid) => countGroups(grid, inverse(grid.isSpace), 4) },
      { count: (grid) => countGroups(grid, inverse(grid.isSpace), 8) },
    ],
  },
  {
    id: 'rows-apart',
    name: 'Each row of a hole is counted by itself',
    hint: 'A hole also goes on into the rows above and below.',
    ways: [{ count: (grid) => countStarts(grid, false) }],
  },
  {
    id: 'top-left-corners',
    name: 'Each top left corner is counted as a hole',
    hint: 'A hole shaped like a U or a cross has more than one. Looking only north and west cannot tell that they meet.',
    ways: [{ count: (grid) => countStarts(grid, true) }],
  },
  {
    id: 'lone-spaces-missed',
    name: 'Holes of one cell are missed',
    hint: 'A space with no space beside it is a hole too.',
    ways: [{ count: (grid) => countGroupsOfSeveral(labelHoles(grid)) }],
  },
  {
    id: 'corner-formula',
    name: 'Holes are counted from their corners',
    hint: 'That works only while no hole touches the edge, shares a corner, or has anything solid standing in it.',
    ways: [{ count: countByCorners }],
  },
];
