import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { Recipe } from './recipes.js';

/** Pyodide takes itself to be in a web worker wherever it runs, so that it behaves the same and uses nothing of Node's. */
const AS_IN_A_WORKER = {
  process: 'undefined',
  'globalThis.process': 'undefined',
  'globalThis.importScripts': 'undefined',
  'globalThis.WorkerGlobalScope': 'Object',
  'globalThis.self': 'globalThis',
  location: '"runtime:/"',
};

const CACHE = 'node_modules/.cache/rising-tides';
const MAKE_SNAPSHOT = `
  const { loadPyodide } = await import('pyodide');
  const python = await loadPyodide({ _makeSnapshot: true, jsglobals: {}, env: { PYTHONHASHSEED: '0' } });
  python.runPython('import ast, collections, copy, dataclasses, heapq, json, math, queue, shutil, signal, textwrap, typing, _ast_unparse');
  (await import('node:fs')).writeFileSync(process.argv[1], python.makeMemorySnapshot());
`;

/** The memory of a Python that has started and imported the usual modules. It starts several times faster from this. */
async function snapshot(): Promise<Uint8Array> {
  const release = await readFile('node_modules/pyodide/package.json');
  const path = `${CACHE}/python-${createHash('sha256').update(release).update(MAKE_SNAPSHOT).digest('hex')}`;
  if (!existsSync(path)) {
    const draft = `${path}.${crypto.randomUUID()}`;
    await mkdir(CACHE, { recursive: true });
    await promisify(execFile)(process.execPath, ['--input-type=module', '-e', MAKE_SNAPSHOT, draft]);
    await rename(draft, path);
  }
  return readFile(path);
}

export const python: Recipe = {
  guests: { python: 'src/runners/python/guest.ts' },
  files: {
    'pyodide.asm.wasm': 'node_modules/pyodide/pyodide.asm.wasm',
    'python_stdlib.zip': 'node_modules/pyodide/python_stdlib.zip',
    snapshot,
  },
  plugins: {
    name: 'python-as-in-a-worker',
    config: () => ({ define: AS_IN_A_WORKER, build: { rolldownOptions: { external: ['ws'] } } }),
  },
};
