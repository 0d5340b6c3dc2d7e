import type { ReactElement } from 'react';
import type { LineDifference } from '../../check/typed/hole-output.js';
import './verdict.css';

/** Of a longer line, this many characters are shown on each side of the first that differs. */
const CONTEXT = 40;

const SIGN_BY_BLANK: Record<string, string | undefined> = { ' ': '·', '\t': '→' };

const visible = (text: string): string =>
  text.replace(
    /[\p{Z}\p{C}]/gu,
    (blank) => SIGN_BY_BLANK[blank] ?? `‹U+${blank.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}›`,
  );

function Line({ characters, at, isYours }: { characters: string[]; at: number; isYours?: boolean }): ReactElement {
  if (characters.length === 0) return <i>nothing</i>;
  const part = (start: number, end: number): string => visible(characters.slice(Math.max(start, 0), end).join(''));
  return (
    <code>
      {at > CONTEXT && '…'}
      {part(at - CONTEXT, at)}
      {isYours && at < characters.length ? <mark>{part(at, at + 1)}</mark> : part(at, at + 1)}
      {part(at + 1, at + CONTEXT)}
      {characters.length > at + CONTEXT && '…'}
    </code>
  );
}

/** The first line at which a program's output is wrong, over the right one, with its spaces visible. */
export function OutputDifference({ line, yours, right }: LineDifference): ReactElement {
  const [given, wanted] = [[...yours], [...right]];
  const found = given.findIndex((character, at) => character !== wanted[at]);
  const at = found < 0 ? given.length : found;
  return (
    <div className="stack">
      <p>
        Line {line} of your output is the first that differs. <span className="note">A dot is a space.</span>
      </p>
      <dl className="line-difference">
        <dt className="note">Yours</dt>
        <dd>
          <Line characters={given} at={at} isYours />
        </dd>
        <dt className="note">Right</dt>
        <dd>
          <Line characters={wanted} at={at} />
        </dd>
      </dl>
    </div>
  );
}
