import { create } from 'zustand';
import type { Report } from '../../../check/report/types.js';
import { WATCH_EVENTS, type WatchEvent } from '../../../check/watch-protocol.js';
import { showFinding, useCheck } from '../state.js';
import { openIn } from './open.js';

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

/** After a save, the report stays with the open mistake or its method. Once those are mended, it opens afresh. */
function followFinding(before: Report, now: Report): void {
  const { method, finding } = openIn(before, useCheck.getState()) ?? {};
  const left = now.findings.filter((each) => each.method === method && each.kind !== 'stub');
  const same = left.find(({ text }) => text === finding?.text) ?? left[0];
  showFinding(Math.max(now.findings.indexOf(same), 0));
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
    events.onmessage = ({ data }) => {
      const old = useWatch.getState();
      const now = after(JSON.parse(data), old);
      useWatch.setState(now, true);
      if (old.report && now.report && now.report.source !== old.report.source) followFinding(old.report, now.report);
    };
  });
}
