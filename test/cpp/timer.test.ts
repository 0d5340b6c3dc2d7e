import { afterEach, expect, test, vi } from 'vitest';
import { Timer } from '../../src/runners/cpp/timer.js';

afterEach(() => vi.restoreAllMocks());

test('one pause in quick code does not take the blame from the line where the time goes', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const timer = new Timer(() => () => now / 1e3, { seconds: 60, kind: 'slow' });
  let untilPoll = 0;
  const run = (line, milliseconds) => {
    if (untilPoll-- === 0) untilPoll = timer.poll(line);
    now += milliseconds;
  };
  for (let turn = 0; turn < 1e6; turn++) run(11, 5e-6);
  while (untilPoll > 0) run(11, 5e-6);
  for (let turn = 0; turn < 2; turn++) run(11, 3);
  for (let turn = 0; turn < 20_000; turn++) [13, 14, 5].forEach((line) => run(line, line === 5 ? 0.02 : 5e-6));
  expect(timer.hotLine).toBe(5);
});
