import { Suspense, use, type ReactElement, type ReactNode } from 'react';
import type { Report } from '../../../check/report/types.js';
import { assignmentOf } from '../../../core/assignments/list.js';
import { InEditor, useNotesInEditor } from './editor-notes.js';
import { SourceCode, type LineNote } from './SourceCode.js';

interface PanelProps {
  label: string;
  report: Report;
  notes: LineNote[];
  startLine?: number;
  children: ReactNode;
}

/** What is said of one method, beside the student's code. */
export function Panel({ label, report: { source, course }, notes, startLine, children }: PanelProps): ReactElement {
  const editor = use(InEditor);
  useNotesInEditor(editor === 'same' ? notes : []);
  const showsSource = source && !editor;
  return (
    <section className={`check-columns finding ${showsSource ? '' : 'alone'}`} aria-label={label}>
      <div className="check-stack">{children}</div>
      {showsSource && (
        <Suspense>
          <SourceCode source={source} language={assignmentOf(course).language} notes={notes} startLine={startLine} />
        </Suspense>
      )}
    </section>
  );
}

export const lineOf = (source: string, line: number): string => source.split(/\r\n?|\n/)[line - 1]?.trim() ?? '';

export function QuotedLine({
  source,
  line,
  kind,
  lead,
}: Omit<LineNote, 'note'> & { source?: string; lead: string }): ReactElement {
  return (
    <p className={`quoted-line ${kind}`}>
      <strong>
        {lead} line {line}
      </strong>{' '}
      <code>{source && lineOf(source, line)}</code>
    </p>
  );
}
