import { useEffect, useRef, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { showFailure } from './notices.js';

/** A verdict never travels without what it is about. */
export interface Judged<Subject, Verdict> {
  subject: Subject;
  verdict: Verdict;
  /** A fuller verdict on the same subject is on its way. */
  isEarly: boolean;
}

/**
 * The one way to hold a verdict that takes time. `subject` is all that the verdict depends on, as it is on the screen
 * now. Once any part of it changes, or it is undefined, there is no verdict until `judge` gives a new one.
 *
 * `judge` is a plain function outside the component, so it sees nothing but the subject. Its runs never overlap, and
 * its signal aborts when its verdict can no longer be shown. While it runs, it may give an early verdict.
 *
 * `mayLag` names one part that changes faster than it can be judged, such as a slider's height. A verdict outlasts a
 * change of that part alone, so show it with the value in its own `subject`.
 */
export function useVerdict<Subject extends object, Verdict>(
  judge: (subject: Subject, signal: AbortSignal, giveEarly: (verdict: Verdict) => void) => Promise<Verdict>,
  subject: Subject | undefined,
  mayLag?: keyof Subject,
): Judged<Subject, Verdict> | undefined {
  const now = useSteady(subject);
  const basis = useSteady(subject && mayLag ? { ...subject, [mayLag]: undefined } : subject);
  const [last, setLast] = useState<Judged<Subject, Verdict> & { basis: unknown }>();
  const queue = useRef(Promise.resolve());
  const ofBasis = useRef<AbortController>(undefined);

  useEffect(() => {
    const controller = (ofBasis.current = new AbortController());
    return () => controller.abort();
  }, [basis]);

  useEffect(() => {
    const { signal } = ofBasis.current!;
    let isOvertaken = false;
    queue.current = queue.current.then(async () => {
      if (!now || isOvertaken) return;
      let isOpen = true;
      function give(verdict: Verdict, isEarly = true): void {
        if (isOpen && !signal.aborted) setLast({ basis, subject: now!, verdict, isEarly });
        // From a worker, an early verdict comes by a channel of its own, and may arrive after the full one.
        isOpen &&= isEarly;
      }
      try {
        give(await judge(now, signal, give), false);
      } catch (error) {
        if (!signal.aborted) showFailure(error, 'This could not be checked.');
      }
    });
    return () => void (isOvertaken = true);
  }, [judge, now, basis]);

  return last?.basis === basis ? last : undefined;
}

/** The same object for as long as its parts are the same. */
const useSteady = <Value>(value: Value): Value => useShallow((each: Value) => each)(value);
