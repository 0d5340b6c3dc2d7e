import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { useCommand } from '../cli/command.js';
import { rowsByName, solution, startingIslandsWith, writeFiles } from './solutions.js';

const { folder, run, start } = useCommand();
const pathOf = (name) => `java.nio.file.Paths.get(${JSON.stringify(join(folder, name))})`;

/** Its islands are right only if the statement works. */
const needing = (statement) => startingIslandsWith(`try { ${statement} } catch (Exception refused) { return -1; }`);

it('keeps a submission from private files, classmates, the disk and the network, unless told not to', async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as { port: number };
  writeFiles(folder, {
    'private.txt': 'private',
    'class/right.java': solution(),
    'class/reads.java': needing(`java.nio.file.Files.readAllBytes(${pathOf('private.txt')});`),
    'class/copies.java': needing(`java.nio.file.Files.readAllBytes(${pathOf('class/right.java')});`),
    'class/writes.java': needing(`java.nio.file.Files.write(${pathOf('written.txt')}, new byte[1]);`),
    'class/connects.java': needing(`new java.net.Socket("127.0.0.1", ${port}).close();`),
  });
  async function scores(...options) {
    const { stdout } = await run('grade', 'class', '--seed', 'spring', ...options);
    return Object.fromEntries(
      Object.entries(rowsByName(stdout)).map(([name, row]) => [name.split('.')[0], row['score']]),
    );
  }

  expect(await scores()).toEqual({ right: 100, reads: 70, copies: 70, writes: 70, connects: 70 });
  expect({ connections, isWritten: existsSync(join(folder, 'written.txt')) }).toEqual({
    connections: 0,
    isWritten: false,
  });

  expect(await scores('--no-sandbox')).toEqual({ right: 100, reads: 100, copies: 100, writes: 100, connects: 100 });
});

it.runIf(process.platform === 'linux')('refuses without bubblewrap, and says how to go on', async () => {
  writeFiles(folder, { 'one/right.java': solution() });
  expect(await start(['grade', 'one', '--seed', 'spring'], { PATH: folder, HOME: folder }).finished).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/apt install bubblewrap.*--no-sandbox/s),
  });
});
