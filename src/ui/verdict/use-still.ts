import { useEffect, useEffectEvent, useState } from 'react';

/** Gives `value`, but holds it while a pointer is down, so that nothing moves between a press and its click. */
export function useStillWhilePressed<Value>(value: Value): Value {
  const [held, setHeld] = useState<{ value: Value }>();
  const hold = useEffectEvent(() => setHeld({ value }));
  useEffect(() => {
    const leaving = new AbortController();
    const options = { capture: true, signal: leaving.signal };
    // The click comes in the same task as the release.
    const release = (): void => void setTimeout(() => setHeld(undefined));
    addEventListener('pointerdown', () => hold(), options);
    for (const type of ['pointerup', 'pointercancel', 'contextmenu']) addEventListener(type, release, options);
    return () => leaving.abort();
  }, []);
  return held ? held.value : value;
}
