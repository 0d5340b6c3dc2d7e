import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { afterAll } from 'vitest';

const RUTGERS =
  'public RisingTides(Terrain terrain) {} public boolean[][] floodedRegionsIn(double height) { return null; }';
export const NIFTY =
  'public static boolean[][] floodedRegionsIn(double[][] terrain, GridLocation[] sources, double height) { return null; }';

/** A starter that says whose it is. */
export const java = (who, members = '') =>
  `public class RisingTides { /* ${who} */\n${members === NIFTY ? '' : RUTGERS} ${members} }`;

const bytesOf = (files) => Object.entries<string>(files).map(([path, data]) => [path, Buffer.from(data)] as const);
export const zip = (files) => zipSync(Object.fromEntries(bytesOf(files)));
export const tarGz = (files) => gzipSync(createTar(bytesOf(files).map(([name, data]) => ({ name, data }))));

/** Gives a function that writes files into a new folder. */
export function useFolders() {
  const scratch = mkdtempSync(join(tmpdir(), 'classes-'));
  afterAll(() => rmSync(scratch, { recursive: true }));
  return (files) => {
    const folder = mkdtempSync(join(scratch, 'class-'));
    for (const [path, data] of bytesOf(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), data);
    }
    return folder;
  };
}
