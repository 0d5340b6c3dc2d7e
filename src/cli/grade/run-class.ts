import { constants } from 'node:os';
import type { Assignment } from '../../core/assignments/assignment.js';
import { countOf } from '../../formats/numbers.js';
import { Checker } from '../check/checker.js';
import { openSandbox } from '../sandbox/sandbox.js';
import { plain, type Outcome } from './grades.js';
import { startProgress } from './progress.js';
import { hashOf, type Results } from './results.js';
import type { Submission } from './submissions.js';

interface RunOptions {
  assignment: Assignment;
  seed: string;
  findLines: boolean;
  jobs: number;
  sandbox: boolean;
}

/** Checks the code that `results` has no report on, on `jobs` checkers, each taking the next that waits. */
export async function runClass(submissions: Submission[], results: Results, options: RunOptions): Promise<Outcome[]> {
  const { assignment, seed, findLines, jobs, sandbox } = options;
  // The same code, asked in the same way, has the same report.
  const keys = submissions.map(({ code }) => ('source' in code ? hashOf(assignment.id, code, seed, findLines) : ''));
  const tasks = submissions.flatMap(({ name, code }, at) => {
    const key = keys[at];
    return 'source' in code && !results.get(key) && keys.indexOf(key) === at ? [{ name, code, key }] : [];
  });
  const countKept = (): number => keys.filter((key) => results.get(key)).length;
  if (countKept() > 0)
    console.error(`The code of ${countOf(countKept(), 'submission')} was run earlier, and is not run again.`);

  const contain = sandbox && tasks.length > 0 ? openSandbox() : undefined;
  // Leaving by `exit` lets the checkers clear their processes and temporary files away.
  for (const signal of tasks.length > 0 ? (['SIGINT', 'SIGTERM', 'SIGHUP'] as const) : []) {
    process.once(signal, () => {
      const kept = ` with ${countKept()} of ${submissions.length} graded. The same command goes on from there`;
      console.error(`\nStopped${results.isKept ? kept : ''}.`);
      process.exit(128 + constants.signals[signal]);
    });
  }

  const begin = startProgress(tasks.length);
  const waiting = tasks.values();
  const failureByKey = new Map<string, Outcome>();
  async function work(checker: Checker): Promise<void> {
    for (const { name, code, key } of waiting) {
      const end = begin(plain(name));
      const outcome = await checker.outcomeOf({ ...code, assignment }, { seed, findLines });
      if ('report' in outcome) results.add(key, outcome.report);
      else failureByKey.set(key, outcome);
      end();
    }
  }
  const checkers = Array.from({ length: Math.min(jobs, tasks.length) }, () => new Checker({ contain }));
  await Promise.all(checkers.map((checker) => work(checker).finally(() => checker.close())));

  return submissions.map(({ code }, at) =>
    'source' in code
      ? (failureByKey.get(keys[at]) ?? { report: { ...results.get(keys[at])!, source: code.source } })
      : code,
  );
}
