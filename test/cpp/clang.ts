import { afterAll, beforeAll } from 'vitest';
import { buildRuntime, RUNTIMES } from '../../scripts/runtimes/build.js';
import { hostedRunner } from '../../src/cli/host/node-host.js';

/** Gives a function that compiles code with one Clang, which lasts for the file's tests. */
export function useClang(plan) {
  let runner;
  beforeAll(async () => {
    await buildRuntime('cpp');
    runner = await hostedRunner('cpp', { runtimes: RUNTIMES });
  }, 600_000);
  afterAll(() => runner.close());
  return (source, others?, signal?) => runner.load({ source, others }, plan, signal);
}

export const orderFor = (cases, more?) => ({
  ...{ method: 'floodedRegionsIn', cases, how: 'first', standIns: [], seconds: 1, totalSeconds: 60 },
  ...more,
});

export const inquiryFor = (cases) => ({ method: 'floodedRegionsIn', cases, standIns: [], failing: [] });
