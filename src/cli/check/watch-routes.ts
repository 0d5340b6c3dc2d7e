import type { IncomingMessage, ServerResponse } from 'node:http';
import { arrayBuffer } from 'node:stream/consumers';
import { MAX_WATCHED_CELLS, readFloodRequest, WATCH_EVENTS, WATCH_FLOOD } from '../../check/watch-protocol.js';
import { isFromOwnPage } from '../own-page.js';
import type { Middleware } from '../server.js';
import type { Watcher } from './watcher.js';

/** A height for each cell, and as many sources. */
const MAX_BODY_BYTES = (3 + 2 * MAX_WATCHED_CELLS) * Float64Array.BYTES_PER_ELEMENT;
const PRIVATE = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** Answers only the page that was opened with the token. No request names a file or carries code. */
export function watchRoutes(watcher: Pick<Watcher, 'subscribe' | 'flood'>, token: string): Middleware {
  async function sendFlood(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const isSized = Number(request.headers['content-length']) <= MAX_BODY_BYTES;
    const asked = isSized && readFloodRequest(await arrayBuffer(request));
    if (!asked) return response.writeHead(400, { ...PRIVATE, connection: 'close' }).end();
    const reply = JSON.stringify(await watcher.flood(asked));
    return response.writeHead(200, { ...PRIVATE, 'content-type': 'application/json' }).end(reply);
  }

  function sendEvents(response: ServerResponse): void {
    response.writeHead(200, { ...PRIVATE, 'content-type': 'text/event-stream' });
    response.once(
      'close',
      watcher.subscribe((event) => response.write(`data: ${JSON.stringify(event)}\n\n`)),
    );
  }

  return (request, response, next) => {
    const [path, query] = (request.url ?? '').slice(1).split('?');
    if (path !== WATCH_EVENTS && path !== WATCH_FLOOD) return next();
    if (!isFromOwnPage(request) || new URLSearchParams(query).get('token') !== token) {
      return response.writeHead(403, PRIVATE).end();
    }
    if (request.method !== (path === WATCH_EVENTS ? 'GET' : 'POST')) return response.writeHead(405, PRIVATE).end();
    return path === WATCH_EVENTS ? sendEvents(response) : sendFlood(request, response);
  };
}
