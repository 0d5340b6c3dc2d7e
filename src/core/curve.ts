/** Land and islands at every water height. Each step holds from its level up to the next; the first level is -∞. */
export interface FloodCurve {
  levelByStep: Float64Array | Float32Array;
  landByStep: Int32Array;
  islandsByStep: Int32Array;
}

/** The last step whose level is at most `height`. */
export function stepAt({ levelByStep }: Pick<FloodCurve, 'levelByStep'>, height: number): number {
  let low = 0;
  let high = levelByStep.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (levelByStep[middle] <= height) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function landAt(curve: FloodCurve, height: number): number {
  return curve.landByStep[stepAt(curve, height)];
}

export function islandsAt(curve: FloodCurve, height: number): number {
  return curve.islandsByStep[stepAt(curve, height)];
}
