import type { Finding, Report } from '../../../check/report/types.js';
import type { CheckState } from '../state.js';
import { isSteep } from './growth.js';

/** What the report shows under its list: one finding, or a method that has none. */
export interface Open {
  method: string;
  finding?: Finding;
}

/** With those that it shares with an earlier method. */
export const findingsIn = ({ findings }: Report, method: string): Finding[] =>
  findings.filter((finding) => [finding.method, ...finding.alsoFails].some((each) => each === method));

/** Without a choice: the first mistake, or else the first method to write, or else the method that slows down most. */
export function openIn(report: Report, chosen: Pick<CheckState, 'finding' | 'method'>): Open | undefined {
  const { methods, findings, timings = {} } = report;
  const { method } = chosen;
  if (method && method in methods) return { method, finding: findingsIn(report, method).at(0) };
  const finding = findings.at(chosen.finding) ?? findings.at(0);
  if (finding) return { method: finding.method, finding };
  // Most methods are as slow as the flood that they call.
  const timed = Object.keys(timings).sort(
    (a, b) => Number(b === 'floodedRegionsIn') - Number(a === 'floodedRegionsIn'),
  );
  const shown = timed.find((each) => isSteep(report, each)) ?? timed.at(0);
  return shown ? { method: shown } : undefined;
}
