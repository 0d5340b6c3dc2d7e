import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import type { Language } from '../../src/core/assignments/assignment.js';
import type { RuntimeList } from '../../src/runners/host/runtime.js';
import { RECIPES, type Recipe } from './recipes.js';

/** Packing a compiler takes a while, so pieces are kept from one build to the next. */
export const RUNTIMES = resolve('node_modules/.cache/rising-tides/runtimes');
/** Common hosts refuse a file of over 25 MB. */
const PIECE_BYTES = 20_000_000;

/** Builds a runtime in `RUNTIMES`, where tests can use it too. */
export async function buildRuntime(language: Language): Promise<RuntimeList> {
  const recipe = RECIPES[language]!;
  const folder = join(RUNTIMES, language);
  await mkdir(folder, { recursive: true });
  const list: RuntimeList = { guests: {}, files: {}, bytes: {} };

  async function keep(bytes: Uint8Array, ending: 'mjs' | 'bin'): Promise<string> {
    const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.${ending}`;
    const path = join(folder, name);
    if (!existsSync(path)) await writeWhole(path, ending === 'bin' ? await promisify(gzip)(bytes) : bytes);
    list.bytes[name] = (await stat(path)).size;
    return name;
  }

  for (const [guest, entry] of Object.entries(recipe.guests))
    list.guests[guest] = await keep(Buffer.from(await bundle(entry, recipe)), 'mjs');
  for (const [file, from] of Object.entries(recipe.files)) {
    const bytes = await (typeof from === 'string' ? readFile(from) : from());
    list.files[file] = [];
    for (let at = 0; at < bytes.length; at += PIECE_BYTES)
      list.files[file].push(await keep(bytes.subarray(at, at + PIECE_BYTES), 'bin'));
  }
  await writeWhole(`${folder}.json`, JSON.stringify(list));
  return list;
}

/** Tests build side by side, and none may see half a file. */
async function writeWhole(path: string, content: Uint8Array | string): Promise<void> {
  const draft = `${path}.${crypto.randomUUID()}`;
  await writeFile(draft, content);
  await rename(draft, path);
}

async function bundle(entry: string, { plugins }: Recipe): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [plugins],
    build: {
      target: 'es2023',
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: entry,
        external: /^node:/,
        preserveEntrySignatures: 'strict',
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
