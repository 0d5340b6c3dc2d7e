import { randomBytes } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { describeScore } from '../../check/report/describe.js';
import { writeLink } from '../../formats/link/share-link.js';
import { openBrowser } from '../open-browser.js';
import { DEFAULT_PORT, tellOfOtherPort } from '../port.js';
import { builtApp, HOST, startServer } from '../server.js';
import { Checker } from './checker.js';
import { findSolution, readSolution } from './find-solution.js';
import { watchRoutes } from './watch-routes.js';
import { Watcher } from './watcher.js';

export async function watch(path: string, options: { port?: number; open: boolean }): Promise<void> {
  const file = findSolution(path);
  const checker = new Checker();
  // With no JDK, this refuses before a page is opened.
  await checker.runnerOf(readSolution(file).assignment.language);
  const watcher = new Watcher(file, checker);
  const token = randomBytes(12).toString('base64url');
  // The same port next time keeps the terrains that were opened there, so the ones after serve's come before any other.
  const ports = options.port === undefined ? [DEFAULT_PORT, DEFAULT_PORT + 1, DEFAULT_PORT + 2, 0] : [options.port];
  const { port } = (await startServer(builtApp(), ports, {}, watchRoutes(watcher, token))).address() as AddressInfo;
  const address = `http://${HOST}:${port}/${writeLink({ view: 'check', extras: { watch: token } })}`;
  console.log(`Watching ${file}. The report is at\n${address}\n(Ctrl+C stops it)`);
  tellOfOtherPort(port);
  watcher.subscribe((event) => {
    if (event.state === 'done') {
      const [first] = event.report.findings;
      console.log(first?.kind === 'compile' ? first.text : describeScore(event.report));
    }
    if (event.state === 'refused') console.error(event.message);
  });
  if (options.open) await openBrowser(address);
}
