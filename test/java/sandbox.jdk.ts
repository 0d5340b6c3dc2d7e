import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { TIED_TO_PARENT } from '../../src/cli/sandbox/sandbox-exec.js';
import { openSandbox } from '../../src/cli/sandbox/sandbox.js';
import { useFolders } from '../cli/classes.js';

const folder = useFolders()({ 'private.txt': 'private', 'runtime/library.txt': 'shared' });
const paths = { readable: [join(folder, 'runtime')], scratch: join(folder, 'scratch') };
mkdirSync(paths.scratch);
const contained = (command) => openSandbox()(command, paths);

/** Whether the expression is true, and throws nothing. */
async function succeeds(expression, wrap) {
  const script = `Promise.resolve().then(() => ${expression}).then(Boolean, () => false).then((is) => process.exit(is ? 0 : 7))`;
  const [program, ...args] = wrap([process.execPath, '-e', script]);
  const options = { cwd: paths.scratch, env: { ...process.env, A_SECRET: 'secret' } };
  const { code = 0, stderr } = await promisify(execFile)(program, args, options).catch((error) => error);
  expect([0, 7], stderr).toContain(code);
  return code === 0;
}

it('lets a program read its runtime, and write its scratch folder', async () => {
  expect(await succeeds(`fs.readFileSync('../runtime/library.txt') && !fs.writeFileSync('made', '')`, contained)).toBe(
    true,
  );
  expect(existsSync(join(paths.scratch, 'made'))).toBe(true);
});

it('keeps from it what it could do outside', async () => {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as { port: number };
  for (const expression of [
    `fs.readFileSync('../private.txt')`,
    `!fs.writeFileSync('../outside', '')`,
    `!fs.writeFileSync('../runtime/library.txt', 'changed')`,
    `events.once(net.connect(${port}, '127.0.0.1'), 'connect')`,
    `process.env.A_SECRET`,
    `process.kill(${process.pid}, 0)`,
    `child_process.execFileSync('/bin/sh', ['-c', 'true'])`,
  ]) {
    expect(await succeeds(expression, contained), expression).toBe(false);
    expect(await succeeds(expression, (command) => command), expression).toBe(true);
  }
});

it.each([
  ["this system's sandbox", contained],
  ["macOS's watchdog", (command) => [...TIED_TO_PARENT, ...command]],
])(
  'ends a program whose parent is killed, under %s',
  async (_, wrap) => {
    // It outlasts the test's own limit, unless it is ended.
    const [program, ...args] = wrap([process.execPath, '-e', `console.log('up'); setTimeout(() => {}, 60_000)`]);
    const script = `child_process.spawn(${JSON.stringify(program)}, ${JSON.stringify(args)}, { stdio: 'inherit' })`;
    const parent = spawn(process.execPath, ['-e', script]);
    await once(parent.stdout, 'data');
    parent.kill('SIGKILL');
    // The pipe closes only when the last process that holds it has gone.
    await once(parent.stdout, 'close');
    expect(parent.stdout.closed).toBe(true);
  },
  30_000,
);
