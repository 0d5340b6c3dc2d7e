import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import './verdict.css';

interface MarkProps {
  id: string;
  /** What is marked, for a screen reader that has moved on to the next field. */
  subject: string;
  verdict?: { isRight: boolean } | 'pending';
  fault?: string;
  isDraft?: boolean;
}

/** Right or wrong, in a space that never changes size. The reasons go elsewhere. */
export function Mark({ id, subject, verdict, fault, isDraft }: MarkProps): ReactElement {
  return (
    <div id={id} role="status" className="mark">
      {isDraft && (
        <span className="note" aria-hidden>
          Press Enter
        </span>
      )}
      {fault && (
        <span className="mark-wrong">
          Unclear<span className="unseen">. {fault}</span>
        </span>
      )}
      {verdict === 'pending' && (
        <span className="note mark-pending" aria-hidden>
          Checking…
        </span>
      )}
      {typeof verdict === 'object' && (
        <span className={verdict.isRight ? 'mark-right' : 'mark-wrong'}>
          {verdict.isRight ? <Check /> : <X />}
          <span className="unseen">{subject}: </span>
          <strong>{verdict.isRight ? 'Right' : 'Wrong'}</strong>
        </span>
      )}
    </div>
  );
}
