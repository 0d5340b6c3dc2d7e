import type { Finding, Report } from '../../../check/report/types.js';
import type { CheckState } from '../state.js';
import { FLOOD, isSteep } from './growth.js';

/** What the report shows under its list: one finding, or a method that has none. */
export interface Open {
  method: string;
  finding?: Finding;
}

/** With those that it shares with an earlier method. */
export const findingsIn = ({ findings }: Report, method: string): Finding[] =>
  findings.filter((finding) => finding.method === method || finding.alsoFails.includes(method));

/** Without a choice: the first mistake, or else the first method to write, or else the method that slows down most. */
export function openIn(report: Report, chosen: Pick<CheckState, 'finding' | 'method'>): Open | undefined {
  const { methods, findings, timings = {} } = report;
  const { method } = chosen;
  if (method && method in methods) return { method, finding: findingsIn(report, method).at(0) };
  const finding = findings.at(chosen.finding) ?? findings.at(0);
  if (finding) return { method: finding.method, finding };
  const timed = Object.keys(timings);
  const shown = timed.find((each) => isSteep(report, each)) ?? (timed.includes(FLOOD) ? FLOOD : timed.at(0));
  return shown ? { method: shown } : undefined;
}
