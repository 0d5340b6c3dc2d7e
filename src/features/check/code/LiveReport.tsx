import { useState, type ReactElement } from 'react';
import { useVerdict } from '../../../page/use-verdict.js';
import { InEditor } from '../report/editor-notes.js';
import { ReportView } from '../report/ReportView.js';
import type { Code } from './my-code.js';
import { checkHere } from './run.js';

/** The report on the open code. After an edit its verdicts go at once, and its picture stays to work from. */
export function LiveReport({ code }: { code: Code }): ReactElement {
  const judged = useVerdict(checkHere, { code });
  const [last, setLast] = useState(judged);
  if (judged && judged !== last) setLast(judged);

  if (typeof judged?.verdict === 'string') {
    return (
      <p role="alert" className="callout bad">
        {judged.verdict}
      </p>
    );
  }
  if (typeof last?.verdict !== 'object') return <p role="status">Checking your code…</p>;
  return (
    <div className={judged ? 'live-report' : 'live-report behind'}>
      <p role="status" className="checking">
        {!judged && 'Checking your change…'}
      </p>
      <InEditor value={judged ? 'same' : 'changed'}>
        <div inert={!judged}>
          <ReportView report={last.verdict} isEarly={last.isEarly} />
        </div>
      </InEditor>
    </div>
  );
}
