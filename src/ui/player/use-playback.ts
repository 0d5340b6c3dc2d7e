import { useEffect, useEffectEvent } from 'react';
import { playOn, type Move } from './playhead.js';

/** A hidden tab gets no frames, and must not make up for them all at once. */
const LONGEST_FRAME_MS = 250;

/** Moves the step on while Play is on. */
export function usePlayback(isPlaying: boolean, stepsASecond: number, move: (move: Move) => void): void {
  const stepsIn = useEffectEvent((ms: number) => (Math.min(ms, LONGEST_FRAME_MS) * stepsASecond) / 1000);
  const advance = useEffectEvent((steps: number) => isPlaying && move(playOn(steps)));
  useEffect(() => {
    if (!isPlaying) return;
    let before: number | undefined;
    let owed = 1;
    let request = requestAnimationFrame(function onFrame(now) {
      owed += stepsIn(now - (before ?? now));
      before = now;
      request = requestAnimationFrame(onFrame);
      if (owed >= 1) advance(Math.floor(owed));
      owed %= 1;
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying]);
}
