import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { startServer } from '../../src/cli/server.js';
import { test as base } from './app.js';

const APP_FOLDER = 'dist/app';
const SUB_PATH = 'cs112/rising tides';

/** Servers on loopback that last for one test. No relay among them serves the course's real address. */
class Hosts {
  readonly #servers = [];
  #siteRoot;

  #own(server) {
    this.#servers.push(server);
    const stop = () => void server.close().closeAllConnections();
    return { origin: `http://127.0.0.1:${server.address().port}`, stop };
  }

  /** `requests` is the paths that it was asked for. */
  async host(respond) {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      respond(response, request);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return { ...this.#own(server), requests };
  }

  /** The address of the app, as `serve` serves it. */
  async appWithRelay(prefix) {
    return `${this.#own(await startServer(APP_FOLDER, [0], { prefix })).origin}/`;
  }

  /** The address of the app with no relay. With `single`, every unknown path gives the page. */
  async staticApp(options = {}) {
    const serve = sirv(APP_FOLDER, options);
    return `${(await this.host((response, request) => serve(request, response))).origin}/`;
  }

  /** A course's web server: a copy of the build under a sub-path. `missing` is what it could not serve. */
  async courseSite() {
    const root = (this.#siteRoot = mkdtempSync(join(tmpdir(), 'rising-tides-site-')));
    const folder = join(root, SUB_PATH);
    cpSync(APP_FOLDER, folder, { recursive: true });
    const missing = [];
    const serve = sirv(root, { dev: true });
    const { origin, stop } = await this.host((response, request) =>
      serve(request, response, () => {
        missing.push(request.url);
        response.writeHead(404).end();
      }),
    );
    return { address: encodeURI(`${origin}/${SUB_PATH}/`), folder, missing, stop };
  }

  stopAll() {
    if (this.#siteRoot) rmSync(this.#siteRoot, { recursive: true });
    for (const server of this.#servers) server.close().closeAllConnections();
  }
}

export const test = base.extend<{ hosts: Hosts }>({
  // eslint-disable-next-line no-empty-pattern
  hosts: async ({}, use) => {
    const hosts = new Hosts();
    await use(hosts);
    hosts.stopAll();
  },
});
