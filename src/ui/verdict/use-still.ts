import { useState } from 'react';
import { useListener } from '../use-listener.js';

/** Gives `value`, but holds it while a pointer is down, so that nothing moves between a press and its click. */
export function useStillWhilePressed<Value>(value: Value): Value {
  const [held, setHeld] = useState<{ value: Value }>();
  // The click comes in the same task as the release.
  const release = (): unknown => setTimeout(() => setHeld(undefined));
  useListener('pointerdown', () => setHeld({ value }), { capture: true });
  useListener('pointerup', release, { capture: true });
  useListener('pointercancel', release, { capture: true });
  useListener('contextmenu', release, { capture: true });
  return held ? held.value : value;
}
