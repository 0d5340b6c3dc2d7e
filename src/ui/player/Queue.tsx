import type { ComponentProps, ReactElement } from 'react';
import { countOf, formatCount } from '../../formats/numbers.js';
import './player.css';

const MOST_SHOWN = 25;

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
  /** How many items the list has room for. Of a longer queue, one of them counts what is left out. */
  room?: number;
  list?: ComponentProps<'ol'>;
}

export function Queue<Cell>(props: QueueProps<Cell>): ReactElement {
  const { title = 'Queue', end = 'front', nameOf, hasGrown, tally, room = MOST_SHOWN } = props;
  const cells = end === 'front' ? props.cells : props.cells.toReversed();
  const newest = end === 'front' ? cells.length - 1 : 0;
  const slots = Math.min(room, MOST_SHOWN);
  const back = Math.round(slots / 7);
  const front = slots - back - 1;
  const hidden = cells.length > slots ? cells.length - front - back : 0;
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
      <ol className="queue" {...props.list}>
        {items(0, front)}
        {hidden > 0 && (
          <li className="gap">
            +{formatCount(hidden)}
            <span className="unseen"> more</span>
          </li>
        )}
        {items(front + hidden)}
      </ol>
    </section>
  );
}
