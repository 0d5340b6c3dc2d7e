/** How far a number may be off. A difference of doubles can be reached in more than one way. */
export const SLACK_BY_METHOD: Partial<Record<string, number>> = {
  elevationExtrema: 0,
  heightAboveWater: 1e-9,
  totalVisibleLand: 0,
  landLost: 0,
  numOfIslands: 0,
  count: 0,
};

/** Any wrong answer is at least `WRONG` from the right one. A fault is further than any answer. */
const [WRONG, MOST_GAP, FAULT] = [10, 10, 25];

/** 0 for the right answer, and more the further from it. A method with no slack is compared as text. */
export function distanceOf(method: string, given: string, right: string): number {
  if (given === right) return 0;
  if (given === '' || given.startsWith('!')) return FAULT;
  const slack = SLACK_BY_METHOD[method];
  let gap = 0;
  if (slack === undefined) {
    for (let at = 0; at < Math.max(given.length, right.length); at++) if (given[at] !== right[at]) gap++;
  } else {
    const [theirs, ours] = [given, right].map((text) => text.split(' ').map(Number));
    if (theirs.length !== ours.length || [...theirs, ...ours].some(Number.isNaN)) return FAULT;
    ours.forEach((number, at) => (gap += Math.ceil(Math.max(Math.abs(theirs[at] - number) - slack, 0))));
  }
  return gap === 0 ? 0 : WRONG + Math.min(gap, MOST_GAP);
}

export const isSameAnswer = (method: string, a: string, b: string): boolean => distanceOf(method, a, b) === 0;
