import { Guest, type CallOptions, type Host } from '../host/host.js';
import type { PythonApi } from './guest.js';

/** A call that is given up gets this long to end by itself, as a new Python takes longer than that to start. */
const GRACE_MS = 1000;

/** One running Python. */
export class Interpreter {
  readonly #guest: Guest<PythonApi>;
  #lastCall: Promise<unknown> = Promise.resolve();
  /** The heights that it already has. */
  heights?: Float64Array;

  constructor(host: Host) {
    this.#guest = new Guest(host, 'python');
  }

  get isStopped(): boolean {
    return this.#guest.isStopped;
  }

  async call<Result>(
    name: string,
    given: object,
    options: CallOptions<string>,
    heights?: Float64Array,
  ): Promise<Result> {
    const call = this.#guest.call('call', [name, JSON.stringify(given), heights], options);
    this.#lastCall = call.catch(() => {});
    return JSON.parse(await call);
  }

  /** Waits for its calls to end, or else stops it. */
  async settle(): Promise<void> {
    const timer = setTimeout(() => this.close(), GRACE_MS);
    await this.#lastCall;
    clearTimeout(timer);
  }

  close(): void {
    this.#guest.close();
  }
}
