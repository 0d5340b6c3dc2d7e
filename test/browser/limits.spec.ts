import { truncateSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { sample } from '../formats/samples.js';
import { expect, test } from './app.js';
import { expectPeak, peak, storedKeys } from './files.js';

const TOO_MANY_CELLS = '3,600,000,000 cells is too large. The limit is 25 million cells.';

function changed(bytes, change) {
  const copy = Buffer.from(bytes);
  change(copy);
  return copy;
}

/** A zip of one file of 1 MB, whose directory gives another size. */
function zipClaiming(size) {
  const zip = zipSync({ 'big.terrain': new Uint8Array(1e6) });
  return changed(zip, (bytes) => bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24));
}

const CLAIMS = [
  ['big.terrain', 'local\n60000\n60000\n0\n1 2 3', TOO_MANY_CELLS],
  ['big.asc', 'ncols 60000\nnrows 60000\n1 2 3', TOO_MANY_CELLS],
  [
    'big.png',
    changed(sample('grey16.png'), (png) => [16, 20].map((at) => png.writeUInt32BE(60_000, at))),
    TOO_MANY_CELLS,
  ],
  [
    'big.tif',
    changed(sample('plain.tif'), (tiff) => [18, 30].map((at) => tiff.writeUInt16LE(60_000, at))),
    TOO_MANY_CELLS,
  ],
  ['big.zip', zipClaiming(4e9), '4,000 MB is too large. The limit is 512 MB.'],
  ['lying.zip', zipClaiming(100), 'does not match its size'],
];

test('input past the limits is refused, and what is open stays', async ({ app, page }) => {
  await app.visit();
  await app.open('small.terrain', peak(11));
  for (const [name, content, reason] of CLAIMS) {
    await app.choose(name, content);
    await expect(app.alert).toContainText(name);
    await expect(app.alert).toContainText(reason);
  }

  // A sparse file, which takes no room on disk.
  const path = test.info().outputPath('huge.terrain');
  writeFileSync(path, '');
  truncateSync(path, 600e6);
  await page.getByLabel('Open file').setInputFiles(path);
  await expect(app.alert).toHaveText('huge.terrain: A file of 600 MB is too large. The limit is 512 MB.');

  // Its header alone is read: the rest is no text, and would be refused for that.
  writeFileSync(path, 'local 60000 60000 0'.padEnd(1e5));
  truncateSync(path, 400e6);
  await page.getByLabel('Open file').setInputFiles(path);
  await expect(app.alert).toContainText(TOO_MANY_CELLS);

  await expectPeak(app, 11);
  expect(await storedKeys(app, 'file:')).toHaveLength(1);
});

test('a terrain that is no longer open is let go', async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  async function bytesAfterOpening(...names) {
    for (const name of names) await app.open(`${name}.terrain`, `local\n1000\n1000\n0\n${'1 '.repeat(1e6)}`);
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).backingStorageSize;
  }
  await app.visit();
  const before = await bytesAfterOpening('a', 'b', 'c');
  // Each holds 12 MB.
  expect((await bytesAfterOpening('d', 'e', 'f', 'g', 'h')) - before).toBeLessThan(20e6);
});
