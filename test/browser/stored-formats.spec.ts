import { readFileSync } from 'node:fs';
import { expect } from './app.js';
import { expectPeak, listed, picker, reload } from './files.js';
import { test } from './hosts.js';

// These samples are what version 1 wrote, and never change. A Blob is given as its text.
const RECORDS = JSON.parse(readFileSync('test/samples/records-v1.json', 'utf8'));
const VOIDS = {
  'file:voids': { version: 1, blob: '-9999,3\n4,5' },
  'document:file:voids': {
    ...{ version: 1, id: 'file:voids', name: 'voids.csv', origin: { kind: 'file', key: 'voids', name: 'voids.csv' } },
    ...{ reading: {}, noDataIsSea: false, edits: [{ kind: 'height', cells: [3], height: 50 }], undone: [], addedAt: 1 },
  },
};
const MISREAD = JSON.parse(readFileSync('test/samples/misread-v2.json', 'utf8'));
const LAST_PLACE = readFileSync('test/samples/last-place-v1.json', 'utf8');

async function plant([records, lastPlace]) {
  localStorage.setItem('rising-tides:last-place', lastPlace);
  const opening = indexedDB.open('rising-tides', 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore('records');
    for (const [key, record] of Object.entries(records)) {
      store.put(record.blob ? { ...record, blob: new Blob([record.blob]) } : record, key);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

test.beforeEach(async ({ app, hosts, page }) => {
  const address = await hosts.staticApp();
  await page.goto(`${address}terrains/CREDITS.txt`);
  await page.evaluate(plant, [{ ...RECORDS, ...VOIDS, ...MISREAD }, LAST_PLACE]);
  await app.visit(address);
});

test('a version 1 place opens its document, with the inputs, the edits and the undo stack', async ({ app, page }) => {
  await expect(app.terrainName).toContainText('town.csv');
  await expectPeak(app, 30.48);
  await expect(app.results).toContainText('Height at (3, 1): 3.524 meters below');
  await expect(app.results).toContainText('Total Land: 7 cells');
  await expect(app.results).toContainText('Will lose 5 cells');
  await expect(page.getByRole('checkbox', { name: 'Treat no data as sea' })).toBeChecked();
  await expect((await app.layers()).getByLabel('Colour each island')).toBeChecked();
  const about = page.getByRole('region', { name: 'About this terrain' });
  await expect(about).toContainText('1 source');

  await app.button(/^Redo/).click();
  await expectPeak(app, 40);
  await app.button(/^Redo/).click();
  await expect(about).toContainText('The sea enters at every edge');
  for (let press = 0; press < 3; press++) await app.button(/^Undo/).click();
  await expect(about).toContainText('1 source');
  await expect(app.results).toContainText('Total Land: 9 cells');
});

test('a version 1 file is read rightly, and keeps its edits', async ({ app }) => {
  await app.terrainName.click();
  await listed(app, 'voids').click();
  await expect(app.results).toContainText('Lowest Point 3 meters, Highest Point 50 meters');
  await reload(app);
  await expect(app.results).toContainText('Lowest Point 3 meters, Highest Point 50 meters');
});

test('a version 2 file that was read sideways keeps its edits in an earlier version', async ({ app, page }) => {
  await app.terrainName.click();
  await listed(app, 'erddap').click();
  await expect(app.results).toContainText('Height at (0, 0): 3 meters');
  await expectPeak(app, 4);
  await app.button('Open the earlier version').click();
  await expectPeak(app, 50);
  await reload(app);
  await expect(app.terrainName).toContainText('erddap.csv (earlier version)');
  await expect(app.results).toContainText('Height at (0, 0): 2 meters');
  await expectPeak(app, 50);
  await expect(page.getByRole('note')).toContainText('as an older Rising Tides read it');
});

test('a version 2 file is asked about, where its reader now has a question', async ({ app }) => {
  await app.terrainName.click();
  await listed(app, 'survey').click();
  await app.button(/^Use column 4/).click();
  await expect(app.results).toContainText('Lowest Point 2.5 meters, Highest Point 50 meters');
  await reload(app);
  await expect(app.results).toContainText('Lowest Point 2.5 meters, Highest Point 50 meters');
});

test('a version 1 link file opens from its download, and is listed under its folder', async ({ app }) => {
  await app.terrainName.click();
  await expect(picker(app).getByRole('region', { name: 'Tides.zip' })).toContainText(/Bay.terrain\s*Downloaded/);
  await listed(app, 'Bay').click();
  await expectPeak(app, 77);
});

test('a version 1 drawing is offered in Learn', async ({ app, page }) => {
  await page.getByRole('link', { name: 'Learn' }).click();
  await app.button(/^Grid:/).click();
  await app.button(/^Your last drawing 2\s×\s3/).click();
  await expect(app.button('Grid: A drawn grid')).toBeVisible();
});
