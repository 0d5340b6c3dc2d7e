import { Stop, type Watcher } from './machine.js';

/** About this long passes between two samples. */
const SAMPLE_MILLISECONDS = 0.2;
/** Code that turns slow must still be looked in on soon. */
const MOST_STRIDE = 20_000;
/** Without this, one pause during a sample of quick code would outweigh every other sample. */
const MOST_WEIGHT = 10 * SAMPLE_MILLISECONDS;

/** Times one call, stops it at its limit, and finds where its time goes by timing one statement now and then. */
export class Timer implements Watcher {
  seconds = 0;
  readonly #weightByLine = new Map<number, number>();
  #elapsed: () => number;
  #stride = 20;
  #polledAt = performance.now();
  readonly #startedAt = this.#polledAt;
  #sampledLine?: number;

  constructor(
    private readonly stopwatch: () => () => number,
    private readonly limit: { seconds: number; kind: 'endless' | 'slow' },
  ) {
    this.#elapsed = stopwatch();
  }

  begin(): void {
    this.#elapsed = this.stopwatch();
  }

  end(): void {
    this.seconds = this.#elapsed();
  }

  poll(line: number): number {
    const passed = performance.now() - this.#polledAt;
    const now = (this.#polledAt += passed);
    const sampled = this.#sampledLine;
    if (sampled === undefined) {
      this.#sampledLine = Math.abs(line);
      this.#stride = Math.min(Math.ceil(this.#stride * Math.min(SAMPLE_MILLISECONDS / passed, 1.2)), MOST_STRIDE);
      return 0;
    }
    this.#sampledLine = undefined;
    // A sample stands for a whole stride of statements. The least time is for a clock too coarse to tell.
    const weight = Math.min(Math.max(passed, 1e-5) * this.#stride, MOST_WEIGHT);
    this.#weightByLine.set(sampled, (this.#weightByLine.get(sampled) ?? 0) + weight);
    const { seconds, kind } = this.limit;
    if (now - this.#startedAt > 1e3 * seconds && (this.seconds = this.#elapsed()) > seconds) throw new Stop(kind);
    // A steady stride could keep meeting the same line of a loop.
    return Math.floor(this.#stride * (0.5 + Math.random()));
  }

  get hotLine(): number | undefined {
    return [...this.#weightByLine].sort((a, b) => b[1] - a[1])[0]?.[0] || undefined;
  }
}
