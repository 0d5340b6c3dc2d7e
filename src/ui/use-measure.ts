import { useEffectEvent, useLayoutEffect, useState, type RefObject } from 'react';
import { shallow } from 'zustand/shallow';

/** Measures an element once it is laid out, and again whenever it or its parent changes size. */
export function useMeasure<Value>(
  ref: RefObject<Element | null>,
  before: Value,
  measure: (element: Element) => Value,
): Value {
  const [value, setValue] = useState(before);
  const update = useEffectEvent(() => {
    const next = measure(ref.current!);
    setValue((old) => (shallow(old, next) ? old : next));
  });
  useLayoutEffect(() => {
    update();
    const observer = new ResizeObserver(() => ref.current && update());
    observer.observe(ref.current!);
    observer.observe(ref.current!.parentElement!);
    return () => observer.disconnect();
  }, [ref]);
  return value;
}
