import { classHighlighter, highlightCode } from '@lezer/highlight';
import type { parser } from '@lezer/java';
import { memo, use, useLayoutEffect, useMemo, useRef, type CSSProperties, type ReactElement } from 'react';
import type { Language } from '../../../core/assignments/assignment.js';

type Parser = typeof parser;
type Tokens = [text: string, classes: string][];

export interface LineNote {
  line: number;
  note?: string;
  kind: 'mistake' | 'stop' | 'current' | 'quiet';
}

interface SourceCodeProps {
  source: string;
  language: Language;
  /** What to say beside some lines. The first is brought into sight. */
  notes: LineNote[];
  /** The line to bring into sight when there are no notes. */
  startLine?: number;
}

const IMPORT_BY_LANGUAGE = {
  java: () => import('@lezer/java'),
  cpp: () => import('@lezer/cpp'),
  python: () => import('@lezer/python'),
};
const loading: Partial<Record<Language, Promise<{ parser: Parser }>>> = {};
const loadParser = (language: Language): Promise<{ parser: Parser }> =>
  (loading[language] ??= IMPORT_BY_LANGUAGE[language]());

function tokensByLine(source: string, parser: Parser): Tokens[] {
  const code = source.replace(/\r\n?/g, '\n').replaceAll('\t', '    ');
  const lines: Tokens[] = [[]];
  highlightCode(
    code,
    parser.parse(code),
    classHighlighter,
    (text, classes) => lines.at(-1)!.push([text, classes]),
    () => lines.push([]),
  );
  return lines;
}

export function SourceCode({ source, language, notes, startLine = 1 }: SourceCodeProps): ReactElement {
  const { parser } = use(loadParser(language));
  const lines = useMemo(() => tokensByLine(source, parser), [source, parser]);
  const box = useRef<HTMLDivElement>(null);
  const lineInSight = notes[0]?.line ?? startLine;
  const isStart = notes.length === 0;
  useLayoutEffect(() => {
    const scroller = box.current!;
    const row = scroller.querySelectorAll('li')[lineInSight - 1];
    if (!row) return;
    const share = (row.offsetTop - scroller.scrollTop) / scroller.clientHeight;
    // `scrollIntoView` would move the page too.
    if (isStart) scroller.scrollTop = row.offsetTop - row.clientHeight / 2;
    else if (!(share > 0.05 && share < 0.85)) scroller.scrollTop = row.offsetTop - scroller.clientHeight / 3;
  }, [lineInSight, isStart, lines]);
  return (
    <div ref={box} className="source-code" role="region" aria-label="Your code" tabIndex={0}>
      <ol>
        {lines.map((tokens, at) => {
          const { note, kind } = notes.find(({ line }) => line === at + 1) ?? {};
          return <Line key={at} number={at + 1} tokens={tokens} note={note} kind={kind} />;
        })}
      </ol>
    </div>
  );
}

const Line = memo(function Line(props: { number: number; tokens: Tokens; note?: string; kind?: string }): ReactElement {
  const indent = /^ */.exec(props.tokens.map(([text]) => text).join(''))![0].length;
  return (
    <li className={props.kind} aria-current={props.kind === 'current' ? 'step' : undefined}>
      <span className="line-number">{props.number}</span>
      <code style={{ '--indent': indent } as CSSProperties}>
        {props.tokens.map(([text, classes], at) => (
          <span key={at} className={classes || undefined}>
            {text}
          </span>
        ))}
      </code>
      {props.note && <small>{props.note}</small>}
    </li>
  );
});
