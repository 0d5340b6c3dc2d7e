import { decode } from 'fast-png';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { BASIN, lookOf } from '../looks.js';
import { App, expect, test } from './app.js';

const SIZE = { rows: 3, cols: 5 };
const lines = (app) => app.results.getByRole('listitem').allTextContents();

async function closeThePass(app) {
  await app.field('Water height').fill('5');
  await app.expectLook(SIZE, 3, 1, 'water');
  await app.takeTool('Wall');
  await app.drag(await app.pointOf(SIZE, 2, 0), await app.pointOf(SIZE, 2, 2));
  await app.expectLook(SIZE, 3, 1, 'low but dry');
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.beforeEach(async ({ app }) => {
  await app.visit();
  await app.open('basin.terrain', BASIN);
});

test('a stroke shows its flood while it is drawn, and leaves none if it is given up', async ({ app, page }) => {
  async function hold(...cells) {
    for (const [at, [x, y]] of cells.entries()) {
      const point = await app.pointOf(SIZE, x, y);
      await page.mouse.move(point.x, point.y);
      if (at === 0) await page.mouse.down();
    }
  }
  await app.field('Water height').fill('5');
  await app.takeTool('Wall');
  await hold([2, 0], [2, 2]);
  await app.expectLook(SIZE, 3, 1, 'low but dry');
  await app.map.dispatchEvent('pointercancel');
  await page.mouse.up();
  await app.expectLook(SIZE, 3, 1, 'water');

  await app.field('Water height').fill('2');
  await app.expectLook(SIZE, 3, 1, 'low but dry');
  await app.takeTool('Channel');
  await hold([2, 0], [2, 2]);
  await app.expectLook(SIZE, 3, 1, 'water');
  await expect(app.button(/^Undo/)).toBeDisabled();
});

test('a wall keeps a basin dry: here, through a link, and in the saved file', async ({ app, page, browser }) => {
  await closeThePass(app);
  await expect(page.locator('.edit-message')).toHaveText('This wall saves 2 cells at 5 m, 1 of them its own.');
  await app.button('Undo').click();
  await app.expectLook(SIZE, 3, 1, 'water');
  await app.button('Redo').click();
  await app.expectLook(SIZE, 3, 1, 'low but dry');

  await app.field('Future water height').fill('20');
  await app.field('x (column)').fill('3');
  await app.field('y (row)').fill('1');
  await expect(app.results).toContainText('Is (3, 1) Flooded: False');
  const seen = await lines(app);

  await app.button('Save or share').click();
  await app.button('Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const saved = await app.save('Save as .terrain');

  const stranger = new App(await browser.newPage());
  await stranger.visit(link);
  expect(await lines(stranger)).toEqual(seen);
  await stranger.expectLook(SIZE, 3, 1, 'low but dry');
  await stranger.page.close();

  const flags = ['--height', '5', '--future', '20', '--cell', '3,1'];
  const report = execFileSync(process.execPath, ['dist/node/cli.js', 'report', saved, ...flags], { encoding: 'utf8' });
  expect(report.trim().split('\n')).toEqual(seen.map((line) => line.replace(/ (if the water|\(sea at).*/, '')));
});

test('edits outlast a reload and another terrain, and Back returns to them', async ({ app, page }) => {
  await closeThePass(app);
  await page.reload();
  await expect(app.field('Water height')).toHaveValue('5');
  await app.expectLook(SIZE, 3, 1, 'low but dry');

  await app.open('other.terrain', 'local\n1\n1\n0\n3\n');
  await page.getByRole('link', { name: 'Holes' }).click();
  await page.goBack();
  await expect(app.terrainName).toContainText('other.terrain');
  await page.goBack();
  await expect(app.terrainName).toContainText('basin.terrain');
  await expect(app.field('Water height')).toHaveValue('5');
  await app.expectLook(SIZE, 3, 1, 'low but dry');
  await app.button('Undo').click();
  await app.expectLook(SIZE, 3, 1, 'water');
});

test('a reload that crosses a change of address still brings back the latest edits', async ({ app, page }) => {
  const stale = page.url();
  await closeThePass(app);
  // What Chromium leaves when the two cross: the old address, and no state.
  await page.addInitScript((address) => history.replaceState(null, '', address), stale);
  await page.reload();
  await expect(app.field('Water height')).toHaveValue('5');
  await app.expectLook(SIZE, 3, 1, 'low but dry');
});

test('sources are added, moved and removed, and a height is typed', async ({ app }) => {
  await app.takeTool('Source');
  await app.click(SIZE, 3, 1);
  await expect(app.results).toContainText('Total Land: 9 cells');
  await app.drag(await app.pointOf(SIZE, 0, 0, 0.5, 0.5), await app.pointOf(SIZE, 4, 2, 0.5, 0.5));
  await expect(app.results).toContainText('Total Land: 13 cells');
  await app.click(SIZE, 4, 2);
  await expect(app.results).toContainText('Total Land: 14 cells');

  await app.button('Edit').click();
  await app.click(SIZE, 2, 1);
  await app.field('Ground height').fill('-0.5');
  await app.field('Ground height').press('Enter');
  await expect(app.results).toContainText('Total Land: 8 cells');
});

test('a diagonal channel flows across a blank terrain', async ({ app }) => {
  const blank = { rows: 8, cols: 12 };
  await app.terrainName.click();
  await app.button('Blank terrain').click();
  await app.button('Start drawing').click();
  await expect(app.results).toContainText('Total Land: 95 cells');
  await app.drag(await app.pointOf(blank, 0, 0, 0.5, 0.5), await app.pointOf(blank, 7, 7, 0.5, 0.5));
  await expect(app.results).toContainText('Total Land: 81 cells');
  await expect(app.results).toContainText('Number of Islands: 2 islands');
});

test('the map saves as a PNG, and the curve as CSV', async ({ app }) => {
  await app.button('Save or share').click();
  const { data, width, height, channels } = decode(readFileSync(await app.save('Save map as PNG')));
  const looks = new Set();
  for (let x = 0; x < width; x++) {
    const at = (Math.floor(height / 2) * width + x) * channels;
    looks.add(lookOf(data.subarray(at, at + 3)));
  }
  expect([...looks]).toEqual(expect.arrayContaining(['water', 'land', 'low but dry']));
  expect(readFileSync(await app.save('Save curve as CSV'), 'utf8')).toContain('\r\n4,6,7,1\r\n');
});

test('a damaged link gets a message, and what was open stays open', async ({ app, page }) => {
  await page.goto('./#/flood?gallery=atoll&heig');
  await expect(app.alert).toContainText('This link is damaged');
  await expect(app.terrainName).toContainText('basin.terrain');
});

test('a link to a large file names it, and waits for it', async ({ app, page, browser }) => {
  const heights = Array.from({ length: 90_000 }, (_, cell) => (cell * 7919) % 1009);
  const text = `local\n300\n300\n1\n0\n0\n${heights.join(' ')}`;
  await app.open('town.terrain', text);
  await app.field('Water height').fill('700');
  await expect(page).toHaveURL(/height=700/);

  const stranger = new App(await browser.newPage());
  await stranger.visit(page.url());
  await expect(stranger.alert).toContainText('This link is for town.terrain');
  await stranger.open('town.terrain', text);
  expect(await lines(stranger)).toEqual(await lines(app));
  await stranger.page.close();
});

test('a wall tells what it does for the selected cell, and when it keeps nothing dry', async ({ app, page }) => {
  await app.click(SIZE, 3, 1);
  await app.takeTool('Wall');
  await app.click(SIZE, 2, 1);
  await expect(page.locator('.edit-message')).toContainText('(3, 1) now floods at 6 m, not 4 m.');
  await app.click(SIZE, 0, 2);
  await expect(page.locator('.edit-message')).toContainText('This wall saves only its own 1 cell');
});
