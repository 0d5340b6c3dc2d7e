import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** `npm link` makes the command runnable only once, and each build writes the file anew. */
export function runnablePlugin(): Plugin {
  return { name: 'runnable', writeBundle: ({ dir }) => chmod(join(dir!, 'cli.js'), 0o755) };
}
