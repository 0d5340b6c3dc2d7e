/** `runtimes/<language>.json` in the built site. It lists what is in the folder `runtimes/<language>`. */
export interface RuntimeList {
  /** Each guest's module. */
  guests: Record<string, string>;
  /** Each file's pieces, in order. A piece is gzipped, and small enough for any host of static sites. */
  files: Record<string, string[]>;
  /** The size of each module and piece. Its name is a hash of what it holds. */
  bytes: Record<string, number>;
}
