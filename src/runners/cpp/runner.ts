import { faultOf, writeFault } from '../../check/engine/fault.js';
import { inquireWith } from '../../check/engine/inquire.js';
import type {
  Clues,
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
import { Refusal } from '../../core/refusal.js';
import { Guest, GuestStopped, type Host } from '../host/host.js';
import { CANNOT_CATCH } from './cannot-catch.js';
import type { Bytes } from './clang.js';
import type { CompilerGuest } from './guests/compiler.js';
import type { EditorGuest } from './guests/editor.js';
import type { ProgramGuest } from './guests/program.js';

const COMPILING = { seconds: 120 };
const STARTING = { seconds: 30 };
const EDITING = { seconds: 30 };
const FLOOD_SECONDS = 20;
/** A guest stops the code itself, and so knows the line. It is killed only if that fails. */
const withGrace = (seconds: number): number => 1.5 * seconds + 2;
const MOST_COPIES = 3;

/** Runs one job on the compiler, unless the signal has aborted by the time that its turn comes. */
type UseCompiler = <Result>(
  job: (compiler: Guest<CompilerGuest>) => Promise<Result>,
  signal?: AbortSignal,
) => Promise<Result>;

/** Real Clang, compiled to WebAssembly, in a guest that stays. Each program has guests of its own. */
export function cppRunner(host: Host): Runner {
  const closing = new AbortController();
  let compiler: Guest<CompilerGuest> | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  const useCompiler: UseCompiler = (job, signal) => {
    const result = turn.then(() => {
      signal?.throwIfAborted();
      if (!compiler || compiler.isStopped) compiler = new Guest(host, 'compiler');
      return job(compiler);
    });
    turn = result.catch(() => {});
    return result;
  };

  return {
    async load(code, plan, signal) {
      const ending = AbortSignal.any([closing.signal, ...(signal ? [signal] : [])]);
      const made = await useCompiler((each) => each.call('compile', [code], COMPILING), ending).catch((error) => {
        if (!isLost(error)) throw error;
        throw new Refusal(
          `Clang ${error.why === 'time' ? 'took too long over this code.' : `stopped: ${error.message}`}`,
        );
      });
      ending.throwIfAborted();
      return 'message' in made ? made : new CppProgram(host, useCompiler, code, plan, made, ending);
    },
    close() {
      closing.abort(new GuestStopped('closed'));
      compiler?.close();
    },
  };
}

const isLost = (error: unknown): error is GuestStopped => error instanceof GuestStopped && error.why !== 'closed';

class CppProgram implements Program {
  readonly #closing = new AbortController();
  readonly #guests = new Set<{ close(): void }>();
  /** Floods have a guest of their own, so that the map never waits for a check. */
  readonly #running: { asked?: Guest<ProgramGuest>; flooding?: Guest<ProgramGuest> } = {};
  #sentHeights?: Float64Array;

  constructor(
    private readonly host: Host,
    private readonly useCompiler: UseCompiler,
    private readonly code: StudentCode,
    private readonly plan: Plan,
    private readonly wasm: Bytes,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.close(), { signal: this.#closing.signal });
  }

  async ask(order: Order): Promise<Reply[]> {
    const replies: Reply[] = [];
    const options = { seconds: withGrace(order.seconds), onNote: (reply: Reply) => replies.push(reply) };
    try {
      await this.#guestFor('asked').call('ask', [order], options);
    } catch (error) {
      if (!isLost(error) || error.why === 'died') throw error;
      replies.push({ answer: writeFault(order.totalSeconds <= order.seconds ? 'slow' : 'endless') });
    }
    const uncaught = replies.map(({ answer }) => faultOf(answer)).find((fault) => fault?.words === CANNOT_CATCH);
    if (uncaught)
      throw new Refusal(
        `Line ${uncaught.line}: ${CANNOT_CATCH} Test first, with inBounds for example, or use TidesCheck.cpp in Qt Creator.`,
      );
    return replies;
  }

  async flood({ rows, cols, heights, sourceCells, height }: FloodRequest): Promise<string> {
    const isSent = heights === this.#sentHeights && !this.#running.flooding!.isStopped;
    const guest = this.#guestFor('flooding');
    this.#sentHeights = heights;
    const request = {
      rows,
      cols,
      height,
      sourceCells: Int32Array.from(sourceCells),
      heights: isSent ? undefined : heights,
    };
    return guest.call('flood', [request, FLOOD_SECONDS], { seconds: withGrace(FLOOD_SECONDS) }).catch((error) => {
      if (!isLost(error)) throw error;
      return writeFault(error.why === 'time' ? 'slow' : 'memory');
    });
  }

  async inquire(inquiry: Inquiry): Promise<Clues> {
    const guest = this.#start<EditorGuest>('editor');
    try {
      const editor = await this.#editorIn(guest);
      return editor ? await inquireWith(editor, this.plan, inquiry) : { leads: [] };
    } catch (error) {
      // The verdict stands without a line.
      if (isLost(error)) return { leads: [] };
      throw error;
    } finally {
      guest.close();
    }
  }

  close(): void {
    this.#closing.abort(new GuestStopped('closed'));
    for (const guest of this.#guests) guest.close();
  }

  /** The copy is written without knowing types, so a line of it may not compile. It is then left as the student had it. */
  async #editorIn(guest: Guest<EditorGuest>): Promise<Editor | undefined> {
    const plainLines: number[] = [];
    for (let copies = 0; copies < MOST_COPIES; copies++) {
      const source = await guest.call('writeCopy', [this.code.source, plainLines], STARTING);
      const made = await this.useCompiler(
        (each) => each.call('compileCopy', [{ ...this.code, source }], COMPILING),
        this.#closing.signal,
      );
      if (!Array.isArray(made)) {
        const edits = await guest.call('open', [made, this.plan.cases], EDITING);
        const placeByEdit = new Map(edits.map((edit, at) => [edit, at]));
        const placesOf = (trial: typeof edits): number[] => trial.map((edit) => placeByEdit.get(edit)!);
        return {
          edits,
          run: (trials, cases) => guest.call('run', [trials.map(placesOf), cases], EDITING),
          trace: (trial, caseAt) => guest.call('trace', [placesOf(trial), caseAt], EDITING),
        };
      }
      plainLines.push(...made);
    }
    return undefined;
  }

  #guestFor(job: 'asked' | 'flooding'): Guest<ProgramGuest> {
    if (this.#running[job]?.isStopped === false) return this.#running[job];
    const guest = (this.#running[job] = this.#start<ProgramGuest>('program'));
    // If this fails, so does the call that waits behind it.
    guest.call('open', [this.wasm, job === 'asked' ? this.plan.cases : []], STARTING).catch(() => {});
    return guest;
  }

  #start<Api extends Record<keyof Api, (...args: never[]) => unknown>>(name: string): Guest<Api> {
    this.#closing.signal.throwIfAborted();
    const guest = new Guest<Api>(this.host, name);
    this.#guests.add(guest);
    return guest;
  }
}
