/** Programs mark a gap with infinity or the largest float, and round that in more ways than a header can list. */
export const NO_HEIGHT = 1e30;
/** The usual marks for no data, which many files use without saying so. */
const VOID_MARKS = [-9999, -32_767, -32_768];
const FAR_BELOW = 1000;

export const EARTHLY = 'between −11,100 and 8,900\u00a0m';
export const isEarthly = (lowest: number, highest: number): boolean => lowest >= -11_100 && highest <= 8900;

interface ValueRange {
  /** Leaving out the voids. */
  lowest: number;
  highest: number;
  /** The marks that lie far below every other value. */
  voids: number[];
  voidCount: number;
}

export function surveyValues(values: Float64Array): ValueRange {
  let [lowest, highest] = [Infinity, -Infinity];
  const countByMark = VOID_MARKS.map(() => 0);
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    const mark = value <= VOID_MARKS[0] ? VOID_MARKS.indexOf(value) : -1;
    if (mark >= 0) countByMark[mark]++;
    else if (Math.abs(value) < NO_HEIGHT) {
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
    }
  }
  const found = VOID_MARKS.filter((_, at) => countByMark[at] > 0);
  const voids = found.filter((mark) => mark + FAR_BELOW <= lowest);
  const kept = found.filter((mark) => !voids.includes(mark));
  return {
    lowest: Math.min(lowest, ...kept),
    highest: Math.max(highest, ...kept),
    voids,
    voidCount: voids.reduce((sum, mark) => sum + countByMark[VOID_MARKS.indexOf(mark)], 0),
  };
}
