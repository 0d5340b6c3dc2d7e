import { buildFloodIndex } from '../../../core/flood-index.js';
import { readTerrainFile } from '../../../formats/files/read-file.js';
import type { ReadOptions } from '../../../formats/terrain-file.js';
import { THUMBNAIL, thumbnailPixels } from '../../../map/flood/thumbnail.js';
import { serveFromWorker } from '../../../page/worker-host.js';
import { bytesOf } from '../../../workspace/worker/blobs.js';

export const painter = {
  async paint(name: string, blob: Blob, reading: ReadOptions): Promise<ImageData> {
    const scene = await readTerrainFile(name, await bytesOf(blob), reading);
    const pixels = thumbnailPixels({ scene, index: buildFloodIndex(scene) }, 0, scene.geography);
    return new ImageData(new Uint8ClampedArray(pixels.buffer), THUMBNAIL.width);
  },
};

serveFromWorker(painter);
