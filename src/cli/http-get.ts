import { once } from 'node:events';
import { get as httpGet, type IncomingMessage } from 'node:http';
import { get as httpsGet } from 'node:https';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Refusal } from '../core/refusal.js';
import { describeStatus } from '../formats/files/download.js';

const REDIRECTS = [301, 302, 303, 307, 308];

interface GetOptions {
  signal: AbortSignal;
  maxRedirects: number;
  headers?: Record<string, string>;
  /** Throws to refuse a redirect. */
  checkRedirect: (url: URL) => void;
}

/**
 * No library does this safely. Node's `fetch` takes a chunked answer for whole when a connection marked "close" is cut,
 * and `got` waits for ever on a cut-off gzip or a change of protocol.
 */
export async function httpGetFile(address: string, options: GetOptions): Promise<IncomingMessage> {
  const { signal, maxRedirects, checkRedirect } = options;
  let url = new URL(address);
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    const get = url.protocol === 'https:' ? httpsGet : httpGet;
    const request = get(url, { signal, agent: false, headers: { 'user-agent': 'rising-tides', ...options.headers } });
    // A later failure also reaches the answer's stream, and is dealt with there.
    request.on('error', () => {});
    // Node takes a 101 for a change of protocol, and would never call it an answer.
    request.once('upgrade', (switching, socket) => {
      socket.destroy();
      request.emit('response', switching);
    });
    const [answer] = (await once(request, 'response')) as [IncomingMessage];
    const { statusCode = 0, headers } = answer;
    if (statusCode === 200) return answer;
    answer.destroy();
    if (!REDIRECTS.includes(statusCode) || !headers.location) throw new Refusal(describeStatus(statusCode));
    url = new URL(headers.location, url);
    checkRedirect(url);
  }
  throw new Refusal(`The server redirects more than ${maxRedirects} times.`);
}

/** For `download`, in the place of `fetch`. */
export async function requestWhole(
  address: string,
  signal: AbortSignal,
  checkRedirect: (url: URL) => void,
): Promise<Response> {
  const answer = await httpGetFile(address, {
    signal,
    maxRedirects: 20,
    checkRedirect,
    headers: { 'accept-encoding': 'gzip' },
  });
  const isPacked = /gzip/i.test(answer.headers['content-encoding'] ?? '');
  // A failure reaches whoever reads the body.
  const body = isPacked ? pipeline(answer, createGunzip(), () => {}) : answer;
  const length = !isPacked && answer.headers['content-length'];
  return new Response(Readable.toWeb(body) as ReadableStream, { headers: length ? { 'content-length': length } : {} });
}
