import { proxy } from 'comlink';
import { Latest } from './latest.js';
import { showFailure, useNotices, type Prompt } from './notices.js';
import { setPicking } from './view.js';

export type Outcome = 'done' | 'failed' | 'cancelled';

/** One attempt to open or make something, under the notice that can cancel it. */
export class Job {
  #isUnasked = false;

  constructor(
    readonly name: string,
    /** Aborted when the job is over, for whatever reason. */
    readonly signal: AbortSignal,
  ) {}

  report(stage: string, fraction?: number): void {
    const loading = { name: this.name, stage, fraction, isUnasked: this.#isUnasked };
    if (!this.signal.aborted) useNotices.setState({ loading });
  }

  /** The user did not ask for the terrain that it opens, so a view that shows no terrain has no notice of it. */
  markUnasked(): void {
    this.#isUnasked = true;
    this.report('Opening');
  }

  /** Starts a stage, and gives a callback that a worker can report its progress to. It may name a later stage. */
  progress(stage: string): (fraction?: number, laterStage?: string) => void {
    this.report(stage);
    return proxy((fraction?: number, laterStage?: string) => {
      // Progress comes by a channel of its own, and can arrive after a question has been put.
      if (!useNotices.getState().prompt) this.report(laterStage ?? stage, fraction);
    });
  }

  /** The index of the user's choice. Rejects if the job is cancelled first. */
  async ask(prompt: Omit<Prompt, 'answer'>): Promise<number> {
    this.signal.throwIfAborted();
    const choice = await new Promise<number>((answer, reject) => {
      this.signal.addEventListener('abort', () => reject(this.signal.reason));
      useNotices.setState({ prompt: { ...prompt, answer }, loading: undefined });
    });
    useNotices.setState({ prompt: undefined });
    return choice;
  }
}

const jobs = new Latest();
let lastJob: Job | undefined;

export const isJobRunning = (): boolean => lastJob?.signal.aborted === false;

/** Settles once no job is running. */
export async function jobsEnded(): Promise<void> {
  while (isJobRunning()) await new Promise((resume) => lastJob!.signal.addEventListener('abort', resume));
}

export function cancelJob(): void {
  jobs.cancel();
  useNotices.setState({ loading: undefined, prompt: undefined });
}

/** A newer job cancels an older one, so the last thing asked for is always what opens. A failure becomes an alert. */
export async function runJob(name: string, task: (job: Job) => Promise<void>): Promise<Outcome> {
  const job = (lastJob = new Job(name, jobs.start()));
  useNotices.setState({ alert: undefined, prompt: undefined });
  setPicking(false);
  job.report('Opening');
  try {
    await task(job);
    return 'done';
  } catch (error) {
    if (job.signal.aborted) return 'cancelled';
    showFailure(error, `${name} could not be opened.`);
    return 'failed';
  } finally {
    if (!job.signal.aborted) cancelJob();
  }
}
