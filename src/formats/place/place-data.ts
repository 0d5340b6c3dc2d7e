import { Refusal } from '../../core/refusal.js';
import type { Coastline } from '../../geo/coastline.js';

/**
 * The gzipped files of `public/places`. They are not named `.gz`, which some servers unpack on the way. A browser keeps
 * each for good, so a change of content needs a new number.
 */
export const PLACE_FILES = {
  earth: 'earth-1.bin',
  coastline: 'coastline-1.bin',
  large: 'large-towns-1.bin',
  small: 'small-towns-1.bin',
  /** In the order of the two tables' towns, so it changes when they do. */
  otherNames: 'other-names-1.bin',
};

/**
 * One of those files, unzipped. It is kept for use offline here, and not by the service worker, which a first visit
 * does not have yet. A plain-HTTP page has no cache, and a private window may refuse one.
 */
export async function fetchPlaceFile(site: string, file: string): Promise<Response> {
  const address = new URL(`places/${file}`, site);
  const cache = await globalThis.caches?.open('places').catch(() => undefined);
  const kept = await cache?.match(address).catch(() => undefined);
  const response = kept ?? (await fetch(address));
  const unzipped = await new Response(
    response.clone().body!.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
  // Only now is it known to be whole, and no sign-in page.
  if (!kept) await cache?.put(address, response).catch(() => {});
  return new Response(unzipped);
}

/** Fetches once, and again after a failure. `site` is the address of the app's own page. */
export function fetchedOnce<Value>(fetchFrom: (site: string) => Promise<Value>): typeof fetchFrom {
  let kept: Promise<Value> | undefined;
  return (site) =>
    (kept ??= fetchFrom(site).catch((error) => {
      kept = undefined;
      throw error;
    }));
}

export const fetchCoastline = fetchedOnce(async (site): Promise<Coastline> => {
  try {
    return new Int32Array(await (await fetchPlaceFile(site, PLACE_FILES.coastline)).arrayBuffer());
  } catch {
    throw new Refusal('The coastline, which tells sea from low land, could not be loaded from this site.');
  }
});
