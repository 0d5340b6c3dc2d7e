import type { Course } from '../../core/assignments/list.js';
import { locationOf } from '../../core/grid.js';
import { plainFlood } from '../../core/plain-flood.js';
import { plainIslandRoots } from '../../core/plain-islands.js';
import { countOf } from '../../formats/numbers.js';
import type { Field } from '../../formats/spreadsheet.js';
import { html, type Html } from '../html.js';
import type { Exercise } from './exercise.js';

/** The course's algorithms, stopped part of the way through. Places are "(row, column)". */
export interface Tracing {
  cols: number;
  sources: string[];
  taken: number;
  queue: string[];
  /** Only at Rutgers. `parents` has each land cell that the unions have come to. */
  forest?: { visited: number; parents: [cell: number, parent: number][] };
}

/** As much as is fair to do by hand. */
const MOST_TAKEN = 6;
const MOST_VISITED = 8;

/** It stops while the queue still has cells in it, if it ever does. */
function traceQueue({ flood: { scene }, inputs }: Exercise): { taken: number; queue: number[] } {
  const queued: number[] = [];
  const queueByTaken: number[][] = [];
  plainFlood(scene, inputs.height, (event) => {
    if (event.kind === 'take') queueByTaken.push(queued.slice(queueByTaken.length));
    else if ('outcome' in event && event.outcome === 'floods') queued.push(event.cell);
  });
  const taken = Math.max(Math.min(MOST_TAKEN, queueByTaken.length - 1), 0);
  return { taken, queue: queueByTaken[taken] ?? [] };
}

function traceForest({ flood: { scene }, isWet }: Exercise): Tracing['forest'] {
  const parentByCell = new Map<number, number>();
  let visits = 0;
  plainIslandRoots(
    scene,
    (cell) => !isWet(cell),
    (event) => {
      if (event.kind === 'visit') visits++;
      if (visits > MOST_VISITED) return;
      const met = event.kind === 'visit' ? event.cell : event.kind === 'finds' ? event.b : undefined;
      if (met !== undefined && !parentByCell.has(met)) parentByCell.set(met, met);
      if (event.kind === 'link') parentByCell.set(event.loser, event.winner);
    },
  );
  return { visited: Math.min(visits, MOST_VISITED), parents: [...parentByCell].sort(([a], [b]) => a - b) };
}

export function tracingOf(exercise: Exercise, course: Course): Tracing {
  const { scene } = exercise.flood;
  function placeOf(cell: number): string {
    const { row, col } = locationOf(scene, cell);
    return `(${row}, ${col})`;
  }
  const { taken, queue } = traceQueue(exercise);
  return {
    cols: scene.cols,
    sources: Array.from(scene.sourceCells, placeOf),
    taken,
    queue: queue.map(placeOf),
    forest: course === 'rutgers' ? traceForest(exercise) : undefined,
  };
}

export function tracingColumns({ taken, queue, forest }: Tracing): Record<string, Field> {
  const parents = forest?.parents.map(([cell, parent]) => `${cell}>${parent}`).join(' ');
  return { taken, queue: queue.join(' '), ...(forest && { visited: forest.visited, parents: parents! }) };
}

/** Few enough for one line of the page. */
const PARENTS_IN_A_ROW = 18;

/** Each question states every choice that its answer depends on. */
export function tracingItems({ cols, sources, taken, queue, forest }: Tracing, form: 'blank' | 'answered'): Html {
  const isBlank = form === 'blank';
  const tableOf = (parents: [number, number][]): Html =>
    html`<table class="grid">
      <tr>
        <th scope="row">Cell</th>
        ${parents.map(([cell]) => html`<th scope="col">${cell}</th>`)}
      </tr>
      <tr>
        <th scope="row">Parent</th>
        ${parents.map(([, parent]) => html`<td>${!isBlank && html`<b>${parent}</b>`}</td>`)}
      </tr>
    </table>`;
  const parents = forest?.parents ?? [];
  const rows = Array.from({ length: Math.ceil(parents.length / PARENTS_IN_A_ROW) }, (_, row) =>
    parents.slice(row * PARENTS_IN_A_ROW, (row + 1) * PARENTS_IN_A_ROW),
  );
  return html`<li>
      Trace the flood with a queue. Cells are (row, column). Queue each source that floods, in the order
      ${sources.join(', ')}. For each cell that you take, look north, east, south and then west, and flood a cell as you
      queue it. What is in the queue, from the front, once ${countOf(taken, 'cell has', 'cells have')} been taken and
      looked round? ${isBlank ? html`<span class="blank long"></span>` : html`<b>${queue.join(', ') || 'Nothing'}</b>`}
    </li>
    ${
      forest &&
      parents.length > 0 &&
      html`<li>
        Trace weighted quick-union, with no path compression. A cell’s number is row × ${cols} + column. Visit the land
        cells in that order, and for each cell a call union(a, b) with each of its land neighbours b, in that order too.
        On a tie, b’s root goes under a’s. Fill in the parent array after ${countOf(forest.visited, 'visit')}.
        ${rows.map(tableOf)}
      </li>`
    }`;
}
