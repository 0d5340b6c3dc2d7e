import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../core/refusal.js';
import { COURSE_PREFIX, describeStall, isUnder, RELAY_HEADER, type RelayVerdict } from '../formats/files/download.js';
import { MAX_BYTES, STALL_MS } from '../formats/limits.js';
import { httpGetFile } from './http-get.js';
import { isFromOwnPage } from './own-page.js';
import type { Middleware } from './server.js';

export interface RelayOptions {
  /** Only addresses that start with this are fetched. It ends in a slash. */
  prefix?: string;
  maxBytes?: number;
  stallMs?: number;
  totalMs?: number;
}

const HALF_HOUR_MS = 30 * 60_000;
const MAX_REDIRECTS = 5;

/** Whatever the other host sends must never run as a page of ours. */
const INERT = {
  'content-type': 'application/octet-stream',
  'content-disposition': 'attachment',
  'content-security-policy': "default-src 'none'; sandbox",
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

/**
 * Fetches the course's terrains for our own page, as their host may refuse cross-origin reads.
 * `GET /relay?address=…` is the file; `HEAD` only says whether the address is served.
 */
export function relay(options: RelayOptions = {}): Middleware {
  // The stall limit is shorter than the page's, so that the page hears the reason.
  const { prefix = COURSE_PREFIX, maxBytes = MAX_BYTES, stallMs = STALL_MS - 5000, totalMs = HALF_HOUR_MS } = options;
  const limits = { prefix, maxBytes, stallMs, totalMs };
  return (request, response, next) => {
    const query = /^\/relay(\?.*)?$/.exec(request.url ?? '');
    if (!query) return next();
    const address = new URLSearchParams(query[1]).get('address') ?? '';
    // Our header stops another site in a browser that sends no Sec-Fetch.
    if (!isFromOwnPage(request) || !(RELAY_HEADER in request.headers))
      answer(response, 403, 'not-served', 'The relay serves only its own page.');
    else if (!isUnder(limits.prefix, address)) answer(response, 403, 'not-served', `Only ${limits.prefix} is relayed.`);
    else if (request.method === 'HEAD') answer(response, 200, 'allowed');
    else if (request.method === 'GET') void passOn(address, response, limits);
    else answer(response, 405, 'not-served', 'The relay takes GET and HEAD.');
  };
}

function answer(response: ServerResponse, status: number, verdict: RelayVerdict, reason?: string): void {
  response.writeHead(status, { ...INERT, [RELAY_HEADER]: verdict }).end(reason);
}

async function passOn(address: string, response: ServerResponse, limits: Required<RelayOptions>): Promise<void> {
  const ending = new AbortController();
  const stall = setTimeout(() => ending.abort(), limits.stallMs);
  const deadline = setTimeout(() => ending.abort(), limits.totalMs);
  response.once('close', () => ending.abort());
  const tooLarge = new Refusal(`The file is larger than the limit of ${limits.maxBytes / 1e6} MB.`);

  async function* withinLimits(chunks: AsyncIterable<Buffer>) {
    let received = 0;
    for await (const chunk of chunks) {
      stall.refresh();
      received += chunk.length;
      if (received > limits.maxBytes) throw tooLarge;
      yield chunk;
    }
  }

  function checkRedirect({ href }: URL): void {
    if (!isUnder(limits.prefix, href))
      throw new Refusal(`The server redirects to an address outside ${limits.prefix}.`);
  }

  try {
    const upstream = await httpGetFile(address, { signal: ending.signal, maxRedirects: MAX_REDIRECTS, checkRedirect });
    if (Number(upstream.headers['content-length']) > limits.maxBytes) throw tooLarge;
    for (const name of ['content-length', 'content-encoding']) {
      if (upstream.headers[name]) response.setHeader(name, upstream.headers[name]);
    }
    response.writeHead(200, { ...INERT, [RELAY_HEADER]: 'allowed' satisfies RelayVerdict }).flushHeaders();
    await pipeline(upstream, withinLimits, response, { signal: ending.signal });
  } catch (error) {
    // Once the file has begun, only a broken connection tells the page that it is not whole.
    if (response.headersSent) response.destroy();
    else if (error instanceof Refusal) answer(response, 502, 'failed', error.message);
    else if (ending.signal.aborted) answer(response, 504, 'failed', describeStall(limits.stallMs));
    else answer(response, 502, 'failed', 'The server could not be reached. The network may be down.');
  } finally {
    clearTimeout(stall);
    clearTimeout(deadline);
    ending.abort();
  }
}
