import type { ReactElement } from 'react';
import { countOf, formatCount } from '../../formats/numbers.js';
import './player.css';

/** Of a longer queue, the front and the back are shown. */
const FRONT = 20;
const BACK = 4;

interface QueueProps<Cell> {
  title?: string;
  /** The oldest first. */
  cells: Cell[];
  /** Where cells are taken from, and so where the list starts. */
  end?: 'front' | 'top';
  nameOf: (cell: Cell) => string;
  /** This step added the last cell. */
  hasGrown: boolean;
  /** A figure for the end of the heading's row. */
  tally?: string;
}

export function Queue<Cell>(props: QueueProps<Cell>): ReactElement {
  const { title = 'Queue', end = 'front', nameOf, hasGrown, tally } = props;
  const cells = end === 'front' ? props.cells : props.cells.toReversed();
  const newest = end === 'front' ? cells.length - 1 : 0;
  const hidden = Math.max(cells.length - FRONT - BACK, 0);
  const items = (first: number, last?: number): ReactElement[] =>
    cells.slice(first, last).map((cell, nth) => (
      <li key={nth} className={hasGrown && first + nth === newest ? 'added' : undefined}>
        {nameOf(cell)}
      </li>
    ));
  return (
    <section className="run-state" aria-label={title}>
      <div className="row">
        <h2>{title}</h2>
        <span className="note">{cells.length > 0 ? `${countOf(cells.length, 'cell')}, from the ${end}` : 'empty'}</span>
        <span className="push">{tally}</span>
      </div>
      <ol className="queue">
        {items(0, FRONT)}
        {hidden > 0 && <li className="gap">{formatCount(hidden)} more</li>}
        {items(FRONT + hidden)}
      </ol>
    </section>
  );
}
