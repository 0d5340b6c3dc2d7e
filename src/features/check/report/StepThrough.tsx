import type { ReactElement } from 'react';
import type { Example, Step, Trace } from '../../../check/report/types.js';
import { groupsOf } from '../../../check/report/unions.js';
import { countOf } from '../../../formats/numbers.js';
import type { Playhead } from '../../../ui/player/playhead.js';
import { Queue } from '../../../ui/player/Queue.js';
import { StepPlayer } from '../../../ui/player/StepPlayer.js';
import { FigureKey, GridFigure, type FigureCell } from '../../../map/figure/GridFigure.js';
import { CallStack } from './CallStack.js';
import { cellsOf, groupCell } from './example-cells.js';
import { lineOf } from './Panel.js';
import type { LineNote } from './SourceCode.js';

interface StepThroughProps {
  source: string;
  example: Example;
  trace: Trace;
  playhead: Playhead;
  onChange: (playhead: Playhead) => void;
}

/** The steps that are about to change the grid or make a union, and the one that matters. */
function eventsOf({ steps, keyStep }: Trace): number[] {
  const stateAt = (at: number): string => `${steps[at].grid} ${steps[at].unions}`;
  return [...steps.keys()].filter((at) => at === keyStep || (at + 1 < steps.length && stateAt(at) !== stateAt(at + 1)));
}

function sentenceAt({ steps, keyStep, keyText, ending }: Trace, step: number): string {
  if (step === keyStep) return keyText;
  const sentence = `Line ${steps[step].line} is about to run.`;
  return step === steps.length - 1 && ending === 'cut' ? `${sentence} Later steps were not kept.` : sentence;
}

/** The line that is about to run, and those that wait for it. */
export const notesOfStep = ({ line, frames = [] }: Step): LineNote[] => [
  { line, kind: 'current' },
  ...frames.slice(0, -1).map((frame): LineNote => ({ line: frame.line, kind: 'quiet' })),
];

/** On a phone, the player opens below the screen. */
const bringIntoSight = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

/** The student's own run of an example. The player comes first, so that what grows below it never moves a button. */
export function StepThrough({ source, example, trace, playhead, onChange }: StepThroughProps): ReactElement {
  const step = trace.steps[playhead.step];
  const { grid, queue, unions } = step;
  const ringed = [step.cell];
  const plainTitle = example.holes ? 'grid.txt' : 'Heights';
  const title = trace.gridName && grid ? `${trace.gridName}: blue is ${example.holes ? 'marked' : 'true'}` : plainTitle;
  const roots = groupsOf(example, trace.unions.slice(0, unions));
  const joined = [...new Set(roots.filter((root, cell) => root !== cell))].sort((a, b) => a - b);
  // A faulty queue may hold a cell that is off the grid.
  const queued = queue?.map(([row, col]) => (col >= 0 && col < example.cols ? row * example.cols + col : undefined));
  const unionCell = (cell: number): FigureCell =>
    groupCell(joined.indexOf(roots[cell]) + 1, example.islands?.water[cell] === 1);
  return (
    <div ref={bringIntoSight} className="check-stack step-through">
      <StepPlayer
        run={{ lastStep: trace.steps.length - 1, events: eventsOf(trace) }}
        playhead={playhead}
        onChange={onChange}
        sentence={sentenceAt(trace, playhead.step)}
        eventName="change"
        prompt={<code className="line-at-hand callout">{lineOf(source, step.line)}</code>}
      />
      <div className="figures">
        <GridFigure title={title} size={example} cellOf={cellsOf(example, grid)} queued={queued} ringed={ringed} />
        {trace.unions.length > 0 && (
          <GridFigure title={`After ${countOf(unions, 'union')}`} size={example} cellOf={unionCell} ringed={ringed} />
        )}
        <CallStack step={step} />
      </div>
      <FigureKey
        source={!example.holes && 'Source'}
        queued={trace.queueName !== undefined && 'In your list'}
        ringed={trace.steps.some(({ cell }) => cell !== undefined) && 'The cell in hand'}
      />
      {queue && (
        <Queue
          title={trace.queueName}
          cells={queue}
          nameOf={([row, col]) => `row ${row}, col ${col}`}
          hasGrown={queue.length > (trace.steps[playhead.step - 1]?.queue?.length ?? 0)}
        />
      )}
    </div>
  );
}
