import { COSTS } from '../../check/engine/costs.js';
import { writeFault, type FaultKind } from '../../check/engine/fault.js';
import { inquireWith } from '../../check/engine/inquire.js';
import { writeFlood } from '../../check/engine/key.js';
import type {
  Clues,
  CompileError,
  Edit,
  Editor,
  Inquiry,
  Order,
  Plan,
  Program,
  Reply,
  Runner,
  StudentCode,
} from '../../check/engine/runner.js';
import type { FloodRequest } from '../../check/watch-protocol.js';
import { GuestStopped, type CallOptions, type Host } from '../host/host.js';
import { Interpreter } from './interpreter.js';

/** As student.py gives it: a 1 or 0 for each cell, or a fault. */
type Answer = string | { kind: FaultKind; line: number; words: string };

/** Python stops the student's code itself, and knows the line. These are for code that it cannot interrupt. */
const SECONDS = { toStart: 120, toLoad: 10, spare: 5, toEdit: 30 };
const SECONDS_TO_FLOOD = 10;
const CELLS_FLOODED_IN_A_SECOND = 50_000;
const SECONDS_OF_SEARCH = 6;
const SECONDS_OF_TRIALS = 0.1;
const MOST_TRIALS_SENT = 1000;

const faultText = ({ kind, line, words }: Exclude<Answer, string>): string => writeFault(kind, line, words);
const written = (answer: Answer): string =>
  typeof answer === 'string'
    ? writeFlood(new TextEncoder().encode(answer).map((digit) => digit & 1))
    : faultText(answer);

/** The fault of code that took its Python with it. Any other error is thrown on. */
function faultOfStop(error: unknown): string {
  if (!(error instanceof GuestStopped) || error.why === 'closed') throw error;
  if (error.why === 'time') return writeFault('endless');
  return writeFault(
    /call stack|too much recursion/.test(error.message)
      ? 'overflow'
      : /memory/i.test(error.message)
        ? 'memory'
        : 'exit',
  );
}

/** Where all code is one user's, `reuses` keeps a Python for the next load, which saves the seconds that it takes to start. */
export function pythonRunner(host: Host, reuses = false): Runner {
  const all = new Set<Interpreter>();
  const spares: Promise<Interpreter>[] = [];

  async function take(): Promise<Interpreter> {
    const spare = await spares.shift();
    if (spare && !spare.isStopped) return spare;
    for (const each of all) if (each.isStopped) all.delete(each);
    const python = new Interpreter(host);
    all.add(python);
    await python.call('ready', {}, { seconds: SECONDS.toStart });
    return python;
  }

  /** It is a spare from the start, so that a load that follows waits for it and starts no other. */
  function giveBack(taking: Promise<Interpreter>): void {
    const settled = taking.then(async (python) => (await (reuses ? python.settle() : python.close()), python));
    settled.catch(() => {});
    if (reuses) spares.push(settled);
  }

  return {
    async load(code, plan, signal) {
      const program = new PythonProgram(code, plan, take, giveBack, signal);
      const error = await program.start();
      if (error) program.close();
      return error ?? program;
    },
    close: () => all.forEach((python) => python.close()),
  };
}

class PythonProgram implements Program {
  readonly #life = new AbortController();
  #python!: Promise<Interpreter>;

  constructor(
    private readonly code: StudentCode,
    private readonly plan: Plan,
    private readonly take: () => Promise<Interpreter>,
    private readonly giveBack: (python: Promise<Interpreter>) => void,
    signal?: AbortSignal,
  ) {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => this.close(), { signal: this.#life.signal });
  }

  async start(): Promise<CompileError | undefined> {
    this.#python = this.take();
    await this.#whileOpen(this.#python);
    const given = {
      source: this.code.source.replace(/^\uFEFF/, ''),
      others: this.code.others ?? {},
      cases: this.plan.cases,
    };
    try {
      return (await this.#send<CompileError | null>('load', given, { seconds: SECONDS.toLoad })) ?? undefined;
    } catch (error) {
      const how = faultOfStop(error).startsWith('!endless')
        ? 'never ends'
        : `ends Python (${(error as Error).message})`;
      return { file: this.plan.assignment.file, line: 0, message: `Code that runs when the file is imported ${how}.` };
    }
  }

  async ask(order: Order): Promise<Reply[]> {
    const replies: Reply[] = [];
    const onNote = (note: string): void => {
      const reply = JSON.parse(note);
      replies.push({ ...reply, answer: written(reply.answer) });
    };
    await this.#revive();
    try {
      await this.#send('ask', order, { seconds: 2 * order.seconds + SECONDS.spare, onNote });
    } catch (error) {
      replies.push({ answer: faultOfStop(error) });
      // The engine expects every answer after a fault that does not end a run.
      const left = order.cases.slice(replies.length);
      if (replies.at(-1)!.answer.startsWith('!overflow')) replies.push(...left.map(() => ({ answer: '' })));
    }
    // WebAssembly never gives memory back.
    if (replies.at(-1)?.answer.startsWith('!memory')) (await this.#python).close();
    return replies;
  }

  async inquire(inquiry: Inquiry): Promise<Clues> {
    await this.#revive();
    try {
      return await inquireWith(await this.#editor(inquiry), this.plan, inquiry);
    } catch (error) {
      faultOfStop(error);
      return { leads: [] };
    }
  }

  async flood({ rows, cols, heights, sourceCells, height }: FloodRequest): Promise<string> {
    await this.#revive();
    const python = await this.#python;
    const seconds = SECONDS_TO_FLOOD + heights.length / CELLS_FLOODED_IN_A_SECOND;
    try {
      const terrain = { rows, cols, sources: Array.from(sourceCells), height, seconds };
      const given = python.heights === heights ? undefined : heights;
      python.heights = heights;
      const answer = await this.#send<Answer>('flood', terrain, { seconds: seconds + SECONDS.spare }, given);
      return typeof answer === 'string' ? answer : faultText(answer);
    } catch (error) {
      return faultOfStop(error);
    }
  }

  close(): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort(new GuestStopped('closed'));
    this.giveBack(this.#python);
  }

  async #editor({ cases }: Inquiry): Promise<Editor> {
    const limit = { seconds: SECONDS.toEdit };
    const edits = await this.#send<Edit[]>('edits', { cases, costs: COSTS }, limit);
    const placeByEdit = new Map(edits.map((edit, at) => [edit, at]));
    const placesOf = (trial: Edit[]): number[] => trial.map((edit) => placeByEdit.get(edit)!);
    let spent = 0;
    return {
      edits,
      run: async (trials, asked) => {
        const answers: Answer[][] = [];
        while (answers.length < trials.length) {
          // A round counts whole or not at all, as an edit that went untried could have made a line unsure.
          if (spent > SECONDS_OF_SEARCH && trials.length > 1)
            return trials.map(() => asked.map(() => writeFault('slow')));
          const next = trials.slice(answers.length, answers.length + MOST_TRIALS_SENT).map(placesOf);
          const given = { trials: next, cases: asked, seconds: SECONDS_OF_TRIALS };
          const batch = await this.#send<{ answers: Answer[][]; spent: number }>('run', given, limit);
          answers.push(...batch.answers);
          spent += batch.spent;
        }
        return answers.map((each) => each.map(written));
      },
      trace: async (trial, at) => (await this.#send('trace', { edits: placesOf(trial), at }, limit)) ?? undefined,
    };
  }

  async #revive(): Promise<void> {
    if ((await this.#whileOpen(this.#python)).isStopped) await this.start();
  }

  async #send<Result>(
    name: string,
    given: object,
    options: CallOptions<string>,
    heights?: Float64Array,
  ): Promise<Result> {
    const python = await this.#python;
    this.#life.signal.throwIfAborted();
    return this.#whileOpen(python.call<Result>(name, given, options, heights));
  }

  #whileOpen<Result>(work: Promise<Result>): Promise<Result> {
    const { signal } = this.#life;
    return new Promise((resolve, reject) => {
      const onClose = (): void => reject(signal.reason);
      if (signal.aborted) onClose();
      signal.addEventListener('abort', onClose);
      work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onClose));
    });
  }
}
