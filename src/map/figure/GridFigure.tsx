import type { CSSProperties, ReactElement } from 'react';
import type { GridSize } from '../../core/grid.js';
import type { HoleGrid } from '../../core/hole-grid.js';
import type { Scene } from '../../core/terrain.js';
import { withMinus } from '../../formats/numbers.js';
import { GRID } from '../grid-colors.js';
import './figure.css';

export interface FigureCell {
  text: string;
  look: keyof typeof COLORS_BY_LOOK;
  /** In place of the look's own. */
  fill?: string;
  isSource?: boolean;
}

const COLORS_BY_LOOK = {
  dry: [GRID.plainLand, GRID.ink],
  flooded: [GRID.water, GRID.lightInk],
  space: [GRID.space, GRID.ink],
  solid: [GRID.scanned, GRID.ink],
};

/** Marks lie over a cell's look, so a queued cell still shows whether it is flooded. */
const MARKS = ['missed', 'extra', 'queued', 'ringed'] as const;
type Mark = (typeof MARKS)[number];

/** With the cells that bear each mark. */
interface GridFigureProps extends Partial<Record<Mark, (number | undefined)[]>> {
  title: string;
  size: GridSize;
  cellOf: (cell: number) => FigureCell;
}

/** Each cell with its height, wet or dry. */
export function terrainCells({ heights, sourceCells }: Scene, water?: ArrayLike<number>): GridFigureProps['cellOf'] {
  return (cell) => ({
    text: withMinus(heights[cell]),
    look: water?.[cell] ? 'flooded' : 'dry',
    isSource: sourceCells.includes(cell),
  });
}

/** A Hole Counter's cells, as grid.txt has them. */
export function holeCells({ isSpace }: HoleGrid, marked?: number[]): GridFigureProps['cellOf'] {
  return (cell) => ({
    text: isSpace[cell] ? '0' : '1',
    look: marked?.[cell] ? 'flooded' : isSpace[cell] ? 'space' : 'solid',
  });
}

/** A small grid, with its rows and columns numbered as a student's code numbers them. */
export function GridFigure({ title, size: { rows, cols }, cellOf, ...cellsBy }: GridFigureProps): ReactElement {
  const columns = [...Array(cols).keys()];

  function drawCell(cell: number): ReactElement {
    const { text, look, fill, isSource } = cellOf(cell);
    const [backgroundColor, color] = COLORS_BY_LOOK[look];
    const marks = [...(isSource ? ['source'] : []), ...MARKS.filter((mark) => cellsBy[mark]?.includes(cell))];
    return (
      <td key={cell} className={marks.join(' ')} style={{ backgroundColor: fill ?? backgroundColor, color }}>
        {text}
        <span className="unseen">, {[look, ...marks].join(', ')}</span>
      </td>
    );
  }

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
              {columns.map((col) => drawCell(row * cols + col))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Says what the marks mean. One that has no words is left out. */
export function FigureKey(wordsByMark: Partial<Record<Mark | 'source', string | false>>): ReactElement {
  const told = Object.entries(wordsByMark).filter(([, words]) => words);
  return (
    <ul className="figure-key row note" aria-label="Key">
      {told.map(([mark, words]) => (
        <li key={mark} className="row">
          <i className={mark} />
          {words}
        </li>
      ))}
    </ul>
  );
}
