import { useEffect, useState, type ReactElement } from 'react';
import type { Report } from '../../../check/report/types.js';
import { messageOf } from '../../../page/notices.js';
import { InEditor } from '../report/editor-notes.js';
import { ReportView } from '../report/ReportView.js';
import type { Code } from './my-code.js';
import { checkHere } from './run.js';

/** A report never travels without the code that it is about. */
interface Checked {
  code: Code;
  report: Report | string;
  isEarly?: boolean;
}

/** The report on the open code. After an edit its verdicts go at once, and its picture stays to work from. */
export function LiveReport({ code }: { code: Code }): ReactElement {
  const [checked, setChecked] = useState<Checked>();
  useEffect(() => {
    const checking = new AbortController();
    const show = (report: Checked['report'], isEarly = false): void => {
      if (!checking.signal.aborted) setChecked({ code, report, isEarly });
    };
    checkHere(code, (report) => show(report, true), checking.signal).then(show, (error) =>
      show(messageOf(error, 'Your code could not be checked.')),
    );
    return () => checking.abort();
  }, [code]);

  const isBehind = checked?.code !== code;
  if (!checked || typeof checked.report === 'string') {
    return isBehind ? (
      <p role="status">Checking your code…</p>
    ) : (
      <p role="alert" className="callout bad">
        {checked.report as string}
      </p>
    );
  }
  return (
    <div className={isBehind ? 'live-report behind' : 'live-report'}>
      <p role="status" className="checking">
        {isBehind && 'Checking your change…'}
      </p>
      <InEditor value={isBehind ? 'changed' : 'same'}>
        <div inert={isBehind}>
          <ReportView report={checked.report} isEarly={checked.isEarly} />
        </div>
      </InEditor>
    </div>
  );
}
