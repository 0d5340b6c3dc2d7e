import type { ReactElement } from 'react';

interface CodeProps {
  /** By name, indented with spaces. */
  lines: Record<string, string>;
  current: string;
}

/** The bounds test has no step of its own, so it is marked at each step whose cell is at the edge. */
export function Pseudocode({ lines, current, isAtEdge }: CodeProps & { isAtEdge?: boolean }): ReactElement {
  return (
    <section className="learn-code" aria-label="Pseudocode">
      <ol>
        {Object.entries(lines).map(([name, text]) => (
          <li
            key={name}
            className={isAtEdge && name === 'bounds' ? 'applies' : undefined}
            aria-current={name === current ? 'step' : undefined}
          >
            <span style={{ marginLeft: `${text.search(/\S/)}ch` }}>{text.trim()}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Shown where there is no room for all the lines beside the grid. */
export function CurrentLine({ lines, current }: CodeProps): ReactElement {
  return (
    <p className="learn-line" role="group" aria-label="Current line">
      {lines[current].trim()}
    </p>
  );
}
