import { holeGridOf } from '../../../check/engine/hole-cases.js';
import type { Example } from '../../../check/report/types.js';
import { plainFlood } from '../../../core/plain-flood.js';
import type { Scene } from '../../../core/terrain.js';
import { TREE_COLORS } from '../../../map/grid-colors.js';
import { holeCells, terrainCells, type FigureCell } from '../../../map/figure/GridFigure.js';

export function sceneOf({ rows, cols, heights, sources, sourceRule }: Example): Scene {
  return { rows, cols, sourceRule, heights: Float64Array.from(heights), sourceCells: Int32Array.from(sources) };
}

/** The right flood at `landLost`'s second height. */
export const futureWater = (example: Example): number[] => [...plainFlood(sceneOf(example), example.future!)];

/** Each cell with its height, blue where `water` has it. A Hole Counter's cells are spaces and solids. */
export const cellsOf = (example: Example, water?: number[]): ((cell: number) => FigureCell) =>
  example.holes ? holeCells(holeGridOf(example), water) : terrainCells(sceneOf(example), water);

/** A letter and a colour for each group, which count from 1. Water that is in no group has neither. */
export function groupCell(group: number, isWater = false): FigureCell {
  const text = group === 0 ? '' : group <= 26 ? String.fromCharCode(64 + group) : String(group);
  return isWater
    ? { text, look: 'flooded' }
    : { text, look: 'dry', fill: TREE_COLORS[(group - 1) % TREE_COLORS.length] };
}
