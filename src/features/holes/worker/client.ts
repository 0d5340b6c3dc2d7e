import { WorkerClient } from '../../../page/worker-client.js';
import { holesEngine, type HolesEngine } from './engine.js';

/** As many cells as are surveyed well within a frame. More go to a worker. */
export const QUICK_CELLS = 250_000;

/** A large job gets a worker of its own, which ends with it and so gives back its memory at once. */
export async function withEngine<Result>(
  cells: number,
  job: (engine: HolesEngine) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  if (cells <= QUICK_CELLS) return job(holesEngine);
  const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
  const client = new WorkerClient<HolesEngine>(worker, signal);
  return client.run(job).finally(() => client.stop());
}
