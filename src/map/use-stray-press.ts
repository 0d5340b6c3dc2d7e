import { useEffect, useRef, type PointerEvent as ReactPointerEvent } from 'react';
import { CLICK_SLIP } from './use-zoom-gestures.js';

const DOUBLE_CLICK_MS = 500;

/** Tells the second half of a double click whose first half was on a list or dialog, which then closed. */
export function useStrayPress(): (event: ReactPointerEvent) => boolean {
  const presses = useRef<PointerEvent[]>([]);
  useEffect(() => {
    const note = (event: PointerEvent): void => void (presses.current = [event, presses.current[0]]);
    document.addEventListener('pointerdown', note, true);
    return () => document.removeEventListener('pointerdown', note, true);
  }, []);
  return ({ currentTarget, timeStamp, clientX, clientY }) => {
    const before = presses.current[1];
    if (!before || currentTarget.contains(before.target as Node)) return false;
    const distance = Math.hypot(clientX - before.clientX, clientY - before.clientY);
    return timeStamp - before.timeStamp < DOUBLE_CLICK_MS && distance <= CLICK_SLIP;
  };
}
