import { Download, Map as MapIcon } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { ReadOptions } from '../../../formats/terrain-file.js';
import { THUMBNAIL } from '../../../map/flood/thumbnail.js';
import { WorkerClient } from '../../../page/worker-client.js';
import { downloadKey, fileKey, loadBlob } from '../../../storage/blobs.js';
import type { TerrainDocument } from '../../../workspace/document.js';
import type { painter } from './worker.js';

/** A larger file would take seconds and gigabytes, for a picture that was not asked for. */
const LARGEST_FILE = 40_000_000;

const imageById = new Map<string, ImageData>();
let queue: Promise<unknown> = Promise.resolve();

async function paint(id: string, key: string, name: string, reading: ReadOptions, signal: AbortSignal): Promise<void> {
  const blob = signal.aborted || imageById.has(id) ? undefined : await loadBlob(key);
  if (!blob || blob.size > LARGEST_FILE) return;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const client = new WorkerClient<typeof painter>(worker, signal);
  imageById.set(id, await client.run((it) => it.paint(name, blob, reading)).finally(() => client.stop()));
}

/** A stored file at 0 m. They are painted one at a time, and only while the picker is open. */
export function Thumbnail({ document, isHere }: { document: TerrainDocument; isHere: boolean }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { origin, address, name, reading, addedAt } = document;
  const key = address ? downloadKey(address) : origin.kind === 'file' && fileKey(origin.key);
  useEffect(() => {
    if (!key || !isHere) return;
    // A download may be replaced, and a file may be read in another way.
    const id = JSON.stringify([key, reading, address && addedAt]);
    const leaving = new AbortController();
    function draw(): void {
      const image = imageById.get(id);
      if (image) canvas.current?.getContext('2d')!.putImageData(image, 0, 0);
    }
    draw();
    // A file that cannot be read says why when it is opened.
    queue = queue.then(() => paint(id, key, name, reading, leaving.signal)).then(draw, () => {});
    return () => leaving.abort();
  }, [key, isHere, name, reading, address, addedAt]);
  return (
    <span className="thumbnail" aria-hidden>
      {isHere ? <MapIcon /> : <Download />}
      <canvas ref={canvas} {...THUMBNAIL} />
    </span>
  );
}
