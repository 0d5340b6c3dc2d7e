import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../core/refusal.js';
import { relay, type RelayOptions } from './relay.js';

export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => unknown;

export const HOST = '127.0.0.1';

/** From dist/node, where this file runs once it is built. */
const APP_FOLDER = '../app';

export const builtApp = (): string => fileURLToPath(new URL(APP_FOLDER, import.meta.url));

/** Serves a built app and its relay to this computer alone, on the first free port. `first` sees every request. */
export async function startServer(
  appFolder: string,
  ports: number[],
  relayOptions?: RelayOptions,
  first: Middleware = (_request, _response, next) => next(),
): Promise<Server> {
  if (!existsSync(join(appFolder, 'index.html'))) {
    throw new Refusal(`The app is missing from ${appFolder}. Build it with "npm run build".`);
  }
  // Loaded here, so that the other commands start without it.
  const { default: express } = await import('express');
  const app = express().set('env', 'production').disable('x-powered-by');
  const server = createServer(app.use(first, relay(relayOptions), express.static(appFolder, { acceptRanges: false })));
  for (const port of ports) {
    try {
      await once(server.listen(port, HOST), 'listening');
      return server;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE')
        throw new Refusal(`Port ${port} cannot be used (${message}). Choose another with --port.`);
    }
  }
  throw new Refusal(
    `Port ${ports[0]} is in use. If Rising Tides is already running, open http://${HOST}:${ports[0]}/ in a browser. ` +
      'If not, stop the program that has the port, or choose another with --port.',
  );
}
