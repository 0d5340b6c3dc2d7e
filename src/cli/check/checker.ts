import { checkCode, floodReplyOf, type CheckOptions } from '../../check/engine/check.js';
import { makePlan } from '../../check/engine/plan.js';
import type { Runner, StudentCode } from '../../check/engine/runner.js';
import type { Report } from '../../check/report/types.js';
import type { FloodReply, FloodRequest } from '../../check/watch-protocol.js';
import type { Assignment, Language } from '../../core/assignments/assignment.js';
import { hostedRunner, type HostOptions } from '../host/node-host.js';
import { javaRunner } from '../java/runner.js';

export interface Solution extends StudentCode {
  assignment: Assignment;
}

/** Checks solutions in any language. Each language's runner starts when it is first needed, and stays up. */
export class Checker {
  readonly #runners = new Map<Language, Promise<Runner>>();

  constructor(private readonly options: HostOptions = {}) {}

  /** Refuses if the language cannot be run here, as when there is no JDK. */
  runnerOf(language: Language): Promise<Runner> {
    if (!this.#runners.has(language)) {
      const start = async (): Promise<Runner> =>
        language === 'java' ? javaRunner(this.options) : hostedRunner(language, this.options);
      this.#runners.set(language, start());
    }
    return this.#runners.get(language)!;
  }

  async check({ assignment, ...code }: Solution, options?: CheckOptions): Promise<Report> {
    return checkCode(await this.runnerOf(assignment.language), assignment, code, options);
  }

  /** For a grader, which goes on past a check that fails, but not past a language that cannot be run. */
  async outcomeOf(solution: Solution, options: CheckOptions): Promise<{ report: Report } | { error: string }> {
    await this.runnerOf(solution.assignment.language);
    return this.check(solution, options).then(
      (report) => ({ report }),
      (error: Error) => ({ error: error.message }),
    );
  }

  /** The student's flood of one terrain, of any size. */
  async flood({ assignment, ...code }: Solution, request: FloodRequest): Promise<FloodReply> {
    const program = await (await this.runnerOf(assignment.language)).load(code, makePlan(assignment));
    if ('message' in program) return { failure: 'Your code does not compile. “My code” shows where.' };
    return floodReplyOf(await program.flood(request).finally(() => program.close()));
  }

  close(): void {
    for (const runner of this.#runners.values()) runner.then((each) => each.close()).catch(() => {});
    this.#runners.clear();
  }
}
