/** Evenly spaced places along one axis. */
interface Axis {
  first: number;
  step: number;
  count: number;
}

/** The regular grid that some points lie on. */
export interface RegularGrid {
  across: Axis;
  up: Axis;
  /** North is row 0. */
  cellOf: (x: number, y: number) => number;
}

/** Of a step: coordinates are printed with only so many digits. */
const TOLERANCE = 0.1;
/** Any whole numbers lie on some grid, if it is fine enough. */
const LEAST_FILLED = 0.2;

/** Undefined if the points are scattered, or two share a place. */
export function regularGridOf(xs: ArrayLike<number>, ys: ArrayLike<number>): RegularGrid | undefined {
  const [across, up] = [axisOf(xs), axisOf(ys)];
  if (!across || !up || xs.length < LEAST_FILLED * across.count * up.count) return undefined;
  const cellOf = (x: number, y: number) => (up.count - 1 - placeOn(up, y)) * across.count + placeOn(across, x);
  const isTaken = new Uint8Array(across.count * up.count);
  for (let point = 0; point < xs.length; point++) if (isTaken[cellOf(xs[point], ys[point])]++) return undefined;
  return { across, up, cellOf };
}

const placeOn = ({ first, step }: Axis, value: number): number => Math.round((value - first) / step);

function axisOf(values: ArrayLike<number>): Axis | undefined {
  const sorted = Float64Array.from(values).sort();
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  if (!Number.isFinite(last - first)) return undefined;
  if (first === last) return { first, step: 1, count: 1 };
  // The same place may be printed with different noise in its last digits.
  const noise = (last - first) * 1e-9;
  const places = sorted.filter((value, at) => at === 0 || value - sorted[at - 1] > noise);
  const gaps = places.subarray(1).map((value, at) => value - places[at]);
  const least = gaps.reduce((a, b) => Math.min(a, b));
  const steps = gaps.reduce((sum, gap) => sum + Math.round(gap / least), 0);
  const axis = { first, step: (last - first) / steps, count: steps + 1 };
  const isEven = places.every((value) => Math.abs((value - first) / axis.step - placeOn(axis, value)) <= TOLERANCE);
  return isEven ? axis : undefined;
}
