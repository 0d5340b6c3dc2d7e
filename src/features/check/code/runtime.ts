import { create } from 'zustand';
import type { Language } from '../../../core/assignments/assignment.js';
import { Refusal } from '../../../core/refusal.js';
import { siteAddress } from '../../../page/site.js';
import type { RuntimeList } from '../../../runners/host/runtime.js';

/** A language's guests, and the gzipped pieces of each of its files. */
export interface Runtime {
  guests: Record<string, Blob>;
  files: Record<string, Blob[]>;
}

export type RuntimeState =
  | { stage: 'looking' }
  | { stage: 'fetching'; bytes: number; fetched: number; cancel: () => void }
  | { stage: 'stopped'; bytes?: number; fault?: string }
  | { stage: 'ready'; runtime: Runtime };

export const useRuntimes = create<Partial<Record<Language, RuntimeState>>>(() => ({}));

const addressOf = (path: string): string => new URL(`runtimes/${path}`, siteAddress()).href;
const mapValues = <From, To>(from: Record<string, From>, map: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value)]));

async function get(address: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(address, { signal });
  if (!response.ok)
    throw new Refusal(
      `This site does not have it (status ${response.status}). If the site has been updated, reload the page.`,
    );
  return response;
}

/** Gets a runtime from this site, or from the cache in which it is then kept. Pieces that came before a Cancel stay. */
export async function loadRuntime(language: Language): Promise<void> {
  if (!['stopped', undefined].includes(useRuntimes.getState()[language]?.stage)) return;
  const show = (state: RuntimeState): void => useRuntimes.setState({ [language]: state });
  const fetching = new AbortController();
  let bytes: number | undefined;
  show({ stage: 'looking' });
  try {
    const list: RuntimeList = await (await get(addressOf(`${language}.json`), fetching.signal)).json();
    const pieces = Object.keys(list.bytes);
    const addresses = pieces.map((piece) => addressOf(`${language}/${piece}`));
    // A page on plain HTTP has no caches. Copies of the site at other paths of one host each have their own.
    const cache = await globalThis.caches?.open(addressOf(language)).catch(() => undefined);
    const blobs = await Promise.all(addresses.map(async (address) => (await cache?.match(address))?.blob()));
    const missing = [...pieces.keys()].filter((at) => !blobs[at]);
    bytes = missing.reduce((sum, at) => sum + list.bytes[pieces[at]], 0);
    let fetched = 0;
    const count = (more: number): void =>
      show({ stage: 'fetching', bytes: bytes!, fetched: (fetched += more), cancel: () => fetching.abort() });
    for (const at of missing) {
      count(0);
      const counter = new TransformStream<Uint8Array>({
        transform: (chunk, next) => (count(chunk.length), next.enqueue(chunk)),
      });
      const blob = await new Response((await get(addresses[at], fetching.signal)).body!.pipeThrough(counter)).blob();
      // A sign-in page of a public network can come in place of any file.
      if (blob.size !== list.bytes[pieces[at]]) throw new Refusal('What came is not the file that was asked for.');
      await cache?.put(addresses[at], new Response(blob)).catch(() => {});
      blobs[at] = blob;
    }
    for (const old of (await cache?.keys()) ?? []) if (!addresses.includes(old.url)) void cache!.delete(old);
    const blobOf = (piece: string): Blob => blobs[pieces.indexOf(piece)]!;
    const files = mapValues(list.files, (each) => each.map(blobOf));
    show({ stage: 'ready', runtime: { guests: mapValues(list.guests, blobOf), files } });
  } catch (error) {
    const fault = error instanceof Refusal ? error.message : 'Check your connection. It is needed only this once.';
    show({ stage: 'stopped', bytes, fault: fetching.signal.aborted ? undefined : fault });
  }
}
