import { Refusal } from '../../core/refusal.js';
import { checkByteCount, MAX_BYTES, STALL_MS } from '../limits.js';
import { named } from '../refusals.js';
import { chunksIn } from './chunks.js';

export const COURSE_PREFIX = 'https://web.stanford.edu/class/';

/** Sent to the relay, which no other site's page can do. In an answer it holds a `RelayVerdict`. */
export const RELAY_HEADER = 'x-rising-tides-relay';
/** `failed` has the reason as its body. */
export type RelayVerdict = 'allowed' | 'not-served' | 'failed';

export interface DownloadOptions {
  signal?: AbortSignal;
  onProgress?: (received: number, total?: number) => void;
  /** The address of the local server's relay, which is tried first. */
  relay?: string;
  stallMs?: number;
  /** Node's `fetch` can miss that a download was cut off, so the command line brings its own. */
  request?: (address: string, signal: AbortSignal) => Promise<Response>;
}

/** The host gave no answer that this page may read. The user's own browser tab may still get one. */
export class Unreachable extends Refusal {}

/** Not from the browser's cache, which would give a damaged copy again. */
const fetchAfresh = (address: string, signal: AbortSignal): Promise<Response> =>
  fetch(address, { signal, cache: 'no-store', credentials: 'omit', referrer: '' });

export function isUnder(prefix: string, address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { href, pathname } = new URL(address);
  // A server may undo these after we have looked, and find a ".." in them.
  return href.startsWith(prefix) && !/%(2f|5c|25)|;/i.test(pathname);
}

export function isCourseAddress(address: string): boolean {
  return isUnder(COURSE_PREFIX, address);
}

/** Whether there is a relay, and it serves this address. The address itself is not requested. */
export async function relayAllows(relay: string, address: string): Promise<boolean> {
  return (await askRelay(relay, address, 'HEAD', AbortSignal.timeout(STALL_MS)))?.ok ?? false;
}

/** Undefined where the relay does not serve the address, or something else answers: a static host's 404 or its index. */
async function askRelay(relay: string, address: string, method: string, signal: AbortSignal) {
  const request: RequestInit = { method, signal, cache: 'no-store', headers: { [RELAY_HEADER]: '1' } };
  const response = await fetch(`${relay}?${new URLSearchParams({ address })}`, request).catch(() => undefined);
  const verdict = response?.headers.get(RELAY_HEADER) as RelayVerdict | undefined;
  if (verdict === 'allowed' || verdict === 'failed') return response;
  void response?.body?.cancel().catch(() => {});
  return undefined;
}

/** The whole file, or a refusal that starts with its address. Cancelling rejects with the signal's reason. */
export async function download(address: string, options: DownloadOptions = {}): Promise<Blob> {
  const { signal, onProgress, relay, stallMs = STALL_MS, request = fetchAfresh } = options;
  const ending = new AbortController();
  const cancel = () => ending.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(cancel, stallMs);
  };
  let failure: Refusal = new Unreachable(
    'The file could not be fetched. The network may be down, or its host may not allow it.',
  );

  signal?.throwIfAborted();
  signal?.addEventListener('abort', cancel);
  try {
    keepAlive();
    const relayed = relay ? await askRelay(relay, address, 'GET', ending.signal) : undefined;
    if (relayed && !relayed.ok) throw new Refusal(await relayed.text());
    const response = relayed ?? (await request(address, ending.signal));
    if (response.status !== 200) throw new Refusal(describeStatus(response.status));

    // The length of a compressed answer is not the file's.
    const total = (!response.headers.has('content-encoding') && Number(response.headers.get('content-length'))) || 0;
    checkByteCount(address, total);
    failure = new Refusal('The download was cut off before its end. Try again.');
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let received = 0;
    for await (const chunk of chunksIn(response.body!)) {
      keepAlive();
      received += chunk.length;
      if (received > MAX_BYTES) throw new Refusal(`The download is larger than the limit of ${MAX_BYTES / 1e6} MB.`);
      chunks.push(chunk);
      onProgress?.(received, received <= total ? total : undefined);
    }
    // Another origin's Content-Encoding is hidden from a page. There the browser itself checks the length.
    if (received < total && response.type !== 'cors') throw failure;
    return new Blob(chunks);
  } catch (error) {
    signal?.throwIfAborted();
    const refusal =
      error instanceof Refusal ? error : ending.signal.aborted ? new Refusal(describeStall(stallMs)) : failure;
    throw named(address, refusal);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
    cancel();
  }
}

export function describeStatus(status: number): string {
  const meaning = status === 404 || status === 410 ? 'has no such file' : 'did not send the file';
  return `The server ${meaning} (HTTP ${status}).`;
}

export function describeStall(stallMs: number): string {
  return `The server sent nothing for ${stallMs / 1000} seconds. Try again.`;
}
