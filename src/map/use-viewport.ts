import { useSyncExternalStore, type RefObject } from 'react';
import type { Bleed, Viewport } from './camera.js';
import type { View } from '../formats/link/share-link.js';
import { useMeasure } from '../ui/use-measure.js';

/** The size that each map last had, by its view's name, so that another view can tell what was in view there. */
export const lastViewportByView = new Map<View, Viewport>();

/** An element's size, which is nothing until it is laid out. */
export function useViewport(ref: RefObject<Element | null>, view?: View): Viewport {
  return useMeasure(ref, { width: 0, height: 0 }, (element) => {
    const { width, height } = element.getBoundingClientRect();
    if (view && width > 0) lastViewportByView.set(view, { width, height });
    return { width, height };
  });
}

const NO_BLEED: Bleed = { top: 0, bottom: 0 };

/** How far a map's frame reaches above and below its surface. */
export function useBleed(surface: RefObject<Element | null>, isOn = false): Bleed {
  return useMeasure(surface, NO_BLEED, (element) => {
    if (!isOn) return NO_BLEED;
    const [inner, outer] = [element, element.parentElement!].map((part) => part.getBoundingClientRect());
    return { top: Math.ceil(inner.top - outer.top) || 0, bottom: Math.ceil(outer.bottom - inner.bottom) || 0 };
  });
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
