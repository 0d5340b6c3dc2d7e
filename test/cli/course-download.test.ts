import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openTerrain } from '../../src/cli/open-terrain.js';
import { host } from './loopback.js';

// Any loopback address under /class/ stands in for the course's.
vi.mock('../../src/formats/files/download.js', async (original) => ({
  ...(await original()),
  isCourseAddress: (address) => /^http:\/\/127\.0\.0\.1:\d+\/class\//.test(address),
}));

it('downloads the course’s file unasked, but follows it elsewhere only when told to', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { origin, requests } = await host((response, path) =>
    path === '/class/moved' ? response.writeHead(302, { location: '/elsewhere' }).end() : response.end('1 1 0 9'),
  );
  const folder = mkdtempSync(join(tmpdir(), 'rising-tides-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['bay', 'moved']) writeFileSync(join(folder, name), `${origin}/class/${name}`);

  expect((await openTerrain(join(folder, 'bay'), {})).heights[0]).toBe(9);
  await expect(openTerrain(join(folder, 'moved'), {})).rejects.toThrow(/redirects to .*elsewhere.*--download/);
  expect(requests).toEqual(['/class/bay', '/class/moved']);
  expect((await openTerrain(join(folder, 'moved'), { download: true })).heights[0]).toBe(9);
});
