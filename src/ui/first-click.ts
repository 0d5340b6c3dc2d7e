import type { MouseEventHandler } from 'react';

/** The second click of a double click must not take back the first, or press what has come in its place. */
export function onFirstClick(action: () => unknown): MouseEventHandler {
  return (event) => void (event.detail <= 1 && action());
}
