import { Stop, type Machine, type Watcher } from './machine.js';

/** Enough for a few turns of a loop with helpers and inner loops. */
const WATCHED_STEPS = 500;

/**
 * Code that never ends is stopped on any line, often in a helper. This lets it run a little longer, and names its
 * loop instead: the first line that keeps running in the outermost call.
 */
export function findingLoop(machine: Machine, limit: Watcher): Watcher {
  let loop = { depth: Infinity, line: 0 };
  let steps = 0;
  let hasOverrun = false;
  return {
    poll(line) {
      try {
        if (!hasOverrun) return limit.poll(line);
      } catch (thrown) {
        if ((thrown as Stop).kind !== 'endless') throw thrown;
        hasOverrun = true;
      }
      const { depth } = machine;
      if (line > 0 && (depth < loop.depth || (depth === loop.depth && line < loop.line))) loop = { depth, line };
      if (++steps < WATCHED_STEPS) return 0;
      throw new Stop('endless', '', loop.line);
    },
  };
}
