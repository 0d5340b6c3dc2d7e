import { landAt, stepAt, type FloodCurve } from './curve.js';
import { heightAt, positionOf, type HeightAxis } from './height-axis.js';

/** A height at which a small rise takes much land. */
interface TippingPoint {
  height: number;
  /** Cells lost in the last `smallRise(axis)` metres up to it. */
  lost: number;
}

export interface CurveChart {
  axis: HeightAxis;
  /** The steps to draw, in order. */
  steps: number[];
  tippingPoints: TippingPoint[];
}

const COLUMNS = 2048;
const MOST_TIPPING_POINTS = 6;
const LEAST_GAP = 0.04;

export const smallRise = (axis: HeightAxis): number => Number((axis.unit / 10).toPrecision(1));

export function chartOf(curve: FloodCurve, axis: HeightAxis): CurveChart {
  const { levelByStep, landByStep, islandsByStep } = curve;
  const rise = smallRise(axis);
  const steps = new Set([0]);
  const candidates: TippingPoint[] = [];
  for (let column = 1, first = 1, before = 0; column <= COLUMNS; column++) {
    const last = stepAt(curve, heightAt(axis, column / COLUMNS));
    if (last < first) continue;
    let fewest = first;
    let most = first;
    const steepest = { height: 0, lost: 0 };
    for (let step = first; step <= last; step++) {
      if (islandsByStep[step] < islandsByStep[fewest]) fewest = step;
      if (islandsByStep[step] > islandsByStep[most]) most = step;
      while (before + 1 < step && levelByStep[before + 1] <= levelByStep[step] - rise) before++;
      const lost = landByStep[before] - landByStep[step];
      if (lost <= steepest.lost) continue;
      steepest.height = levelByStep[step];
      steepest.lost = lost;
    }
    // A column is thinner than a pixel, so its ends and extremes draw just what all its steps would.
    for (const step of [first, Math.min(fewest, most), Math.max(fewest, most), last]) steps.add(step);
    candidates.push(steepest);
    first = last + 1;
  }
  return {
    axis,
    steps: [...steps],
    tippingPoints: greatestApart(candidates, axis).map((point) => onItsCliff(curve, point, rise)),
  };
}

/** Where one step makes up most of a rise's loss, as when a dike is topped, that step is the point. */
function onItsCliff(curve: FloodCurve, point: TippingPoint, rise: number): TippingPoint {
  const { levelByStep, landByStep } = curve;
  for (let step = stepAt(curve, point.height); levelByStep[step] > point.height - rise; step--) {
    if (landByStep[step - 1] - landByStep[step] <= point.lost / 2) continue;
    return { height: levelByStep[step], lost: landAt(curve, levelByStep[step] - rise) - landByStep[step] };
  }
  return point;
}

function greatestApart(candidates: TippingPoint[], axis: HeightAxis): TippingPoint[] {
  const chosen: TippingPoint[] = [];
  for (const candidate of candidates.sort((a, b) => b.lost - a.lost)) {
    if (chosen.length === MOST_TIPPING_POINTS || candidate.lost < candidates[0].lost / 10) break;
    const position = positionOf(axis, candidate.height);
    if (chosen.every(({ height }) => Math.abs(positionOf(axis, height) - position) >= LEAST_GAP))
      chosen.push(candidate);
  }
  return chosen.sort((a, b) => a.height - b.height);
}
