import { useMemo } from 'react';
import { tracesOf, type Frame } from '../model/traces.js';
import { useLearn } from '../state.js';

/** What the current step shows, for each variant. Drawing goes back to the start. */
export function useFrames(): Frame[] {
  const step = useLearn((state) => (state.isDrawing ? 0 : state.step));
  const traces = useLearn(tracesOf);
  return useMemo(() => traces.map(({ frameAt }) => frameAt(step)), [traces, step]);
}
