export interface Label {
  /** Where its middle belongs. */
  at: number;
  width: number;
}

/** The middles of labels along a line, in order and each near its place, so that none overlaps another or passes `end`. */
export function spreadLabels(labels: Label[], end: number): number[] {
  // Pack them all from 0. None then overlaps the next, so long as each is shifted at least as far as the one before.
  let packedEnd = 0;
  const packed = labels.map(({ width }) => (packedEnd += width) - width / 2);
  const shifts = labels.map(({ at }, label) => at - packed[label]);
  return packed.map((middle, label) => {
    const [pushedRight, pushedLeft] = [Math.max(...shifts.slice(0, label + 1)), Math.min(...shifts.slice(label))];
    return middle + Math.min((pushedRight + pushedLeft) / 2, end - packedEnd);
  });
}
