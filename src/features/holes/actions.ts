import type { GridSize } from '../../core/grid.js';
import { solidGrid, type HoleGrid } from '../../core/hole-grid.js';
import { checkByteCount, checkCellCount } from '../../formats/limits.js';
import { runJob, type Job, type Outcome } from '../../page/job.js';
import { clearAlert, showFailure } from '../../page/notices.js';
import { showView } from '../../page/view.js';
import { cellsToPaint, drawing, EXAMPLE } from './drawing.js';
import { useHoles } from './state.js';
import { withEngine } from './worker/client.js';
import type { HolesEngine } from './worker/engine.js';

export const brush = drawing.brush((stroke, { grid }) => {
  const isSpace = useHoles.getState().tool === 'space';
  const cells = cellsToPaint(grid, stroke, isSpace);
  return cells.length > 0 ? { kind: 'paint', cells, isSpace } : undefined;
});

/** Makes the grid that a job gives the user's own. Undo brings back the one before. */
async function make(job: Job, size: number, work: (engine: HolesEngine) => Promise<HoleGrid>): Promise<void> {
  const grid = await withEngine(size, work, job.signal);
  job.signal.throwIfAborted();
  drawing.replace({ title: job.name, grid });
  showView('holes');
}

export function openGrid(job: Job, blob: Blob): Promise<void> {
  checkByteCount(job.name, blob.size);
  job.report('Reading');
  return make(job, blob.size, (engine) => engine.read(job.name, blob));
}

export const pasteGrid = (text: string): Promise<Outcome> =>
  runJob('Pasted grid', (job) => openGrid(job, new Blob([text])));

/** At the size of the open grid, or the least that has room for a hole. */
export function makeRandomGrid(): Promise<Outcome> {
  const { grid } = useHoles.getState();
  const size = { rows: Math.max(grid.rows, 3), cols: Math.max(grid.cols, 3) };
  return runJob('Random grid', (job) => {
    checkCellCount(size.rows, size.cols);
    job.report('Making');
    return make(job, size.rows * size.cols, (engine) => engine.random(size));
  });
}

export function resizeGrid(size: Partial<GridSize>): void {
  const { rows, cols } = { ...useHoles.getState().grid, ...size };
  try {
    checkCellCount(rows, cols);
    clearAlert();
    drawing.resize({ kind: 'resize', size });
  } catch (error) {
    showFailure(error, 'The grid could not be resized.');
  }
}

export const clearGrid = (): void => drawing.replace({ title: 'New grid', grid: solidGrid(useHoles.getState().grid) });
export const showExample = (): void => drawing.replace(EXAMPLE);
