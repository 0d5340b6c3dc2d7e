import { proxy } from 'comlink';
import type { CompileError } from '../../../check/engine/runner.js';
import type { FloodComparison } from '../../../check/flood-difference.js';
import type { Report } from '../../../check/report/types.js';
import { assignmentOf } from '../../../core/assignments/list.js';
import type { Scene } from '../../../core/terrain.js';
import { messageOf } from '../../../page/notices.js';
import { WorkerClient } from '../../../page/worker-client.js';
import type { Code } from './my-code.js';
import { useRuntimes } from './runtime.js';
import { openSandbox } from './sandbox.js';
import type { CodeWorker, Sandboxes } from './worker.js';

/** Python's lists of more than this do not fit in the memory that code is given. */
const MOST_CELLS = 8_000_000;

interface Session {
  worker: WorkerClient<CodeWorker>;
  closeById: Map<number, () => void>;
  /** What the worker has. */
  opened?: { scene: Scene; sourceRule: string };
}

let session: Session | undefined;

/** Ends all code that is running, and frees its memory. */
export function endSession(): void {
  session?.worker.stop();
  session?.closeById.forEach((close) => close());
  session = undefined;
}

function currentSession(): Session {
  if (session && !session.worker.isStopped) return session;
  endSession();
  const worker = new WorkerClient<CodeWorker>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const closeById = new Map<number, () => void>();
  const sandboxes: Sandboxes = {
    open(id, language, guest, port) {
      const state = useRuntimes.getState()[language];
      if (state?.stage === 'ready' && !worker.isStopped) closeById.set(id, openSandbox(state.runtime, guest, port));
    },
    close: (id) => (closeById.get(id)?.(), void closeById.delete(id)),
  };
  worker.run((api) => api.connect(proxy(sandboxes))).catch(() => {});
  return (session = { worker, closeById });
}

/** Listening twice with one function is listening once. */
const stop = (): void => void session?.worker.run((api) => api.stop()).catch(() => {});

/** The report, or why there is none. The code's runtime must be ready. */
export function checkHere(
  { code }: { code: Code },
  signal: AbortSignal,
  onVerdicts: (report: Report) => void,
): Promise<Report | string> {
  signal.addEventListener('abort', stop);
  const checking = currentSession().worker.run((api) => api.check(code, proxy(onVerdicts)));
  return new Promise((resolve, reject) => {
    checking.then(resolve, (error) => resolve(messageOf(error, 'Your code could not be checked.')));
    // The next edit's check starts at once, while this one winds down.
    signal.addEventListener('abort', reject);
  });
}

export interface FloodQuestion {
  code: Code;
  scene: Scene;
  height: number;
}

export async function floodHere(
  { code, scene, height }: FloodQuestion,
  signal: AbortSignal,
): Promise<FloodComparison | CompileError | string> {
  if (scene.heights.length > MOST_CELLS)
    return `Your code can be run here on up to ${MOST_CELLS / 1e6} million cells, and this terrain has more.`;
  signal.addEventListener('abort', stop);
  const current = currentSession();
  const { sourceRule } = assignmentOf(code.course);
  if (current.opened?.scene !== scene || current.opened.sourceRule !== sourceRule) {
    current.opened = { scene, sourceRule };
    await current.worker.run((api) => api.openScene({ ...scene, sourceRule }));
    signal.throwIfAborted();
  }
  return current.worker.run<FloodComparison | CompileError | string>((api) => api.flood(code, height));
}
