// A guest is one self-contained module that runs where it can be stopped: in a walled-off worker in the page, or in a
// child process. This is its half of the conversation. It imports nothing from Node, and has no network.

/** What the place that a guest runs in gives it. */
export interface Surroundings {
  /** A file of the runtime, by the name that its recipe gives it. */
  read(file: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Gives a function that tells the seconds since now: of processor time, where that can be known. */
  stopwatch(): () => number;
  send(message: FromGuest): void;
}

export interface GuestTools extends Omit<Surroundings, 'send'> {
  /** Reaches the caller's `onNote` even if the call never ends, and starts the call's time limit again. */
  note(value: unknown): void;
}

export interface ToGuest {
  name: string;
  args: unknown[];
}

export type FromGuest = { note: unknown } | { result: unknown } | { failure: string };

/** A guest's default export. Arguments and results are copied, as by `structuredClone`. */
export function defineGuest<Api extends object>(start: (tools: GuestTools) => Promise<Api> | Api) {
  return ({ send, ...surroundings }: Surroundings): ((call: ToGuest) => Promise<void>) => {
    let api: Promise<Api> | Api | undefined;
    return async ({ name, args }) => {
      try {
        api ??= start({ ...surroundings, note: (note) => send({ note }) });
        send({ result: await ((await api) as Record<string, (...args: unknown[]) => unknown>)[name](...args) });
      } catch (error) {
        send({ failure: String(error).slice(0, 2000) });
      }
    };
  };
}
