import { useLayoutEffect, useState, type CSSProperties, type RefObject } from 'react';
import type { Bleed } from './camera.js';

/** How far a map's frame reaches above and below its surface. The style tells map.css the same. */
export function useBleed(
  surface: RefObject<Element | null>,
  isOn = false,
): { bleed: Bleed; bleedStyle: CSSProperties } {
  const [bleed, setBleed] = useState({ top: 0, bottom: 0 });
  useLayoutEffect(() => {
    if (!isOn) return;
    const parts = [surface.current!, surface.current!.parentElement!];
    const measure = (): void => {
      const [inner, outer] = parts.map((part) => part.getBoundingClientRect());
      const [top, bottom] = [inner.top - outer.top, outer.bottom - inner.bottom].map((gap) => Math.ceil(gap) || 0);
      setBleed((old) => (old.top === top && old.bottom === bottom ? old : { top, bottom }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    parts.forEach((part) => observer.observe(part));
    return () => observer.disconnect();
  }, [surface, isOn]);
  return { bleed, bleedStyle: { '--bleed-top': `${bleed.top}px`, '--bleed-bottom': `${bleed.bottom}px` } as object };
}
