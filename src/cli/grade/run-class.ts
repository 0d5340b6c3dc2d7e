import type { StudentCode } from '../../check/engine/runner.js';
import type { Assignment } from '../../core/assignments/assignment.js';
import { Checker } from '../check/checker.js';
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

export interface RunOptions {
  assignment: Assignment;
  jobs: number;
  contain?: Contain;
}

/** Checks the code on `jobs` checkers, each taking the next task that waits. */
export async function runClass(tasks: Task[], { assignment, jobs, contain }: RunOptions): Promise<void> {
  const waiting = tasks.values();

  async function work(): Promise<void> {
    const checker = new Checker({ contain });
    try {
      // With no JDK, this refuses the whole run.
      await checker.runnerOf(assignment.language);
      for (const { code, seed, findLines, onStart } of waiting) {
        const onEnd = onStart();
        onEnd(
          await checker.check({ ...code, assignment }, { seed, findLines }).then(
            (report) => ({ report }),
            (error: Error) => ({ error: error.message }),
          ),
        );
      }
    } finally {
      checker.close();
    }
  }

  await Promise.all(Array.from({ length: Math.min(jobs, tasks.length) }, work));
}
