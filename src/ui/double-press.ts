const DOUBLE_PRESS_MS = 500;

export type Press = Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp'>;

/** How many pixels apart two presses are, or Infinity if the second came too late for a double click or tap. */
export function doublePressGap(first: Press | undefined, second: Press): number {
  if (!first || second.timeStamp - first.timeStamp >= DOUBLE_PRESS_MS) return Infinity;
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
}
