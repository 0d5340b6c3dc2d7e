import type { Report, Timing } from '../../../check/report/types.js';

/** Times below this are mostly noise. */
const LEAST_SECONDS = 0.001;
/** Halfway between work for each cell and work for each pair of cells. */
const STEEP_POWER = 1.5;
const FLAT_POWER = 0.25;

export const FLOOD = 'floodedRegionsIn';

export interface Growth extends Timing {
  /** Time ∝ cells to this power. Missing where the times are too short to tell. */
  power?: number;
}

export function growthIn({ timings, growth }: Report, method: string): Growth | undefined {
  const timing = timings?.[method];
  const isMeasurable = timing?.points.some(({ seconds }) => seconds >= LEAST_SECONDS);
  return timing && { ...timing, power: isMeasurable ? growth?.[method] : undefined };
}

export const isSteepPower = (power = 0): boolean => power >= STEEP_POWER;
/** Its time grows steeply, and not just because it calls a flood whose time does. */
export function isSteep(report: Report, method: string): boolean {
  const [own, flood] = [method, FLOOD].map((each) => growthIn(report, each));
  const isFloods =
    method !== FLOOD && isSteepPower(flood?.power) && (own?.hotLine ?? flood!.hotLine) === flood!.hotLine;
  return isSteepPower(own?.power) && !isFloods;
}

export function describeGrowth({ power }: Growth): string {
  if (power === undefined) return 'too quick to tell how its time grows';
  if (power < FLAT_POWER) return '4 times the cells, about the same time';
  const times = 4 ** power;
  return `4 times the cells, about ${times.toFixed(times < 1.75 ? 1 : 0)} times the time`;
}

const twoFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

export const durationText = (seconds: number): string =>
  seconds < 1 ? `${twoFigures.format(seconds * 1000)}\u00a0ms` : `${twoFigures.format(seconds)}\u00a0s`;
