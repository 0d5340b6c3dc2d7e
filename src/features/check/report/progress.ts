import { useEffect } from 'react';
import { create } from 'zustand';
import type { Report } from '../../../check/report/types.js';
import { fingerprint } from '../../../formats/fingerprint.js';
import { loadValue, saveValue } from '../../../storage/web-storage.js';
import { findingsIn } from './open.js';

/** How many findings each method has. It is all that outlasts a report's tab, and it holds no code. */
type Tally = Record<string, number>;

/** Each run of a checker opens a new tab, so the browser keeps the last tally of each course. This is a stored format. */
interface LastRun {
  version: 1;
  tally: Tally;
}

/** What this tab's run is compared with, so that a reload says the same. This is a stored format. */
interface ThisRun {
  version: 1;
  id: string;
  before?: Tally;
}

const KEY = 'check-run';
const NOT_STARTED = -1;

const useThisRun = create<Partial<ThisRun>>(() => loadValue<ThisRun>('tab', KEY, 1) ?? {});

function countIn(report: Report, method: string): number {
  const findings = findingsIn(report, method);
  return findings[0]?.kind === 'stub' ? NOT_STARTED : findings.length || Number(report.unproven.includes(method));
}

const tallyOf = (report: Report): Tally =>
  Object.fromEntries(Object.keys(report.methods).map((method) => [method, countIn(report, method)]));

const idOf = (report: Report): string =>
  fingerprint(new TextEncoder().encode(JSON.stringify([report.course, report.source, tallyOf(report)])));

function noteRun(report: Report, id: string): void {
  if (useThisRun.getState().id === id) return;
  const key = `${KEY}:${report.course}`;
  const run: ThisRun = { version: 1, id, before: loadValue<LastRun>('browser', key, 1)?.tally };
  const last: LastRun = { version: 1, tally: tallyOf(report) };
  saveValue('browser', key, last);
  saveValue('tab', KEY, run);
  useThisRun.setState(run, true);
}

export interface Change {
  words: string;
  methods: string[];
  isGood: boolean;
}

function changesBetween(before: Tally, now: Tally): Change[] {
  const where = (holds: (old: number, count: number) => boolean): string[] =>
    Object.keys(now).filter((method) => holds(before[method], now[method]));
  return [
    { words: 'Written', methods: where((old, count) => old === NOT_STARTED && count >= 0), isGood: true },
    { words: 'Mended', methods: where((old, count) => old > 0 && count === 0), isGood: true },
    { words: 'Fewer findings', methods: where((old, count) => old > count && count > 0), isGood: true },
    { words: 'Newly failing', methods: where((old, count) => old === 0 && count > 0), isGood: false },
  ].filter(({ methods }) => methods.length > 0);
}

/** What changed since the last report in this browser. Code that did not compile was not run, and does not count. */
export function useProgress(report: Report, isEarly = false): Change[] {
  const id = isEarly || report.findings[0]?.kind === 'compile' ? undefined : idOf(report);
  useEffect(() => void (id && noteRun(report, id)), [report, id]);
  const run = useThisRun();
  return run.id === id && run.before ? changesBetween(run.before, tallyOf(report)) : [];
}
