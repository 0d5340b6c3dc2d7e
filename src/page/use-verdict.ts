import { useEffect, useRef, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { shallow } from 'zustand/shallow';
import { showFailure } from './notices.js';

/** A verdict never travels without what it is about. */
export interface Judged<Subject, Verdict> {
  subject: Subject;
  verdict: Verdict;
  /** Only with `mayLag`: that one part has moved on, and a newer verdict is on its way. */
  isBehind: boolean;
}

/**
 * The one way to hold a verdict that takes time. `subject` is all that the verdict depends on, as it is on the screen
 * now. Once any part of it changes, or it is undefined, there is no verdict until `judge` gives a new one.
 *
 * `judge` is a plain function outside the component, so it sees nothing but the subject. Its runs never overlap, and
 * its signal aborts when its verdict can no longer be shown.
 *
 * `mayLag` names one part that changes faster than it can be judged, such as a slider's height. A verdict outlasts a
 * change of that part alone, so show it with the value in its own `subject`.
 */
export function useVerdict<Subject extends object, Verdict>(
  judge: (subject: Subject, signal: AbortSignal) => Promise<Verdict>,
  subject: Subject | undefined,
  mayLag?: keyof Subject,
): Judged<Subject, Verdict> | undefined {
  const now = useSteady(subject);
  const basis = useSteady(subject && mayLag ? { ...subject, [mayLag]: undefined } : subject);
  const [last, setLast] = useState<{ basis: unknown; subject: Subject; verdict: Verdict }>();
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
      try {
        const verdict = await judge(now, signal);
        if (!signal.aborted) setLast({ basis, subject: now, verdict });
      } catch (error) {
        if (!signal.aborted) showFailure(error, 'This could not be checked.');
      }
    });
    return () => void (isOvertaken = true);
  }, [judge, now, basis]);

  if (!last || last.basis !== basis) return undefined;
  return { subject: last.subject, verdict: last.verdict, isBehind: !shallow(last.subject, now) };
}

/** The same object for as long as its parts are the same. */
const useSteady = <Value>(value: Value): Value => useShallow((each: Value) => each)(value);
