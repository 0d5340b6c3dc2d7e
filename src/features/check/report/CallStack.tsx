import type { ReactElement } from 'react';
import type { Step } from '../../../check/report/types.js';
import { countOf } from '../../../formats/numbers.js';

/** Of a deeper stack, the innermost calls and the first are shown. */
const INNERMOST = 4;

function Variables({ variables }: Pick<Step, 'variables'>): ReactElement {
  return (
    <dl className="facts variables" aria-label="Variables">
      {variables.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The running call on top of those that wait for it, each with its own variables. */
export function CallStack({ step }: { step: Step }): ReactElement {
  if (!step.frames) return <Variables {...step} />;
  const frames = step.frames.toReversed();
  const hidden = frames.length > INNERMOST + 2 ? frames.length - INNERMOST - 1 : 0;
  const items = frames.map(({ name, line, variables }, depth) => (
    <li key={frames.length - depth} className={depth > 0 ? 'callout plain' : 'callout'}>
      <code>{name}</code> <span className="note">{depth > 0 && `waits at line ${line}`}</span>
      <Variables variables={variables} />
    </li>
  ));
  const gap = (
    <li key="gap" className="callout plain note">
      {countOf(hidden, 'more call')}
    </li>
  );
  return (
    <ol className="call-stack stack" aria-label="Call stack">
      {hidden > 0 ? items.toSpliced(INNERMOST, hidden, gap) : items}
    </ol>
  );
}
