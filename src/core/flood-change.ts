import { changedScene, type HeightEdit } from './edits.js';
import { seaTest } from './no-data.js';
import type { Scene } from './terrain.js';

export const [DRIES, FLOODS] = [1, 2];
const [HIGH, LOW, WET] = [0, 1, 2];

/** The flood at one height. A cell is flooded if its step is at most `step`. */
interface Water {
  stepByCell: Int32Array;
  step: number;
  height: number;
}

/** Gives 0, DRIES or FLOODS for each cell, or undefined if only the edit's own cells change. */
export type FloodChange = (edit: HeightEdit) => Uint8Array | undefined;

/** Tells what any edit would do to the flood at one height, for a small part of the cost of an index. */
export function floodChanges(scene: Scene, { stepByCell, step, height }: Water): FloodChange {
  const { heights } = scene;
  // They are compared four cells at a time, so their length is rounded up.
  const [ground, before] = [0, 1].map(() => new Uint8Array(4 * Math.ceil(heights.length / 4)));
  for (let cell = 0; cell < heights.length; cell++) {
    if (heights[cell] <= height) ground[cell] = LOW;
    if (stepByCell[cell] <= step) before[cell] = WET;
  }
  return (edit) => {
    const byCell = ground.slice();
    // The edit is made in place and taken back, as a copy of the heights would cost more than the flood.
    const unedited = edit.cells.map((cell) => heights[cell]);
    const edited = changedScene(scene, { ...scene, edits: [edit] }, heights);
    for (const cell of edit.cells) byCell[cell] = heights[cell] <= height ? LOW : HIGH;
    flood(edited, byCell.subarray(0, heights.length));
    edit.cells.forEach((cell, at) => ([heights[cell], byCell[cell]] = [unedited[at], before[cell]]));
    const hasChanges = markChanges(new Int32Array(byCell.buffer), new Int32Array(before.buffer));
    return hasChanges ? byCell.subarray(0, heights.length) : undefined;
  };
}

/** Turns LOW into WET wherever the water gets to. */
function flood(scene: Scene, byCell: Uint8Array): void {
  const { heights, sourceCells, sourceRule, noDataIsSea } = scene;
  const starts = Array.from(sourceCells).filter(
    (cell) => byCell[cell] === LOW || (sourceRule === 'always' && !Number.isNaN(heights[cell])),
  );
  const isSea = seaTest(scene);
  for (let cell = 0; noDataIsSea && cell < heights.length; cell++)
    if (Number.isNaN(heights[cell]) && isSea(cell)) starts.push(cell);
  for (const cell of starts) byCell[cell] = LOW;
  for (let start = starts.pop(); start !== undefined; start = starts.pop())
    if (byCell[start] === LOW) fillRun(byCell, scene.cols, start, starts);
}

/** Floods one row's run of low cells, and adds a start for each run that it touches. `indexOf` outruns a loop. */
function fillRun(byCell: Uint8Array, cols: number, start: number, starts: number[]): void {
  const col = start % cols;
  const row = byCell.subarray(start - col, start - col + cols);
  const [from, end] = [row.lastIndexOf(HIGH, col) + 1, row.indexOf(HIGH, col)];
  const length = (end < 0 ? cols : end) - from;
  row.fill(WET, from, from + length);
  for (const first of [start - col + from - cols, start - col + from + cols]) {
    if (first < 0) continue;
    const beside = byCell.subarray(first, first + length);
    for (let at = beside.indexOf(LOW); at >= 0;) {
      starts.push(first + at);
      const gap = beside.indexOf(HIGH, at);
      at = gap < 0 ? -1 : beside.indexOf(LOW, gap);
    }
  }
}

/** Turns each cell of `after` into 0, DRIES or FLOODS, and says whether any has changed. */
function markChanges(after: Int32Array, before: Int32Array): boolean {
  const wetBits = WET * 0x01010101;
  let any = 0;
  for (let at = 0; at < after.length; at++) {
    const changed = (after[at] ^ before[at]) & wetBits;
    any |= after[at] = (changed & after[at]) | ((changed & before[at]) >> 1);
  }
  return any !== 0;
}
