import { create } from 'zustand';
import type { Report } from '../../../check/report/types.js';
import { WATCH_EVENTS, type WatchEvent } from '../../../check/watch-protocol.js';
import { useCheck } from '../state.js';

interface WatchState {
  event?: WatchEvent;
  /** The latest. It stays, with the source that it is about, while the next save is checked. */
  report?: Report;
  /** Stands for the code that the watcher would run now: a new object for each save, and none while it can run none. */
  code?: Pick<Report, 'course'>;
  isLost?: boolean;
}

export const useWatch = create<WatchState>(() => ({}));

export const watchAddress = (route: string, token: string): string => `${route}?${new URLSearchParams({ token })}`;

function after(event: WatchEvent, old: WatchState): WatchState {
  if (event.state === 'refused') return { event };
  if (event.state === 'checking') return { event, report: old.report };
  const isSameSave = event.state === 'done' && old.event?.state === 'verdicts';
  return { event, report: event.report, code: (isSameSave && old.code) || { course: event.report.course } };
}

/** Listens to `check --watch` for as long as the address has its token. */
export function followToken(): void {
  let events: EventSource | undefined;
  useCheck.subscribe(({ token }, old) => {
    if (token === old.token) return;
    events?.close();
    useWatch.setState({}, true);
    if (!token) return;
    events = new EventSource(watchAddress(WATCH_EVENTS, token));
    events.onerror = () => useWatch.setState({ isLost: true, code: undefined });
    events.onmessage = ({ data }) => useWatch.setState((state) => after(JSON.parse(data), state), true);
  });
}
