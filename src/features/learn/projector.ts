import { useEffect } from 'react';
import { useLearn } from './state.js';

/** A link can open the projector view, but only a press can fill the screen. An iPhone never does. */
export function setProjecting(isProjecting: boolean): void {
  useLearn.setState({ isProjecting, selected: undefined });
  if (isProjecting) document.documentElement.requestFullscreen?.().catch(() => {});
}

/** Escape leaves the projector view. In full screen the browser keeps that key, and leaves full screen with it. */
export function useProjectorExit(isProjecting: boolean): void {
  useEffect(() => {
    if (!isProjecting) return;
    const leaving = new AbortController();
    addEventListener('keydown', ({ key }) => key === 'Escape' && setProjecting(false), leaving);
    addEventListener('fullscreenchange', () => document.fullscreenElement || setProjecting(false), leaving);
    return () => {
      leaving.abort();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isProjecting]);
}
