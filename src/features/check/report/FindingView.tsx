import { Footprints, Lightbulb } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useTab } from '../../../address/tab.js';
import type { Finding, FindingKind, Report, Trace } from '../../../check/report/types.js';
import { Button } from '../../../ui/Button.js';
import { onFirstClick } from '../../../ui/first-click.js';
import type { Playhead } from '../../../ui/player/playhead.js';
import { ExampleButtons } from './ExampleButtons.js';
import { ExampleFigures } from './ExampleFigures.js';
import { describeGrowth, growthIn } from './growth.js';
import { LINE, PICTURE, SENTENCE, useHints } from './hints.js';
import { Panel, QuotedLine } from './Panel.js';
import type { LineNote } from './SourceCode.js';
import { notesOfStep, StepThrough } from './StepThrough.js';
import { TimePlot } from './TimePlot.js';

interface FindingViewProps {
  report: Report;
  finding: Finding;
  /** The search for lines is still running. */
  isEarly?: boolean;
}

const STEPS_A_SECOND = 5;

/** What happened, without why. */
const SYMPTOM_BY_KIND: Partial<Record<FindingKind, string>> = {
  crash: 'crashes',
  endless: 'does not finish',
  slow: 'takes too long',
};

/** The first line of what the compiler said, without the file and line that lead up to it. */
const compilerWordsIn = (text: string): string => text.split('\n')[0].replace(/^.*? at line \d+: /, '');

/** One mistake. Its hints come in steps: the picture, then the sentence, then the line. */
export function FindingView({ report, finding, isEarly }: FindingViewProps): ReactElement {
  const { source } = report;
  const { method, kind, text, hint, alsoFails, example, at, line, otherLines } = finding;
  const hidesLines = useTab((tab) => tab.hidesLines);
  const hints = useRef<HTMLDivElement>(null);
  const [asked, ask] = useHints(finding, source, isEarly);
  const mayHaveLine =
    !hidesLines && !['compile', 'missing'].includes(kind) && (line !== null || (!!source && kind !== 'slow'));
  const given = Math.min(Math.max(asked, example ? PICTURE : SENTENCE), mayHaveLine ? LINE : SENTENCE);
  const lines = given === LINE && line !== null ? [line, ...otherLines] : [];
  const growth = kind === 'slow' ? growthIn(report, method) : undefined;

  // A playhead belongs to one run, and a new save brings another.
  const [playing, setPlaying] = useState<{ run: Trace; playhead: Playhead }>();
  const run = source ? example?.trace : undefined;
  const playhead = playing && playing.run === run ? playing.playhead : undefined;
  const trace = run && (line === null || given === LINE ? run : withoutKey(run));
  const play = (next?: Playhead): void => setPlaying(next && { run: run!, playhead: next });

  function give(next: number): void {
    ask(next);
    if (playhead && next === LINE) play({ ...playhead, step: run!.keyStep, isPlaying: false });
    // The button that was pressed goes, so the focus needs a new home.
    hints.current!.focus({ preventScroll: true });
  }

  const stop = at ?? (growth?.hotLine ? { verb: 'spends its time at', line: growth.hotLine } : undefined);
  const stopNote = kind === 'compile' ? compilerWordsIn(text) : `It ${stop?.verb} this line`;
  const notes: LineNote[] = [
    ...(playhead ? notesOfStep(trace!.steps[playhead.step]) : []),
    ...lines.map((each): LineNote => ({ line: each, note: 'The mistake is here', kind: 'mistake' })),
    ...(stop ? [{ line: stop.line, note: stopNote, kind: 'stop' } as const] : []),
  ];
  return (
    <Panel label="Finding" report={report} notes={notes} startLine={finding.methodLine}>
      <div className="stack">
        <div className="spread">
          <h3 className={kind === 'compile' ? 'compiler-words' : undefined}>
            {example ? `${method} ${SYMPTOM_BY_KIND[kind] ?? 'goes wrong'} here.` : text}
          </h3>
          {trace && (
            <Button
              label="Step through your code"
              icon={Footprints}
              aria-pressed={!!playhead}
              onClick={onFirstClick(() =>
                play(playhead ? undefined : { step: trace.keyStep, isPlaying: false, speed: STEPS_A_SECOND }),
              )}
            />
          )}
        </div>
        {alsoFails.length > 0 && kind !== 'compile' && <p className="note">This also fails {alsoFails.join(', ')}.</p>}
        {stop && <QuotedLine source={source} lead={`It ${stop.verb}`} line={stop.line} kind="stop" />}
      </div>
      {growth && (
        <>
          <p>
            <strong>{describeGrowth(growth).replace(/^t/, 'T')}.</strong>
          </p>
          <TimePlot {...growth} />
        </>
      )}
      {example &&
        (playhead ? (
          <StepThrough source={source!} example={example} trace={trace!} playhead={playhead} onChange={play} />
        ) : (
          <ExampleFigures example={example} />
        ))}
      <div ref={hints} className="stack hints" tabIndex={-1} aria-live="polite">
        {given >= SENTENCE && (example || hint) && (
          <div className="hint">
            {example && <h3>{text}</h3>}
            {hint && <p>{hint}</p>}
          </div>
        )}
        {lines.map((each, place) => (
          <QuotedLine key={each} source={source} lead={place ? 'And at' : 'Look at'} line={each} kind="mistake" />
        ))}
        {given === LINE && line === null && (
          <p className="note">{isEarly ? 'Looking for the line…' : 'This report names no line for this mistake.'}</p>
        )}
        {given === SENTENCE && hidesLines && kind !== 'compile' && (
          <p className="note">The link that opened this tab leaves the line for you to find.</p>
        )}
        <div className="row">
          {given < SENTENCE && (
            <Button label="Give me a hint" icon={Lightbulb} className="primary" onClick={() => give(SENTENCE)} />
          )}
          {given < LINE && mayHaveLine && <Button label="Show the line" onClick={() => give(LINE)} />}
        </div>
      </div>
      {example?.printed && (
        <section className="stack printed" aria-label="Printed">
          <h3>What your code printed here</h3>
          <pre className="code-block" tabIndex={0}>
            {example.printed}
          </pre>
        </section>
      )}
      {example && <ExampleButtons method={method} example={example} />}
    </Panel>
  );
}

/** The step that matters is on the mistake's line, so it waits until that is asked for. A crash is no secret. */
function withoutKey(trace: Trace): Trace {
  const { steps, ending } = trace;
  return ending === 'crashed'
    ? { ...trace, keyStep: steps.length - 1, keyText: 'Your code crashes on this step.' }
    : { ...trace, keyStep: 0, keyText: 'Your code starts here. Step on, and watch for where it goes wrong.' };
}
