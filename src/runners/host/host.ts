import type { FromGuest, ToGuest } from './guest.js';

/** Starts the guests of one language's runtime. The page has one host, and the command line another. */
export type Host = (guest: string, listener: HostListener) => Wire;

interface HostListener {
  onMessage(message: FromGuest): void;
  /** The guest has had this much more time. */
  onTick(seconds: number): void;
  onEnd(words: string): void;
}

export interface Wire {
  send(call: ToGuest): void;
  end(): void;
}

/** Why a guest is gone: it passed its limit on `time`, it `died` or threw, or its owner had it `closed`. */
export class GuestStopped extends Error {
  constructor(
    readonly why: 'time' | 'died' | 'closed',
    words = '',
  ) {
    super(words || `The code was stopped (${why}).`);
  }
}

export interface CallOptions<Note> {
  /** The guest is stopped once this long passes with no note and no result. */
  seconds: number;
  onNote?(note: Note): void;
}

interface Waiting extends CallOptions<unknown> {
  call: ToGuest;
  spent: number;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;

/** A running guest. Calls take turns. Once it has stopped, every call rejects with a `GuestStopped`. */
export class Guest<Api extends Methods<Api>> {
  readonly #wire: Wire;
  readonly #waiting: Waiting[] = [];
  #stopped?: GuestStopped;

  constructor(host: Host, name: string) {
    this.#wire = host(name, {
      onMessage: (message) => this.#take(message),
      onTick: (seconds) => {
        const running = this.#waiting.at(0);
        if (running && (running.spent += seconds) > running.seconds) this.#stop(new GuestStopped('time'));
      },
      onEnd: (words) => this.#stop(new GuestStopped('died', words)),
    });
  }

  get isStopped(): boolean {
    return this.#stopped !== undefined;
  }

  /** The first call also waits for the guest to start, so give it time for that. */
  call<Name extends keyof Api & string, Note = unknown>(
    name: Name,
    args: Parameters<Api[Name]>,
    options: CallOptions<Note>,
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped);
      const call = { name, args };
      if (this.#waiting.push({ ...options, call, spent: 0, resolve, reject } as Waiting) === 1) this.#wire.send(call);
    });
  }

  close(): void {
    this.#stop(new GuestStopped('closed'));
  }

  #take(message: FromGuest): void {
    const running = this.#waiting.at(0);
    if (!running) return;
    if ('failure' in message) return this.#stop(new GuestStopped('died', message.failure));
    if ('note' in message) {
      running.spent = 0;
      return running.onNote?.(message.note);
    }
    this.#waiting.shift();
    if (this.#waiting.length > 0) this.#wire.send(this.#waiting[0].call);
    running.resolve(message.result);
  }

  #stop(reason: GuestStopped): void {
    if (this.#stopped) return;
    this.#stopped = reason;
    this.#wire.end();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}
