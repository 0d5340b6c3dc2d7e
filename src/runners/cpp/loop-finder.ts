import { Stop, type Machine, type Watcher } from './machine.js';

/** Enough for a few turns of a loop with helpers and inner loops. */
const WATCHED_STEPS = 500;

/**
 * Code that never ends is stopped on any line, often in a helper. This lets it run a little longer, and names its
 * loop instead: the first line that keeps running in the outermost call.
 */
export function findingLoop(machine: Machine, timer: Watcher): Watcher {
  const steps: { depth: number; line: number }[] = [];
  let hasOverrun = false;
  return {
    poll(line) {
      try {
        if (!hasOverrun) return timer.poll(line);
      } catch (thrown) {
        if ((thrown as Stop).kind !== 'endless') throw thrown;
        hasOverrun = true;
      }
      if (line < 0 || steps.push({ depth: machine.depth, line }) < WATCHED_STEPS) return 0;
      const [loop] = steps.sort((a, b) => a.depth - b.depth || a.line - b.line);
      throw new Stop('endless', '', loop.line);
    },
  };
}
