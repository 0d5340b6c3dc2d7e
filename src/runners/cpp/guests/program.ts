import { scopeOf, type Case } from '../../../check/engine/case.js';
import { endsRun } from '../../../check/engine/fault.js';
import { writeFlood } from '../../../check/engine/key.js';
import type { Order, Reply } from '../../../check/engine/runner.js';
import type { FloodRequest } from '../../../check/watch-protocol.js';
import { defineGuest, type GuestTools } from '../../host/guest.js';
import type { Bytes } from '../clang.js';
import { findingLoop } from '../loop-finder.js';
import { Machine } from '../machine.js';
import { requestsOf } from '../requests.js';
import { Timer } from '../timer.js';

/** A quick call is made again until this much time has gone, as a browser's clock is coarse. */
const LEAST_TIMED_SECONDS = 0.015;
const MOST_TIMED_CALLS = 200;

/** Runs the student's code as they wrote it. */
function start({ note, stopwatch }: GuestTools) {
  let machine: Machine;
  let cases: Case[];
  let requestAt: (at: number) => FloodRequest;
  let heights: Float64Array;

  function replyTo(at: number, how: Order['how'], limit: ConstructorParameters<typeof Timer>[1]): Reply {
    const request = requestAt(at);
    if (how === 'alone') machine.reset();
    if (how === 'again') machine.flood({ ...request, height: cases[at].future }, new Timer(stopwatch, limit));
    const timer = new Timer(stopwatch, limit);
    const isLarge = scopeOf(cases[at]) === 'large';
    const flood = machine.flood(request, isLarge ? timer : findingLoop(machine, timer));
    const reply = { answer: typeof flood === 'string' ? flood : writeFlood(flood), printedAt: machine.printedAt };
    if (!isLarge) return reply;
    let [seconds, calls] = [timer.seconds, 1];
    for (; typeof flood !== 'string' && seconds < LEAST_TIMED_SECONDS && calls < MOST_TIMED_CALLS; calls++) {
      const again = new Timer(stopwatch, limit);
      if (typeof machine.flood(request, again) === 'string') break;
      seconds += again.seconds;
    }
    return { ...reply, seconds: seconds / calls, hotLine: timer.hotLine };
  }

  return {
    async open(wasm: Bytes, planned: Case[]): Promise<void> {
      [machine, cases, requestAt] = [await Machine.load(wasm), planned, requestsOf(planned)];
    },

    /** Each reply is a note, so that none is lost if the guest has to be stopped. */
    ask(order: Order): void {
      if (order.how === 'first') machine.reset();
      const elapsed = stopwatch();
      for (const at of order.cases) {
        const left = order.totalSeconds - elapsed();
        const reply = replyTo(
          at,
          order.how,
          left <= order.seconds ? { seconds: left, kind: 'slow' } : { seconds: order.seconds, kind: 'endless' },
        );
        note(reply);
        if (endsRun(reply.answer)) return;
      }
    },

    /** Without `heights`, it floods those of the call before. */
    flood(request: Omit<FloodRequest, 'heights'> & { heights?: Float64Array }, seconds: number): string {
      // A cell with no height stops the water.
      heights = request.heights?.map((height) => (Number.isNaN(height) ? Infinity : height)) ?? heights;
      machine.reset();
      const flood = machine.flood({ ...request, heights }, new Timer(stopwatch, { seconds, kind: 'slow' }));
      if (typeof flood === 'string') return flood;
      for (let cell = 0; cell < flood.length; cell++) flood[cell] += 48;
      return new TextDecoder().decode(flood);
    },
  };
}

export type ProgramGuest = ReturnType<typeof start>;
export default defineGuest(start);
