import { joinBytes } from './bytes.js';
import type { FolderFile } from './course-folder.js';

const BLOB_CHUNK = 1 << 20;

export function fileOfBlob(path: string, blob: Blob): FolderFile {
  const slice = async (start: number, end: number) => new Uint8Array(await blob.slice(start, end).arrayBuffer());
  return {
    path,
    size: blob.size,
    bytes: () => slice(0, blob.size),
    slice,
    async *chunks() {
      for (let at = 0; at < blob.size; at += BLOB_CHUNK) yield await slice(at, at + BLOB_CHUNK);
    },
  };
}

export async function* chunksOf(file: FolderFile): AsyncGenerator<Uint8Array> {
  yield* file.chunks?.() ?? [await file.bytes()];
}

export async function headOf(file: FolderFile, length: number): Promise<Uint8Array> {
  if (file.slice) return file.slice(0, length);
  const parts: Uint8Array[] = [];
  let left = length;
  for await (const chunk of chunksOf(file)) {
    parts.push(chunk.subarray(0, left));
    if ((left -= chunk.length) <= 0) break;
  }
  return joinBytes(parts);
}

/** Safari's streams cannot be iterated. */
export async function* chunksIn<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let chunk; (chunk = (await reader.read()).value);) yield chunk;
  } finally {
    void reader.cancel().catch(() => {});
  }
}
