import { beforeAll, expect, test, vi } from 'vitest';
import { buildRuntime, RUNTIMES } from '../../scripts/runtimes/build.js';
import { nodeHost } from '../../src/cli/host/node-host.js';
import { Guest } from '../../src/runners/host/host.js';

vi.mock('../../scripts/runtimes/recipes.js', () => ({
  RECIPES: {
    sample: { guests: { main: 'test/runners/guest.ts' }, files: { large: async () => new Uint8Array(45_000_000) } },
  },
}));

let list;
beforeAll(async () => void (list = await buildRuntime('sample')), 60_000);
const start = (options) => new Guest(nodeHost('sample', { runtimes: RUNTIMES, ...options }), 'main');
const patient = { seconds: 30 };

test('calls take turns, and carry large arrays both ways', async () => {
  const guest = start();
  const heights = Float64Array.from({ length: 500_000 }, (_, at) => at / 3);
  const [first, second] = await Promise.all([heights, 'next'].map((each) => guest.call('echo', [each], patient)));
  guest.close();
  expect([Buffer.compare(...[first, heights].map((each) => Buffer.from(each.slice().buffer))), second]).toEqual([
    0,
    'next',
  ]);
});

test('a large file is kept in pieces, and read whole', async () => {
  const guest = start();
  expect(list.files.large).toHaveLength(3);
  expect(await guest.call('size', ['large'], patient)).toBe(45_000_000);
  guest.close();
});

test('a loop is stopped, after its notes have arrived', async () => {
  const [guest, onNote] = [start(), vi.fn()];
  await guest.call('echo', [], patient);
  await expect(guest.call('loop', [], { seconds: 0.3, onNote })).rejects.toMatchObject({ why: 'time' });
  expect(onNote.mock.calls).toEqual([['started']]);
  await expect(guest.call('echo', [], patient)).rejects.toMatchObject({ why: 'time' });
});

test('a guest that throws, or cannot be started, gives the reason', async () => {
  await expect(start().call('fail', [], patient)).rejects.toMatchObject({
    why: 'died',
    message: 'RangeError: too deep',
  });
  const contain = (command) => ['no-such-sandbox', ...command];
  await expect(start({ contain }).call('echo', [], patient)).rejects.toThrow('no-such-sandbox');
});
