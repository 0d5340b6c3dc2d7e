import { ArrowLeft, Download } from 'lucide-react';
import { use, useId, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { HoleExample } from '../../../check/typed/compare-holes.js';
import type { Cause } from '../../../check/typed/compare.js';
import { writeHoleGrid } from '../../../formats/holes/grid.js';
import { countOf } from '../../../formats/numbers.js';
import { servicesOf } from '../../../page/hand-offs.js';
import { saveFile } from '../../../ui/save-file.js';
import { GridFigure } from '../../../map/figure/GridFigure.js';
import { entryProps } from '../views/entry-props.js';
import { ExampleCard } from '../views/ExampleCard.js';
import { CaseButton } from '../views/LearnButton.js';
import { Mark } from '../views/Mark.js';
import { useStillWhilePressed } from '../views/use-still.js';
import { WrongAnswer } from '../views/WrongAnswer.js';
import { idOfGrid, leaveHoleExample, openHoleExample, setCount, useCount, useHoleDetour } from './counts.js';
import { useHoleMark } from './use-hole-mark.js';

const LABEL = 'Number of holes';

export function HolesWay(): ReactElement {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const holes = use(servicesOf('holes'));
  const { title, grid, survey } = useStore(holes.store);
  const { detour } = useHoleDetour();
  const gridId = useMemo(() => idOfGrid(grid), [grid]);
  const count = useCount(gridId);
  const mark = useHoleMark(holes, grid, count);
  const { output, fault, verdict } = useStillWhilePressed(mark);
  const printed = output?.grid;
  const isAnotherGrid = useMemo(() => printed && idOfGrid(printed) !== gridId, [printed, gridId]);
  const typing = entryProps({
    // A whole output stands in the field as its count.
    text: mark.output?.grid ? String(mark.output.count) : count.text.replace(/\s*[\r\n]\s*/g, ' '),
    isDraft: count.isDraft,
    onDraft: (text) => setCount(gridId, { text, isDraft: true }),
    onDone: (text) => setCount(gridId, { text }),
    takesWhole: (pasted) => /[\r\n]|holes/i.test(pasted),
  });
  const thenFocusHeading = (action: () => void) => (): void => {
    action();
    heading.current?.focus();
  };

  return (
    <div className="check-page">
      <h2 ref={heading} tabIndex={-1}>
        Is your Hole Counter’s count right?
      </h2>
      <div className="check-columns">
        <div className="check-stack">
          <p>
            Paste all that your program prints, or type its count for the grid in the Holes view:{' '}
            <strong>{title}</strong>, {grid.rows} × {grid.cols}.
            {Boolean(survey?.breaches.length) && ' It breaks an assumption that the assignment lets your program make.'}
          </p>
          <div className="answer">
            <label htmlFor={id}>{LABEL}</label>
            <div className="answer-fields">
              <span className="field-box">
                <input id={id} {...typing} aria-invalid={mark.fault !== undefined} aria-describedby={`${id}-mark`} />
              </span>
            </div>
            <Mark id={`${id}-mark`} subject={LABEL} fault={mark.fault} verdict={mark.verdict} isDraft={count.isDraft} />
          </div>
        </div>
        <div className="check-stack">
          {detour?.grid === grid && (
            <div className="check-card accent">
              <GridCard cause={detour.cause}>
                <button type="button" className="button primary" onClick={thenFocusHeading(leaveHoleExample)}>
                  <ArrowLeft />
                  Back to {detour.from.title}
                </button>
              </GridCard>
            </div>
          )}
          {fault && <p className="check-card bad">{fault}</p>}
          {printed && isAnotherGrid && (
            <p className="check-card warn">
              Your output prints another grid than {title}. The count is judged by the grid that it prints, of{' '}
              {printed.rows} × {printed.cols}.
            </p>
          )}
          {typeof verdict === 'object' && !verdict.isRight && (
            <WrongAnswer
              subject={LABEL}
              right={countOf(verdict.right, 'hole')}
              causes={verdict.causes}
              offer={(cause) => (
                <GridCard cause={cause}>
                  <button
                    type="button"
                    className="button"
                    onClick={thenFocusHeading(() => openHoleExample(holes, cause))}
                  >
                    Open it here
                  </button>
                </GridCard>
              )}
              whenUnknown="No known mistake gives that count. Check that your program reads this grid, then try it on a smaller one."
            />
          )}
        </div>
      </div>
    </div>
  );
}

function GridCard({ cause, children }: { cause: Cause<HoleExample>; children: ReactNode }): ReactElement {
  const { grid, right, mistaken } = cause.example!;
  const { rows, cols } = grid;
  const heights = Array.from(grid.isSpace, (isSpace) => 1 - isSpace);
  return (
    <ExampleCard
      figure={
        <GridFigure
          title="The grid"
          size={grid}
          cellOf={(cell) => ({ text: String(heights[cell]), look: grid.isSpace[cell] ? 'space' : 'solid' })}
        />
      }
      facts={[
        ['Right', countOf(right, 'hole')],
        ['With the mistake', countOf(mistaken, 'hole')],
      ]}
    >
      {children}
      <CaseButton
        given={{
          title: cause.name,
          algorithm: 'holes',
          rows,
          cols,
          heights,
          sources: [],
          sourceRule: 'always',
          height: 0,
        }}
      />
      <button type="button" className="button" onClick={() => saveFile('grid.txt', new Blob([writeHoleGrid(grid)]))}>
        <Download />
        Download grid.txt
      </button>
    </ExampleCard>
  );
}
