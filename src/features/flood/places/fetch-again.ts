import { Refusal } from '../../../core/refusal.js';
import { readPlace } from '../../../formats/place/stored-place.js';
import type { PlaceWindow } from '../../../geo/place-window.js';
import { tileHost } from '../../../page/site.js';
import { load } from '../../../sources/load.js';
import { freshHeights } from '../../../sources/place-heights.js';
import { placeKey, replaceBlob } from '../../../storage/blobs.js';
import { inputsOf } from '../../../workspace/state.js';
import { bytesOf } from '../../../workspace/worker/blobs.js';
import type { Workspace } from '../../../workspace/workspace.js';

/** For a place with missing tiles. The stored heights give way only to fuller ones, and the edits stay. */
export async function fetchAgain(workspace: Workspace, window: PlaceWindow): Promise<void> {
  const { document, terrain } = workspace.state;
  await load(document.name, async (job, worker) => {
    const blob = await freshHeights(job, worker, window);
    if (readPlace(window, await bytesOf(blob)).missingTiles! >= terrain.facts.missingTiles!)
      throw new Refusal(`${tileHost()} still lacks some of this map’s tiles, so the map stays as it is.`);
    job.signal.throwIfAborted();
    await replaceBlob(placeKey(window), blob);
    return { document: workspace.state.document, inputs: inputsOf(workspace.state) };
  });
}
