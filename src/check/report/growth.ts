import { cellCount, type Case } from '../engine/case.js';
import type { Run } from '../engine/recording.js';
import type { Timing } from './types.js';

/** The times on one coast at several sizes, if there are two. */
export function timingOf({ times, once }: Run, cases: Case[]): Timing | undefined {
  const onCoast = times.filter(({ caseAt }) => cases[caseAt].scale > 1);
  const points = onCoast
    .filter(({ caseAt, seconds }) => seconds > 0 && !once[caseAt].startsWith('!'))
    .map(({ caseAt, seconds }) => ({ cells: cellCount(cases[caseAt]), seconds }));
  return points.length < 2 ? undefined : { points, hotLine: onCoast.findLast(({ hotLine }) => hotLine)?.hotLine };
}

/** The slope of the straight line that best fits the logarithms. */
export function growthOf({ points }: Timing): number {
  const logs = points.map(({ cells, seconds }) => [Math.log(cells), Math.log(seconds)]);
  const mean = (of: (log: number[]) => number): number => logs.reduce((sum, log) => sum + of(log), 0) / logs.length;
  const [x, y] = [mean(([each]) => each), mean(([, each]) => each)];
  const slope = mean(([a, b]) => (a - x) * (b - y)) / mean(([a]) => (a - x) ** 2);
  return Math.round(Math.max(slope, 0) * 100) / 100;
}
