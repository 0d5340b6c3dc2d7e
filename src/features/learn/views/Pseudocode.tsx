import type { ReactElement } from 'react';
import { traceOf, type Frame } from '../model/traces.js';
import { useLearn } from '../state.js';

/** The bounds test has no step of its own, so it is marked at each step whose cell is at the edge. */
export function Pseudocode({ frame: { line, isAtEdge } }: { frame: Frame }): ReactElement {
  const { pseudocode } = useLearn(traceOf);
  return (
    <>
      <section className="learn-code" aria-label="Pseudocode">
        <ol>
          {Object.entries(pseudocode).map(([name, text]) => (
            <li
              key={name}
              className={isAtEdge && name === 'bounds' ? 'applies' : undefined}
              aria-current={name === line ? 'step' : undefined}
            >
              <span style={{ marginLeft: `${text.search(/\S/)}ch` }}>{text.trim()}</span>
            </li>
          ))}
        </ol>
      </section>
      <CurrentLine text={pseudocode[line]} />
    </>
  );
}

/** Shown where there is no room for all the lines beside the grid. */
export function CurrentLine({ text }: { text: string }): ReactElement {
  return (
    <p className="learn-line" role="group" aria-label="Current line">
      {text.trim()}
    </p>
  );
}
