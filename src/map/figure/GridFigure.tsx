import type { CSSProperties, ReactElement } from 'react';
import type { GridSize } from '../../core/grid.js';
import { withMinus } from '../../formats/numbers.js';
import { GRID } from '../grid-colors.js';
import './figure.css';

export interface FigureCell {
  text: string;
  look: keyof typeof COLORS_BY_LOOK;
  /** In place of the look's own. */
  fill?: string;
  isSource?: boolean;
  fault?: 'missed' | 'extra';
  isRinged?: boolean;
  /** Drawn over the look, so that a queued cell still shows whether it is marked. */
  isQueued?: boolean;
}

const COLORS_BY_LOOK = {
  dry: [GRID.plainLand, GRID.ink],
  flooded: [GRID.water, GRID.lightInk],
  space: [GRID.space, GRID.ink],
  solid: [GRID.scanned, GRID.ink],
};

interface GridFigureProps {
  title: string;
  size: GridSize;
  cellOf: (cell: number) => FigureCell;
}

/** Each cell with its height, wet or dry. */
export const terrainCells =
  (
    { heights, sourceCells }: { heights: ArrayLike<number>; sourceCells: Iterable<number> },
    water?: ArrayLike<number>,
  ) =>
  (cell: number): FigureCell => ({
    text: withMinus(heights[cell]),
    look: water?.[cell] ? 'flooded' : 'dry',
    isSource: [...sourceCells].includes(cell),
  });

/** A small grid, with its rows and columns numbered as a student's code numbers them. */
export function GridFigure({ title, size: { rows, cols }, cellOf }: GridFigureProps): ReactElement {
  const columns = [...Array(cols).keys()];
  return (
    <div className="grid-figure" role="group" aria-label={title} tabIndex={0}>
      <table style={{ '--side': Math.max(rows, cols) } as CSSProperties}>
        <caption>{title}</caption>
        <thead>
          <tr>
            <td />
            {columns.map((col) => (
              <th key={col} scope="col">
                {col}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...Array(rows).keys()].map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {columns.map((col) => (
                <Cell key={col} {...cellOf(row * cols + col)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cell({ text, look, fill, isSource, fault, isRinged, isQueued }: FigureCell): ReactElement {
  const [backgroundColor, color] = COLORS_BY_LOOK[look];
  const marks = [isSource && 'source', fault, isQueued && 'queued', isRinged && 'ringed'].filter(Boolean);
  return (
    <td className={marks.join(' ')} style={{ backgroundColor: fill ?? backgroundColor, color }}>
      {text}
      <span className="unseen">, {[look, ...marks].join(', ')}</span>
    </td>
  );
}

const WORDS_BY_MARK = {
  source: 'Source',
  missed: 'Should be flooded',
  extra: 'Should be dry',
  queued: 'In your list',
};

/** `ring` says what the ringed cells are. */
export function FigureKey({
  marks,
  ring,
}: {
  marks: (keyof typeof WORDS_BY_MARK | false)[];
  ring?: string;
}): ReactElement {
  return (
    <ul className="figure-key" aria-label="Key">
      {marks.map(
        (mark) =>
          mark && (
            <li key={mark}>
              <i className={mark} />
              {WORDS_BY_MARK[mark]}
            </li>
          ),
      )}
      {ring && (
        <li>
          <i className="ringed" />
          {ring}
        </li>
      )}
    </ul>
  );
}
