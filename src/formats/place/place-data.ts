import { Refusal } from '../../core/refusal.js';
import type { Coastline } from '../../geo/coastline.js';
import type { TownTable } from '../../geo/towns.js';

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

let coastline: Promise<Coastline> | undefined;

/** `site` is the address of the app's own page. It is fetched once, and again after a failure. */
export function fetchCoastline(site: string): Promise<Coastline> {
  return (coastline ??= fetchPlaceFile(site, PLACE_FILES.coastline)
    .then(async (response) => new Int32Array(await response.arrayBuffer()))
    .catch(() => {
      coastline = undefined;
      throw new Refusal('The coastline, which tells sea from low land, could not be loaded from this site.');
    }));
}

export async function fetchTownTable(site: string, size: 'large' | 'small'): Promise<TownTable> {
  return (await fetchPlaceFile(site, PLACE_FILES[size])).json();
}

export async function fetchOtherNames(site: string): Promise<string> {
  return (await fetchPlaceFile(site, PLACE_FILES.otherNames)).text();
}
