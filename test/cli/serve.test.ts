import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { startServer } from '../../src/cli/server.js';
import { useCommand } from './command.js';
import { addressOf } from './loopback.js';

const { folder, start, run } = useCommand();
const until = (check) => vi.waitFor(check, { timeout: 30_000 });

async function serving(args, env) {
  const { output } = start([...args, '--port', '0'], env);
  await until(() => expect(output.stdout).toContain('will not show'));
  return { output, address: new URL(/http:\/\/127\.0\.0\.1:\d+\//.exec(output.stdout)[0]) };
}

it('serves the app by default, and nothing from beside it', async () => {
  const { address } = await serving(['--no-open']);
  expect(await (await fetch(address)).text()).toBe('<title>The app</title>');
  expect((await fetch(`${address}package.json`)).status).toBe(404);
  expect((await fetch(`${address}..%2fpackage.json`)).status).toBe(404);
});

it('answers any range with the whole file, and goes on serving', async () => {
  const { address } = await serving(['--no-open']);
  for (const range of ['bytes=5-2', 'bytes=-3', 'bytes=0-0,2-3', 'bytes=99-', 'lines=a']) {
    const response = await fetch(address, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, '<title>The app</title>']);
  }
  for (const path of ['%00', '%E0%A4%A', 'index.html/x', 'a'.repeat(5000)]) {
    expect((await fetch(address + path)).status).toBe(404);
  }
});

it('loses only the one request when its handler fails, or its file has gone', async () => {
  const fail = async ({ url }, _, next) => (url === '/fails' ? Promise.reject(new Error('A fault of ours.')) : next());
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const origin = addressOf(await startServer(join(folder, 'app'), [0], {}, fail));
  const failed = await fetch(`${origin}/fails`);
  expect([failed.status, await failed.text()]).toEqual([500, expect.not.stringContaining('A fault')]);

  writeFileSync(join(folder, 'app/gone'), 'Soon gone');
  expect(await (await fetch(`${origin}/gone`)).text()).toBe('Soon gone');
  rmSync(join(folder, 'app/gone'));
  expect((await fetch(`${origin}/gone`)).status).toBe(404);
  expect(await (await fetch(origin)).text()).toBe('<title>The app</title>');
});

it('says so when the port is in use', async () => {
  const { address } = await serving(['serve', '--no-open']);
  expect(await run('serve', '--no-open', '--port', address.port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^Port ${address.port} is in use`),
  });
});

it('takes the first port that is free', async () => {
  const taken = (await startServer(join(folder, 'app'), [0])).unref().address().port;
  const origin = addressOf(await startServer(join(folder, 'app'), [taken, 0]));
  expect(new URL(origin).port).not.toBe(String(taken));
  expect(await (await fetch(origin)).text()).toBe('<title>The app</title>');
});

it.runIf(process.platform === 'linux')('goes on serving when there is no browser', async () => {
  const { output, address } = await serving([], { PATH: folder });
  await until(() => expect(output.stderr).toContain('No browser'));
  expect((await fetch(address)).status).toBe(200);
});

it.each([
  ['--port 70000', /0 to 65535/],
  ['reprot bay', /"reprot" is not a command/],
])('refuses "%s"', async (args, message) => {
  expect(await run(...args.split(' '))).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
