import { Refusal } from '../../core/refusal.js';
import { MAX_BYTES } from '../limits.js';
import { damaged } from '../refusals.js';
import { viewOf } from './bytes.js';
import { chunksIn } from './chunks.js';
import type { FolderFile } from './course-folder.js';
import type { Input } from './input.js';

/** Deflate expands about 1,000 times at most, and a browser expands all that it is given at once. */
const PACKED_CHUNK = 1 << 14;

/** The file in a `.gz`. Its size is what the last four bytes claim, which in a cut-off download is anything. */
export function fileInGzip({ name, bytes }: Pick<Input, 'name' | 'bytes'>): FolderFile {
  function chunks(): AsyncGenerator<Uint8Array> {
    let at = 0;
    const slices = new ReadableStream<BufferSource>({
      pull: (stream) => (at < bytes.length ? stream.enqueue(bytes.slice(at, (at += PACKED_CHUNK))) : stream.close()),
    });
    return chunksIn(slices.pipeThrough(new DecompressionStream('gzip')));
  }

  async function visit(take?: (chunk: Uint8Array, at: number) => void): Promise<number> {
    let length = 0;
    try {
      for await (const chunk of chunks()) {
        take?.(chunk, length);
        if ((length += chunk.length) > MAX_BYTES) break;
      }
    } catch {
      throw damaged('gzip', 'its data is cut off or does not match its checksum');
    }
    if (length <= MAX_BYTES) return length;
    throw new Refusal(`The file in this gzip is too large. The limit is ${MAX_BYTES / 1e6} MB.`);
  }

  return {
    path: name
      .replace(/^.*[/\\]/, '')
      .replace(/\.(gz|gzip)$/i, '')
      .replace(/\.tgz$/i, '.tar'),
    size: bytes.length < 4 ? 0 : viewOf(bytes).getUint32(bytes.length - 4, true),
    chunks,
    // Measured first, so that one past the limit is refused with nothing kept.
    async bytes() {
      const whole = new Uint8Array(await visit());
      await visit((chunk, at) => whole.set(chunk, at));
      return whole;
    },
  };
}
