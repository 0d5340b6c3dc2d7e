import { Refusal } from '../core/refusal.js';
import type { PlaceOrigin } from '../formats/link/share-link.js';
import type { PlaceWindow } from '../geo/place-window.js';
import { regionAround } from '../geo/window-cells.js';
import type { Job } from '../page/job.js';
import { RefusalWithOffer } from '../page/notices.js';
import { siteAddress, tileAddress } from '../page/site.js';
import { loadBlob, placeKey } from '../storage/blobs.js';
import { documentFor } from '../workspace/documents.js';
import type { TerrainWorker } from '../workspace/worker/client.js';
import type { Material } from '../workspace/worker/reader.js';
import { nameOf } from './names.js';
import type { ReadRequest } from './read.js';

export function freshHeights(job: Job, worker: TerrainWorker, window: PlaceWindow): Promise<Blob> {
  const addresses = { template: tileAddress(), site: siteAddress() };
  return worker.run((reader) => reader.cutPlace(window, addresses, job.progress('Fetching the heights')));
}

/** The stored heights of a place, or else fresh ones. */
export async function heightsOfPlace(request: ReadRequest, place: PlaceOrigin): Promise<Material> {
  const { job, worker, retry, openInstead } = request;
  const { window, town } = place;
  const stored = await loadBlob(placeKey(window)).catch(() => undefined);
  try {
    return { kind: 'place', window, blob: stored ?? (await freshHeights(job, worker, window)) };
  } catch (error) {
    if (!(error instanceof Refusal) || window.zoom === 'earth') throw error;
    const region = { ...place, window: regionAround(window) };
    throw new RefusalWithOffer({
      text: `The heights for ${town} could not be fetched. ${error.message} You can open a far coarser map of its region instead.`,
      action: { label: 'Try again', run: retry },
      secondAction: { label: 'Open the region', run: () => openInstead(documentFor(region, nameOf(region))) },
    });
  }
}
