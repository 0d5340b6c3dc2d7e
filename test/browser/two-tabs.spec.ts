import { sample } from '../formats/samples.js';
import { expect, test } from './app.js';
import { expectPeak, holdBack, listed, messages, peak, reload, storedKeys } from './files.js';

const TOWN = 'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 500\nNODATA_value -9999\n-9999 -2 5\n5 5 100\n';

test('edits made while another tab loads the terrain are in both', async ({ app }) => {
  await app.visit();
  await app.open('coast.tif', sample('plain.tif'));
  const reader = await holdBack(app, '**/assets/geotiff-*.js');
  const other = await app.newTab();
  await reader.asked;
  await app.setGround(1, 1001);
  await app.setGround(2, 1002);
  reader.release();
  await expectPeak(other, 1002);
  await reload(app);
  await app.expectGround(1, 1001);
  await app.expectGround(2, 1002);
});

test('edits made while another tab waits at a question are in both', async ({ app }) => {
  await app.visit();
  const other = await app.newTab();
  await expect(other.results).toBeVisible();
  for (const tab of [other, app]) await tab.choose('marks.dat', '0,1,0\n1,0,1\n0,1,1\n');
  await expect(other.button('Heights')).toBeVisible();
  await app.button('Heights').click();
  await expectPeak(app, 1);
  await app.setGround(1, 55);
  await other.button('Heights').click();
  await expectPeak(other, 55);
  await reload(app);
  await expectPeak(app, 55);
});

test('an edit in one tab keeps the choices made in another', async ({ app, page }) => {
  await app.visit();
  await app.open('town.asc', TOWN);
  const other = await app.newTab();
  await expectPeak(other, 100);
  await page.getByRole('radio', { name: 'Feet' }).click();
  await expectPeak(app, 30.48);
  await page.getByRole('checkbox', { name: 'Treat no data as sea' }).check();
  await other.setGround(2, 77);
  await reload(app);
  await expectPeak(app, 77);
  await expect(page.getByRole('radio', { name: 'Feet' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Treat no data as sea' })).toBeChecked();
});

test('a grey picture’s range follows another tab', async ({ app, page }) => {
  await app.visit();
  await app.open('grey.png', sample('grey16.png'));
  await page.getByRole('checkbox', { name: 'Scale the greys' }).click();
  await expect(app.field('Height of white')).toHaveValue('100');
  const other = await app.newTab();
  await other.enter('Height of white', 250);
  await other.button('Apply').click();
  await expect(app.field('Height of white')).toHaveValue('250');
});

test('an edit and a water height that come while a raster is read again are kept', async ({ app, page }) => {
  await app.visit();
  await app.open('coast.tif', sample('plain.tif'));
  const reader = await holdBack(app, '**/assets/geotiff-*.js');
  await page.getByRole('radio', { name: 'Feet' }).click();
  await reader.asked;
  await app.setGround(1, 1001);
  await app.enter('Water height', 7);
  reader.release();
  await expect(app.results).toContainText('Lowest Point -91.44 meters, Highest Point 1001 meters');
  await expect(app.field('Water height')).toHaveValue('7');
});

test('a tab says at once that its terrain was removed in another, and an edit keeps it', async ({ app }) => {
  await app.visit();
  await app.open('town.terrain', peak(11));
  const other = await app.newTab();
  await expectPeak(other, 11);
  await other.terrainName.click();
  await other.button('Remove town.terrain').click();
  await expect(messages(app)).toContainText('town.terrain was removed');
  await app.setGround(1, 44);
  await expect(listed(other, 'town')).toBeEnabled();
  await reload(app);
  await expectPeak(app, 44);
});

test('an edit after the site’s data was cleared stores the file and its edits again', async ({ app, baseURL }) => {
  await app.visit();
  await app.open('town.terrain', peak(11));
  await app.setGround(1, 44);
  await storedKeys(app);
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(baseURL).origin, storageTypes: 'all' });
  await app.setGround(2, 55);
  await expect.poll(() => storedKeys(app, 'file:')).toHaveLength(1);
  await reload(app);
  await app.expectGround(1, 44);
  await app.expectGround(2, 55);
});
