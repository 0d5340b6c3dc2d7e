import { useId, type ReactElement } from 'react';
import { labelHoles } from '../../../core/holes.js';
import { programOutput } from '../../../formats/holes/report.js';
import { shownGrid, useHoles } from '../state.js';
import { CopyButton } from '../../../ui/CopyButton.js';
import { TextField } from '../../../ui/TextField.js';
import { useStudentName, setStudentName } from '../student-name.js';

const MOST_SHOWN_CELLS = 10_000;

function wholeOutput(studentName: string): string {
  const state = useHoles.getState();
  const grid = shownGrid(state);
  // A click must not wait for the worker, nor copy the count of an earlier drawing.
  const { count } = (!state.isCounting && state.survey) || labelHoles(grid);
  return programOutput(grid, count, studentName);
}

export function ProgramOutput(): ReactElement {
  const id = useId();
  const grid = useHoles(shownGrid);
  const count = useHoles((state) => state.survey?.count);
  const studentName = useStudentName();
  return (
    <section className="stack" aria-labelledby={id}>
      <h2 id={id}>Program output</h2>
      <div className="row hole-name">
        <TextField label="Your name" autoComplete="name" value={studentName} onChange={setStudentName} />
        <CopyButton label="Copy output" getText={() => wholeOutput(studentName)} />
      </div>
      {grid.isSpace.length <= MOST_SHOWN_CELLS ? (
        <pre className="code-block hole-output" role="group" aria-label="Output text" tabIndex={0}>
          {programOutput(grid, count!, studentName)}
        </pre>
      ) : (
        <p className="note">The output is too long to show here. Copy output gives all of it.</p>
      )}
    </section>
  );
}
