import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, inject, vi } from 'vitest';

const BUILD_MS = 180_000;

/** The first test file to ask builds the command, and the others wait for it. A run that never asks builds nothing. */
async function buildOnce() {
  const [claim, building, built] = ['claim', 'building', 'built'].map((name) => join(inject('scratch'), name));
  // This returns a path only to the one caller that made the folder.
  if (mkdirSync(claim, { recursive: true })) {
    await build({ logLevel: 'error', build: { ssr: true, outDir: building }, configFile: 'vite.config.ts' });
    renameSync(building, built);
  }
  await vi.waitUntil(() => existsSync(built), { timeout: BUILD_MS });
  return built;
}

/** Puts the command in a scratch folder that is laid out like the package, with a one-line page for the app. */
export function useCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'rising-tides-'));
  const children = [];

  beforeAll(async () => {
    cpSync(await buildOnce(), join(folder, 'node'), { recursive: true });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    mkdirSync(join(folder, 'app'));
    writeFileSync(join(folder, 'app/index.html'), '<title>The app</title>');
  }, BUILD_MS);
  afterEach(() => children.splice(0).forEach((child) => child.kill()));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function start(args, env = process.env) {
    const child = spawn(process.execPath, ['node/cli.js', ...args], { cwd: folder, env });
    children.push(child);
    const output = { stdout: '', stderr: '' };
    for (const name of Object.keys(output))
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    return { child, output, finished: once(child, 'close').then(([status]) => ({ status, ...output })) };
  }

  return { folder, start, run: (...args) => start(args).finished };
}
