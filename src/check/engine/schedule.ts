import { cellCount, scopeOf, type Case } from './case.js';
import type { Order } from './runner.js';

/** One order of a method's exam. The batches are data, so that TidesCheck.java can follow them too. */
export interface Batch extends Pick<Order, 'how' | 'cases' | 'seconds' | 'totalSeconds'> {
  /** Only for a large case. Its limit may grow to `factor` times the last one's time, up to `most`. */
  climb?: { factor: number; most: number; enough: number };
}

/** A method is slow if a call on the last case, which is the size of Miami, would take longer than this. */
const MIAMI_SECONDS = 60;
/** For one call on a small terrain, where a right one takes microseconds, and for all such calls together. */
const SMALL = { seconds: 1, totalSeconds: 4 };
/** A call that takes this long is timed well enough to tell how it grows. */
const TELLING_SECONDS = 0.7;
const [ASKED_AGAIN, ASKED_ALONE] = [60, 12];

/** Once one method has hung, those that call it will too. They get this share of the limits, and then a second round. */
export const HURRY = 0.2;

export function scheduleOf(cases: Case[]): Batch[] {
  const small = [...cases.keys()].filter((at) => scopeOf(cases[at]) !== 'large');
  const large = [...cases.keys()].slice(small.length);
  const stride = Math.ceil(small.length / ASKED_ALONE);
  return [
    { how: 'first', cases: small, ...SMALL },
    { how: 'again', cases: small.slice(0, ASKED_AGAIN), ...SMALL },
    { how: 'alone', cases: small.filter((at) => at % stride === 1), ...SMALL },
    ...large.map((at): Batch => {
      // Time that grows no faster than the square of the size keeps within the minute if it is under this.
      const share = cellCount(cases[at]) / cellCount(cases.at(-1)!);
      const seconds = Math.max(SMALL.seconds, MIAMI_SECONDS * share ** 2);
      const factor = (cellCount(cases[at]) / cellCount(cases[at - 1])) ** 1.25;
      const enough = seconds > SMALL.seconds ? TELLING_SECONDS : MIAMI_SECONDS;
      const climb = { factor, most: MIAMI_SECONDS * share, enough };
      return { how: 'once', cases: [at], seconds, totalSeconds: seconds, climb };
    }),
  ];
}
