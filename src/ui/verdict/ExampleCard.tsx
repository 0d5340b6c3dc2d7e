import type { ReactElement, ReactNode } from 'react';
import './verdict.css';

interface ExampleCardProps {
  figure: ReactNode;
  facts: [term: string, detail: string][];
  /** Its buttons. */
  children: ReactNode;
}

/** A tiny grid, beside what is asked of it and answered. */
export function ExampleCard({ figure, facts, children }: ExampleCardProps): ReactElement {
  return (
    <div className="example">
      {figure}
      <dl className="facts">
        {facts.map(([term, detail]) => (
          <div key={term}>
            <dt>{term}:</dt> <dd>{detail}</dd>
          </div>
        ))}
      </dl>
      <div className="row">{children}</div>
    </div>
  );
}
