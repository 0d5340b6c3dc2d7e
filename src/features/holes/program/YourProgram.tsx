import { useId, useMemo, type ReactElement } from 'react';
import { addHistoryStep } from '../../../address/router.js';
import type { HoleExample } from '../../../check/typed/compare-holes.js';
import type { Cause } from '../../../check/typed/compare.js';
import type { OutputVerdict } from '../../../check/typed/judge-output.js';
import type { HoleGrid } from '../../../core/hole-grid.js';
import { countOf } from '../../../formats/numbers.js';
import { GridFigure, holeCells } from '../../../map/figure/GridFigure.js';
import { useVerdict } from '../../../page/use-verdict.js';
import { Button } from '../../../ui/Button.js';
import { SaveGridButton } from '../../../ui/SaveGridButton.js';
import { ExampleCard } from '../../../ui/verdict/ExampleCard.js';
import { HoleChecker } from '../../../ui/verdict/HoleChecker.js';
import { LearnHolesButton } from '../../../ui/verdict/LearnButton.js';
import { OutputDifference } from '../../../ui/verdict/OutputDifference.js';
import { WrongAnswer } from '../../../ui/verdict/WrongAnswer.js';
import { drawing } from '../drawing.js';
import { useHoles } from '../state.js';
import { withEngine } from '../worker/client.js';
import { OutputField } from './OutputField.js';
import { idOfGrid, useOutput } from './outputs.js';

const judge = ({ text, grid }: { text: string; grid: HoleGrid }, signal: AbortSignal): Promise<OutputVerdict> =>
  withEngine(Math.max(text.length, grid.isSpace.length), (engine) => engine.judge(text, grid), signal);

export function YourProgram(): ReactElement {
  const id = useId();
  const grid = useHoles((state) => state.grid);
  const isDrawing = useHoles((state) => state.draft !== undefined);
  const gridId = useMemo(() => idOfGrid(grid), [grid]);
  const output = useOutput(gridId);
  const { text, isDraft } = output;
  const judged = useVerdict(judge, isDraft || isDrawing || !text.trim() ? undefined : { text, grid });
  return (
    <section className="stack" aria-labelledby={id}>
      <h2 id={id}>Check your program</h2>
      <HoleChecker />
      <OutputField gridId={gridId} output={output} />
      <div className="stack hole-marks" role="status">
        {judged && <Marks {...judged.verdict} />}
      </div>
    </section>
  );
}

function Marks({ count, format, otherGrid }: OutputVerdict): ReactElement {
  const breaksAssumption = useHoles(({ survey }) => Boolean(survey?.breaches.length));
  return (
    <>
      {otherGrid && (
        <p className="callout warn">
          Your output prints another grid than the one shown here. It is judged by the grid that it prints, of{' '}
          {otherGrid.rows} × {otherGrid.cols}.
        </p>
      )}
      {typeof count === 'string' ? (
        <p className="callout bad">{count}</p>
      ) : count.isRight ? (
        <p className="callout good">
          <strong>The count is right</strong> on this grid. Many mistakes show only on others, so run the checker too.
        </p>
      ) : (
        <WrongAnswer
          subject="The count"
          title="The count is wrong"
          right={countOf(count.right, 'hole')}
          causes={count.causes}
          Offer={GridCard}
          whenUnknown={
            breaksAssumption && !otherGrid
              ? 'This grid breaks an assumption that your program may make.'
              : 'No known mistake gives that count. See that your program reads this grid, then try a smaller one.'
          }
        />
      )}
      {format === 'exact' && (
        <p className="callout good">
          <strong>The format is exact.</strong>
        </p>
      )}
      {typeof format === 'object' && (
        <section className="callout bad stack" aria-label="The format is wrong">
          <h3>The format is wrong</h3>
          <OutputDifference {...format} />
        </section>
      )}
    </>
  );
}

function GridCard({ cause }: { cause: Cause<HoleExample> }): ReactElement {
  const { grid, right, mistaken } = cause.example!;
  function open(): void {
    addHistoryStep();
    drawing.show({ title: `Example: ${cause.name}`, grid });
  }
  return (
    <ExampleCard
      figure={<GridFigure title="The grid" size={grid} cellOf={holeCells(grid)} />}
      facts={[
        ['Right', countOf(right, 'hole')],
        ['With the mistake', countOf(mistaken, 'hole')],
      ]}
    >
      <Button label="Open it here" onClick={open} />
      <LearnHolesButton title={cause.name} grid={grid} />
      <SaveGridButton grid={grid} />
    </ExampleCard>
  );
}
