import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Cause } from '../../check/typed/compare.js';
import './verdict.css';

interface WrongAnswerProps<Shown> {
  subject: string;
  title?: string;
  right: string;
  causes: Cause<Shown>[];
  /** A cause's example, with its buttons. */
  Offer: ComponentType<{ cause: Cause<Shown> }>;
  whenUnknown: ReactNode;
}

/** The right answer, and the known mistakes that would give the student's. */
export function WrongAnswer<Shown>(props: WrongAnswerProps<Shown>): ReactElement {
  const { subject, title = subject, right, causes, Offer, whenUnknown } = props;
  return (
    <section className="callout bad stack" aria-label={`${subject} is wrong`}>
      <h3>{title}</h3>
      <p>
        The right answer is: <strong>{right}</strong>.
      </p>
      {causes.length === 0 && <p>{whenUnknown}</p>}
      {causes.length > 1 && <p className="note">Each of these {causes.length} mistakes would give your answer.</p>}
      {causes.map((cause) => (
        <div key={cause.id} className="stack cause">
          <p>
            {causes.length === 1 && 'Likely cause: '}
            <strong>{cause.name}.</strong> {cause.hint}
          </p>
          {cause.alongWith && <p className="note">It gives your answer together with this one: {cause.alongWith}.</p>}
          {cause.example && (
            <details>
              <summary>The smallest example</summary>
              <Offer cause={cause} />
            </details>
          )}
        </div>
      ))}
    </section>
  );
}
