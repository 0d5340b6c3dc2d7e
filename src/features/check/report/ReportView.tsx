import type { ReactElement, ReactNode } from 'react';
import { describeScore } from '../../../check/report/describe.js';
import type { Report } from '../../../check/report/types.js';
import { assignmentOf } from '../../../core/assignments/list.js';
import { countOf } from '../../../formats/numbers.js';
import { useCheck } from '../state.js';
import { FindingView } from './FindingView.js';
import { MethodList } from './MethodList.js';
import { MethodView } from './MethodView.js';
import { NotStarted } from './NotStarted.js';
import { openIn } from './open.js';
import { useProgress } from './progress.js';
import './report.css';

interface ReportViewProps {
  report: Report;
  /** The search for lines is still running. */
  isEarly?: boolean;
  /** Goes beside the score. */
  children?: ReactNode;
}

export function ReportView({ report, isEarly, children }: ReportViewProps): ReactElement {
  const { methods, findings, warnings, notes, terrains, course } = report;
  const open = openIn(report, useCheck());
  const finding = open?.finding;
  const View = finding?.kind === 'stub' ? NotStarted : FindingView;
  const changes = useProgress(report, isEarly);
  return (
    <div className="check-page report">
      <div className="row report-head">
        <h2 aria-live="polite">{describeScore(report)}</h2>
        {children}
      </div>
      <MethodList report={report} open={open} />
      {changes.length > 0 && (
        <p className="progress">
          <span className="note">Since the last report in this browser:</span>{' '}
          {changes.map(({ words, methods, isGood }) => (
            <span key={words}>
              <strong className={isGood ? 'good' : 'bad'}>{words}:</strong> {methods.join(', ')}.{' '}
            </span>
          ))}
        </p>
      )}
      {Object.values(methods).every((verdict) => verdict === 'pass') && (
        <p className="callout good">
          Your code gave the right answers on all{' '}
          {countOf(terrains, assignmentOf(course).exercise === 'flood' ? 'terrain' : 'grid')}.
        </p>
      )}
      {notes?.map((note) => (
        <p key={note} className="callout warn">
          {note}
        </p>
      ))}
      {open && !finding && <MethodView report={report} method={open.method} />}
      {finding && <View key={findings.indexOf(finding)} report={report} finding={finding} isEarly={isEarly} />}
      {warnings.length > 0 && (
        <section className="callout warn stack" aria-label="Warnings">
          <h3>These fail nothing here, but the handout forbids them</h3>
          {warnings.map(({ text, line }) => (
            <p key={text + line}>
              {line && `Line ${line}: `}
              {text}
            </p>
          ))}
        </section>
      )}
    </div>
  );
}
