import { zipSync } from 'fflate';
import { App, expect } from './app.js';
import { COURSE, expectPeak, listed, peak, picker, reload } from './files.js';
import { test } from './hosts.js';

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));

test.beforeEach(async ({ app, hosts }) => app.visit(await hosts.staticApp()));

test('two names for the same content are two terrains', async ({ app }) => {
  await app.open('first.terrain', peak(11));
  await app.setGround(1, 44);
  await app.open('second.terrain', peak(11));
  await expectPeak(app, 11);
  await app.terrainName.click();
  await listed(app, 'first').click();
  await expectPeak(app, 44);
});

test('files of one name all stay, and can be told apart', async ({ app, page }) => {
  for (const height of [11, 22, 33, 44]) {
    await page.clock.setFixedTime(new Date(2027, 0, 5, 9, 30, height));
    await app.choose('town.terrain', peak(height));
    await expectPeak(app, height);
    if (height === 11) await app.setGround(1, 55);
  }
  await app.terrainName.click();
  await expect(listed(app, 'town')).toHaveText([/9:30:44/, /9:30:33/, /edited.*9:30:11/]);
  await picker(app).getByText('Opened earlier under the same name: 1 file').click();
  await listed(app, 'town').filter({ hasText: '9:30:22' }).click();
  await expectPeak(app, 22);
});

test('files of one name in one folder are told apart by their paths', async ({ app }) => {
  await app.choose('Tides.zip', zipOf({ 'a/town.terrain': peak(11), 'b/town.terrain': peak(22) }));
  await listed(app, 'town').filter({ hasText: 'b/town.terrain' }).click();
  await expectPeak(app, 22);
});

test('a double click on Undo opens no terrain', async ({ app }) => {
  await app.open('first.terrain', peak(11));
  await app.open('second.terrain', peak(22));
  await app.terrainName.click();
  await app.button('Remove first.terrain').click();
  await app.button('Undo the removal of first.terrain').dblclick({ position: { x: 6, y: 12 } });
  await app.button('Remove first.terrain').click();
  await reload(app);
  await app.terrainName.click();
  await picker(app).getByText('Removed lately').click();
  await app.button('Undo the removal of first.terrain').dblclick({ position: { x: 6, y: 12 } });
  await expect(listed(app, 'first')).toBeEnabled();
  await expectPeak(app, 22);
});

test('a download that is dropped by hand completes its entry', async ({ app }) => {
  await app.choose('Tides.zip', zipOf({ 'terrains/Bay.terrain': `${COURSE}Bay.terrain`, 'a.terrain': peak(11) }));
  await expect(listed(app, 'Bay')).toContainText('Needs a download');
  await app.drop('Bay (1).terrain', peak(22));
  await app.button('Yes, it is the download').click();
  await expectPeak(app, 22);
  await app.terrainName.click();
  await expect(listed(app, 'Bay')).toHaveText([/Downloaded/]);
});

test('a double click removes one entry, and that can be undone after a reload', async ({ app }) => {
  await app.open('first.terrain', peak(11));
  await app.setGround(1, 44);
  await app.open('second.terrain', peak(22));
  await app.terrainName.click();
  await app.button('Remove second.terrain').dblclick();
  await expect(listed(app, 'second')).toBeDisabled();
  await expect(listed(app, 'first')).toBeEnabled();
  await app.button('Remove first.terrain').dblclick();
  await reload(app);
  await app.terrainName.click();
  await picker(app).getByText('Removed lately: 2 terrains').click();
  await app.button('Undo the removal of first.terrain').click();
  await listed(app, 'first').click();
  await expectPeak(app, 44);
});

const HEIGHTS = Array.from({ length: 90_000 }, (_, cell) => (cell * 7919) % 1009);
const LARGE = `local\n300\n300\n1\n0\n0\n${HEIGHTS.join(' ')}\n`;

const WAYS_TO_THE_FILE = {
  async 'after a reload, with other line ends'(app) {
    await reload(app);
    await app.choose('town.terrain', LARGE.replaceAll('\n', '\r\n'));
  },
  async 'from the assignment’s folder'(app) {
    await app.choose('Tides.zip', zipOf({ 'terrains/town.terrain': LARGE, 'terrains/a.terrain': peak(11) }));
    await listed(app, 'town').click();
  },
};

for (const [way, openFile] of Object.entries(WAYS_TO_THE_FILE)) {
  test(`a link waits for its large file, opened ${way}`, async ({ app, page, browser }) => {
    await app.open('town.terrain', LARGE);
    await app.setGround(1, 4000);
    await app.enter('Water height', 700);
    await expect(page).toHaveURL(/height=700/);

    const stranger = new App(await browser.newPage({ serviceWorkers: 'block' }));
    await stranger.visit(page.url());
    await expect(stranger.alert).toContainText('This link is for town.terrain');
    await openFile(stranger);
    await expectPeak(stranger, 4000);
    await expect(stranger.field('Water height')).toHaveValue('700');
    await stranger.page.close();
  });
}
