const CHUNK_LENGTH = 1 << 16;

/** The text of `count` pieces, a chunk at a time: the whole may be longer than a string can be. */
export function* inChunks(count: number, pieceAt: (index: number) => string): Generator<string> {
  for (let index = 0; index < count;) {
    let chunk = '';
    while (index < count && chunk.length < CHUNK_LENGTH) chunk += pieceAt(index++);
    yield chunk;
  }
}
