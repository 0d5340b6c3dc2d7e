import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createTar, parseTar } from 'nanotar';
import {
  Clang,
  COMPILE,
  OBJECTS,
  PRECOMPILED,
  USE_PRECOMPILED,
  type Files,
  type Made,
} from '../../src/runners/cpp/clang.js';
import type { Recipe } from './recipes.js';

const CLANG = dirname(fileURLToPath(import.meta.resolve('@yowasp/clang')));
const LLVM = join(CLANG, 'llvm.core.wasm');
const OURS = 'src/runners/cpp';
const CACHE = 'node_modules/.cache/rising-tides';

/** Over half of what comes with Clang is for other processors and languages. */
const NEEDED = [
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(__)?std[^/]*$|(float|limits|inttypes|iso646|__float\w+)\.h$)/,
  /\/lib(c|c\+\+|c\+\+abi|clang_rt\.builtins|wasi-emulated-process-clocks)\.a$/,
];

const PRECOMPILE = ['-O1', '-emit-pch', '-fpch-instantiate-templates', '-fno-pch-timestamp', '/native/probes.h'];

export const cpp: Recipe = {
  guests: Object.fromEntries(['compiler', 'program', 'editor'].map((name) => [name, `${OURS}/guests/${name}.ts`])),
  files: { 'llvm.wasm': LLVM, 'files.tar': cachedFiles },
};

/** Precompiling takes ten seconds or more, so it is done again only when what it reads has changed. */
async function cachedFiles(): Promise<Uint8Array> {
  const ours = ['library', 'native']
    .flatMap((folder) => readdirSync(join(OURS, folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(join(OURS, path)).isFile())
    .map((path) => [path, readFileSync(join(OURS, path), 'utf8')]);
  const recipe = [readFileSync(join(CLANG, '../package.json'), 'utf8'), COMPILE, PRECOMPILE];
  const hash = createHash('sha256').update(JSON.stringify([ours, recipe, String(NEEDED)]));
  const path = join(CACHE, `cpp-${hash.digest('hex').slice(0, 16)}.tar`);
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, await packFiles(Object.fromEntries(ours)));
    renameSync(draft, path);
  }
  return readFileSync(path);
}

/** All that Clang reads: the standard library, the stand-ins for Stanford's, and what can be compiled beforehand. */
async function packFiles(files: Files): Promise<Uint8Array> {
  for (const { name, data } of parseTar(new Uint8Array(readFileSync(join(CLANG, 'llvm-resources.tar')))))
    if (data && NEEDED.some((pattern) => pattern.test(name))) files[`usr/${name}`] = data;
  const clang = new Clang(await WebAssembly.compile(readFileSync(LLVM)), files);
  files[PRECOMPILED] = bytesOf(await clang.compile(PRECOMPILE));
  for (const name of OBJECTS)
    files[`${name}.o`] = bytesOf(await clang.compile(['-O2', '-emit-obj', ...USE_PRECOMPILED, `/${name}.cpp`]));
  // With no time in it, the same files make the same bytes, which a browser then need not fetch again.
  return createTar(Object.entries(files).map(([name, data]) => ({ name, data, attrs: { mtime: 0 } })));
}

function bytesOf(made: Made): Uint8Array {
  if ('complaint' in made) throw new Error(made.complaint);
  return made.bytes;
}
