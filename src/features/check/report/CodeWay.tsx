import { useMemo, type ReactElement } from 'react';
import { useTab } from '../../../address/tab.js';
import { reportOfLink } from '../../../check/report/link.js';
import type { Report } from '../../../check/report/types.js';
import { messageOf } from '../../../page/notices.js';
import { Button } from '../../../ui/Button.js';
import { closeReport, useCheck } from '../state.js';
import { GetChecker } from './GetChecker.js';
import { ReportView } from './ReportView.js';
import { useWatch } from './watch.js';

export function CodeWay(): ReactElement {
  const payload = useTab((tab) => tab.report);
  const token = useCheck((state) => state.token);
  return token ? <Watched /> : payload ? <Linked payload={payload} /> : <GetChecker />;
}

const closeButton = <Button label="Close the report" onClick={closeReport} />;

function readReport(payload: string): Report | string {
  try {
    return reportOfLink(payload);
  } catch (error) {
    return messageOf(error, 'This report cannot be read.');
  }
}

function Linked({ payload }: { payload: string }): ReactElement {
  const report = useMemo(() => readReport(payload), [payload]);
  if (typeof report === 'string') return <NoReport fault={report} />;
  return (
    <ReportView report={report}>
      <p className="note">
        After a change, run the checker again.
        {report.source &&
          ' On a shared computer, close the report and clear the browser’s history: the checker’s link holds your code.'}
      </p>
      {closeButton}
    </ReportView>
  );
}

function Watched(): ReactElement {
  const { event, report, isLost } = useWatch();
  const lost = 'The watcher has stopped. Start it again in your terminal, and use the page that it opens.';
  if (isLost && !report) return <NoReport fault={lost} />;
  if (event?.state === 'refused') return <NoReport fault={event.message} />;
  if (!report)
    return (
      <p className="check-page" role="status">
        Checking your code…
      </p>
    );
  return (
    <ReportView report={report} isEarly={event?.state === 'verdicts'}>
      <p role="status" className={isLost ? 'field-fault' : 'note'}>
        {isLost ? lost : event?.state === 'checking' ? 'Checking your latest save…' : `Watching ${event?.path}`}
      </p>
      {isLost && closeButton}
    </ReportView>
  );
}

function NoReport({ fault }: { fault: string }): ReactElement {
  return (
    <div className="check-page">
      <p role="alert" className="callout bad">
        {fault}
      </p>
      <p>{closeButton}</p>
    </div>
  );
}
