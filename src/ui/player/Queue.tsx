import type { ReactElement } from 'react';
import { countOf, formatCount } from '../../formats/numbers.js';
import './player.css';

/** Of a longer queue, this many are shown from the front and from the back. */
const SHOWN = { front: 20, back: 4 };
const SHOWN_IN_ONE_LINE = { front: 6, back: 1 };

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
  isOneLine?: boolean;
}

export function Queue<Cell>(props: QueueProps<Cell>): ReactElement {
  const { title = 'Queue', end = 'front', nameOf, hasGrown, tally } = props;
  const cells = end === 'front' ? props.cells : props.cells.toReversed();
  const newest = end === 'front' ? cells.length - 1 : 0;
  const { front, back } = props.isOneLine ? SHOWN_IN_ONE_LINE : SHOWN;
  const hidden = cells.length > front + back + 1 ? cells.length - front - back : 0;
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
        <span className="note">
          {cells.length > 0 ? countOf(cells.length, 'cell') : 'empty'}
          <span className="queue-end">{cells.length > 0 && `, from the ${end}`}</span>
        </span>
        <span className="push">{tally}</span>
      </div>
      <ol className="queue">
        {items(0, front)}
        {hidden > 0 && <li className="gap">{formatCount(hidden)} more</li>}
        {items(front + hidden)}
      </ol>
    </section>
  );
}
