import type { GridSize } from '../core/grid.js';
import { withMinus } from '../formats/numbers.js';
import { html, type Html } from './html.js';

interface Marks {
  caption?: string;
  isWet?: (cell: number) => boolean;
  differs?: (cell: number) => boolean;
}

/** A small terrain's heights, with its rows and columns numbered and its sources ringed. */
export function gridTable(
  { rows, cols, heights, sourceCells }: GridSize & { heights: ArrayLike<number>; sourceCells: Int32Array | number[] },
  { caption, isWet, differs }: Marks = {},
): Html {
  const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);
  function cellOf(cell: number): Html {
    const classes = [isWet?.(cell) && 'wet', sourceCells.includes(cell) && 'source', differs?.(cell) && 'differs'];
    return html`<td class="${classes.filter(Boolean).join(' ')}"><span>${withMinus(heights[cell])}</span></td>`;
  }
  const rowOf = (row: number): Html =>
    html`<tr>
      <th scope="row">${row}</th>
      ${upTo(cols).map((col) => cellOf(row * cols + col))}
    </tr>`;
  return html`<table class="grid">
    ${
      caption &&
      html`<caption>
        ${caption}
      </caption>`
    }
    <tr>
      <th></th>
      ${upTo(cols).map((col) => html`<th scope="col">${col}</th>`)}
    </tr>
    ${upTo(rows).map(rowOf)}
  </table>`;
}
