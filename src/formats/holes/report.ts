import type { HoleGrid } from '../../core/hole-grid.js';
import type { Assumption, Breach, BreachSite } from '../../core/holes.js';
import { writeRows } from './grid.js';
import { countOf } from '../numbers.js';

export const NO_NAME = '< name >';

/** What the assignment's program prints, to the byte. */
export function programOutput(grid: HoleGrid, holes: number, name = ''): string {
  const heading = `Programming Fundamentals\nNAME: ${name.trim() || NO_NAME}\nPROGRAMMING ASSIGNMENT 3\n`;
  return `${heading}\n${writeRows(grid)}\nNumber of holes is ${holes}\n`;
}

export const RULE_BY_ASSUMPTION: Record<Assumption, string> = {
  edge: 'no hole touches the edge',
  corner: 'no two holes share a corner',
  inside: 'no hole lies inside another',
};

/** What a hole does there: "lies inside hole 1". */
export function describeFault(assumption: Assumption, { other }: BreachSite): string {
  return {
    edge: 'touches the edge',
    corner: `shares a corner with hole ${other}`,
    inside: `lies inside hole ${other}`,
  }[assumption];
}

export function describeBreach({ assumption, count, places: [first] }: Breach): string {
  const others = count > 1 ? `, and there ${count > 2 ? 'are' : 'is'} ${countOf(count - 1, 'more such place')}` : '';
  return `Hole ${first.hole} ${describeFault(assumption, first)} at column ${first.col}, row ${first.row}${others}.`;
}
