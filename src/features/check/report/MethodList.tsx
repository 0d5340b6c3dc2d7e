import { Check, CircleDashed, CornerDownRight, Hourglass, TrendingUp, X, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MethodVerdict } from '../../../check/engine/judge.js';
import type { Finding, Report } from '../../../check/report/types.js';
import { showFinding, showMethod } from '../state.js';
import { isSteep } from './growth.js';
import { findingsIn, type Open } from './open.js';

type Standing = MethodVerdict | 'unstarted' | 'steep';

const LOOK_BY_STANDING: Record<Standing, [LucideIcon, words: string]> = {
  pass: [Check, 'pass'],
  steep: [TrendingUp, 'pass, slows down'],
  fail: [X, 'fail'],
  slow: [Hourglass, 'slow'],
  inherited: [CornerDownRight, 'inherited'],
  unstarted: [CircleDashed, 'not started'],
};

function standingOf(report: Report, method: string, verdict: MethodVerdict): Standing {
  if (findingsIn(report, method).some(({ kind }) => kind === 'stub')) return 'unstarted';
  return verdict === 'pass' && isSteep(report, method) ? 'steep' : verdict;
}

/** Every method with its verdict. Its mistakes are numbered in the order to mend them. */
export function MethodList({ report, open }: { report: Report; open?: Open }): ReactElement {
  const mistakes = report.findings.filter(({ kind }) => kind !== 'stub');
  const show = (finding: Finding): void => showFinding(report.findings.indexOf(finding));
  return (
    <ul className="methods" aria-label="Methods">
      {Object.entries(report.methods).map(([method, verdict]) => {
        const standing = standingOf(report, method, verdict);
        const [Icon, words] = LOOK_BY_STANDING[standing];
        const own = findingsIn(report, method);
        return (
          <li key={method} className={`inline ${standing}`}>
            <button
              type="button"
              className="inline"
              aria-pressed={method === open?.method}
              onClick={() => (own[0]?.method === method ? show(own[0]) : showMethod(method))}
            >
              <Icon />
              <span>
                {method} <small>{words}</small>
              </span>
            </button>
            {mistakes.length > 1 &&
              mistakes.map(
                (finding, at) =>
                  own.includes(finding) && (
                    <button
                      key={at}
                      type="button"
                      className="inline mistake-number"
                      aria-label={`Mistake ${at + 1} of ${mistakes.length}`}
                      title={`Mistake ${at + 1} of ${mistakes.length}. Mend them in this order.`}
                      aria-pressed={finding === open?.finding}
                      onClick={() => show(finding)}
                    >
                      {at + 1}
                    </button>
                  ),
              )}
          </li>
        );
      })}
    </ul>
  );
}
