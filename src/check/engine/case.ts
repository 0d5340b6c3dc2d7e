import type { GridSize } from '../../core/grid.js';
import type { Scene, SourceRule } from '../../core/terrain.js';

export interface CaseGround extends GridSize {
  heights: number[];
  sources: number[];
}

/** One terrain with the inputs that every method is asked about. */
export interface Case {
  ground: CaseGround;
  height: number;
  future: number;
  cell: number;
  /** Each cell of the ground is stretched to a square of this side, so that a large terrain takes little text. */
  scale: number;
}

export type Scope = 'ordinary' | 'thin' | 'large';

const MOST_SMALL_CELLS = 400;

export const cellCount = ({ ground, scale }: Case): number => ground.heights.length * scale ** 2;

export function scopeOf(each: Case): Scope {
  if (cellCount(each) > MOST_SMALL_CELLS) return 'large';
  return each.ground.rows === 1 || each.ground.cols === 1 ? 'thin' : 'ordinary';
}

/** The top left corner of the square that a cell of the ground is stretched to. */
export function stretchedCell({ ground: { cols }, scale }: Case, cell: number): number {
  return (Math.floor(cell / cols) * cols * scale + (cell % cols)) * scale;
}

export function sceneOfCase(each: Case, sourceRule: SourceRule): Scene {
  const { ground, scale } = each;
  const [rows, cols] = [ground.rows * scale, ground.cols * scale];
  const heights = new Float64Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const start = Math.floor(row / scale) * ground.cols;
    for (let col = 0; col < cols; col++) heights[row * cols + col] = ground.heights[start + Math.floor(col / scale)];
  }
  const sourceCells = Int32Array.from(ground.sources, (cell) => stretchedCell(each, cell));
  return { rows, cols, heights, sourceCells, sourceRule };
}

/** The cases as a runner reads them: each terrain once, and then the cases on it. */
export function planLines(plan: Case[]): string[] {
  return plan.flatMap(({ ground, height, future, cell, scale }, at) => {
    const line = ['case', height, future, cell, scale].join('|');
    if (ground === plan[at - 1]?.ground) return [line];
    return [['terrain', ground.rows, ground.cols, ground.heights.join(' '), ground.sources.join(' ')].join('|'), line];
  });
}
