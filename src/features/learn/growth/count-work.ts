import { cellAt, locationOf } from '../../../core/grid.js';
import { plainFlood } from '../../../core/plain-flood.js';
import { plainHoles } from '../../../core/plain-holes.js';
import { plainIslandRoots, type IslandsEvent } from '../../../core/plain-islands.js';
import type { Spread } from '../../../core/plain-spread.js';
import { shapeOfForest, SpreadWork } from '../../../core/plain-work.js';
import type { Scene } from '../../../core/terrain.js';
import type { Joining } from '../../../core/union-find.js';
import { holeGridOf, landOf, type Board } from '../model/board.js';
import type { Algorithm, Work } from '../model/trace.js';
import type { Variant } from '../model/variants.js';

/** The same terrain in fewer cells: each takes the height at its centre, or that of a source that falls in it. */
export function coarser(scene: Scene, scale: number): Scene {
  const { sourceRule, noDataIsSea } = scene;
  const [rows, cols] = [scene.rows, scene.cols].map((length) => Math.ceil(length * scale));
  const [down, across] = [scene.rows / rows, scene.cols / cols];
  const heights = new Float64Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const first = Math.floor((row + 0.5) * down) * scene.cols;
    for (let col = 0; col < cols; col++)
      heights[row * cols + col] = scene.heights[first + Math.floor((col + 0.5) * across)];
  }
  const sources = new Set<number>();
  for (const source of scene.sourceCells) {
    const { row, col } = locationOf(scene, source);
    const cell = cellAt({ rows, cols }, { row: Math.floor(row / down), col: Math.floor(col / across) });
    heights[cell] = scene.heights[source];
    sources.add(cell);
  }
  return { rows, cols, heights, sourceCells: Int32Array.from(sources), sourceRule, noDataIsSea };
}

function countForest(board: Board, joining: Joining): Work {
  const isLand = landOf(board);
  const parentByCell = new Int32Array(isLand.length).map((_, cell) => cell);
  let hops = 0;
  function observe(event: IslandsEvent): void {
    if (event.kind === 'link') parentByCell[event.loser] = event.winner;
    else if (event.kind === 'shortcut') parentByCell[event.cell] = event.root;
    else if (event.kind !== 'visit') hops += event.hops;
  }
  plainIslandRoots(board, (cell) => isLand[cell] === 1, observe, joining);
  return [hops, shapeOfForest(parentByCell).tallest];
}

/** What the counters show at the last step, without a record of the steps. */
export function countWork(algorithm: Algorithm, variant: Variant, board: Board): Work {
  if (algorithm === 'islands') return countForest(board, variant as Joining);
  const work = new SpreadWork();
  if (algorithm === 'flood') plainFlood(board, board.water, work.observe, variant as Spread);
  else plainHoles(holeGridOf(board), work.observe, variant as Spread);
  return [work.looks, work.mostHeld];
}
