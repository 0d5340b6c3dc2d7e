import { Download, Map as MapIcon } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { THUMBNAIL } from '../../../map/flood/thumbnail.js';
import { WorkerClient } from '../../../page/worker-client.js';
import { downloadKey, fileKey, loadBlob } from '../../../storage/blobs.js';
import type { TerrainDocument } from '../../../workspace/document.js';
import type { painter } from './painter.js';

/** A larger file would take seconds and gigabytes, for a picture that was not asked for. */
const LARGEST_FILE = 40_000_000;

const pixelsById = new Map<string, Uint32Array<ArrayBuffer>>();
let queue: Promise<unknown> = Promise.resolve();

async function paint(
  id: string,
  key: string,
  { name, reading }: Pick<TerrainDocument, 'name' | 'reading'>,
  signal: AbortSignal,
): Promise<void> {
  const blob = signal.aborted || pixelsById.has(id) ? undefined : await loadBlob(key);
  if (!blob || blob.size > LARGEST_FILE) return;
  const client = new WorkerClient<typeof painter>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    signal,
  );
  pixelsById.set(id, await client.run((it) => it.paint(name, blob, reading)).finally(() => client.stop()));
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
      const pixels = pixelsById.get(id);
      const image = pixels && new ImageData(new Uint8ClampedArray(pixels.buffer), THUMBNAIL.width);
      if (image) canvas.current?.getContext('2d')!.putImageData(image, 0, 0);
    }
    draw();
    // A file that cannot be read says why when it is opened.
    queue = queue.then(() => paint(id, key, { name, reading }, leaving.signal)).then(draw, () => {});
    return () => leaving.abort();
  }, [key, isHere, name, reading, address, addedAt]);
  return (
    <span className="thumbnail" aria-hidden>
      {isHere ? <MapIcon /> : <Download />}
      <canvas ref={canvas} {...THUMBNAIL} />
    </span>
  );
}
