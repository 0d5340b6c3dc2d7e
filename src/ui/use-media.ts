import { useMemo, useSyncExternalStore } from 'react';

/** Whether a CSS media query holds. */
export function useMedia(query: string): boolean {
  const { subscribe, holds } = useMemo(() => {
    const list = matchMedia(query);
    function subscribe(listener: () => void): () => void {
      list.addEventListener('change', listener);
      return () => list.removeEventListener('change', listener);
    }
    return { subscribe, holds: () => list.matches };
  }, [query]);
  return useSyncExternalStore(subscribe, holds);
}
