import { Engine } from '../java/engine.js';
import type { StudentCode } from '../java/project.js';
import type { Contain } from '../sandbox/sandbox.js';
import type { Outcome } from './grades.js';

export interface Task {
  code: StudentCode;
  /** Without one, the cases are the public ones that students hold. */
  seed?: string;
  findLines: boolean;
  /** Is called as the task starts, and gives what to call with its outcome. */
  onStart: () => (outcome: Outcome) => void;
}

/** Checks the code on `jobs` engines, each taking the next task that waits. */
export async function runClass(tasks: Task[], { jobs }: { jobs: number; contain?: Contain }): Promise<void> {
  const waiting = tasks.values();

  async function work(engine: Engine): Promise<void> {
    try {
      for (const { code, seed, findLines, onStart } of waiting) {
        const onEnd = onStart();
        const outcome: Outcome = await engine.check(code, { seed, findLines }).then(
          (report) => ({ report }),
          (error: Error) => ({ error: error.message }),
        );
        onEnd(outcome);
        if ('report' in outcome) continue;
        engine.close();
        engine = await Engine.start();
      }
    } finally {
      engine.close();
    }
  }

  // The first starts alone: it refuses if there is no JDK, and compiles what the others then reuse.
  const first = await Engine.start();
  const others = Array.from({ length: Math.min(jobs, tasks.length) - 1 }, () => Engine.start().then(work));
  await Promise.all([work(first), ...others]);
}
