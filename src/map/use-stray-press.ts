import { useEffect, useRef, type PointerEvent as ReactPointerEvent } from 'react';
import { doublePressGap } from '../ui/double-press.js';
import { CLICK_SLIP } from './use-zoom-gestures.js';

/** Tells the second half of a double click whose first half was on a list or dialog, which then closed. */
export function useStrayPress(): (event: ReactPointerEvent) => boolean {
  const presses = useRef<PointerEvent[]>([]);
  useEffect(() => {
    const note = (event: PointerEvent): void => void (presses.current = [event, presses.current[0]]);
    document.addEventListener('pointerdown', note, true);
    return () => document.removeEventListener('pointerdown', note, true);
  }, []);
  return (event) => {
    const before = presses.current[1];
    return doublePressGap(before, event) <= CLICK_SLIP && !event.currentTarget.contains(before.target as Node);
  };
}
