export interface Label {
  /** Where its middle belongs. */
  at: number;
  width: number;
}

/** The middles of labels along a line, in order and each near its place, so that none overlaps another or passes `end`. */
export function spreadLabels(labels: Label[], end: number): number[] {
  // Labels that would overlap are packed into a run, which is centred on where they belong.
  const runs: { count: number; width: number; startSum: number }[] = [];
  const startOf = (run: (typeof runs)[number]): number => run.startSum / run.count;
  for (const { at, width } of labels) {
    let run = { count: 1, width, startSum: at - width / 2 };
    for (let last; (last = runs.at(-1)) && startOf(last) + last.width > startOf(run); runs.pop()) {
      const startSum = last.startSum + run.startSum - run.count * last.width;
      run = { count: last.count + run.count, width: last.width + run.width, startSum };
    }
    runs.push(run);
  }
  const runEnds = runs.flatMap((run) => Array<number>(run.count).fill(startOf(run) + run.width));
  const middles: number[] = [];
  for (let label = labels.length - 1, limit = end; label >= 0; label--) {
    limit = Math.min(limit, runEnds[label]) - labels[label].width;
    middles[label] = limit + labels[label].width / 2;
  }
  return middles;
}
