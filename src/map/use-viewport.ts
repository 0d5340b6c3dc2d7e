import { useLayoutEffect, useState, useSyncExternalStore, type RefObject } from 'react';
import type { Viewport } from './camera.js';
import type { View } from '../formats/link/share-link.js';

/** The size that each map last had, by its view's name, so that another view can tell what was in view there. */
export const lastViewportByView = new Map<View, Viewport>();

/** An element's size, which is nothing until it is laid out. */
export function useViewport(ref: RefObject<Element | null>, view?: View): Viewport {
  const [viewport, setViewport] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      if (view && width > 0) lastViewportByView.set(view, { width, height });
      setViewport((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, view]);
  return viewport;
}

/** For laying out text, whose size is the reader's choice. */
export function widthInRems({ width }: Viewport): number {
  return width / parseFloat(getComputedStyle(document.documentElement).fontSize);
}

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function usePixelDensity(): number {
  return useSyncExternalStore(onResize, () => devicePixelRatio);
}
