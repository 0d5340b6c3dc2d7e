import { useRef, type DOMAttributes } from 'react';
import { doublePressGap, type Press } from '../../../ui/double-press.js';

const DOUBLE_TAP_PIXELS = 24;

interface LatestPress {
  isByPointer: () => boolean;
  /** It is the second half of a double tap, or a key that is held down. */
  isRepeat: () => boolean;
  handlers: DOMAttributes<HTMLElement>;
}

/** An answer brings the next question at once, which a repeated press would answer unseen. */
export function useLatestPress(): LatestPress {
  const firstTap = useRef<Press>(undefined);
  const latest = useRef({ isByPointer: false, isRepeat: false });
  return {
    isByPointer: () => latest.current.isByPointer,
    isRepeat: () => latest.current.isRepeat,
    handlers: {
      onPointerDownCapture(event) {
        const isRepeat = doublePressGap(firstTap.current, event) < DOUBLE_TAP_PIXELS;
        latest.current = { isByPointer: true, isRepeat };
        if (!isRepeat) firstTap.current = event;
      },
      onKeyDownCapture: ({ repeat }) => (latest.current = { isByPointer: false, isRepeat: repeat }),
    },
  };
}
