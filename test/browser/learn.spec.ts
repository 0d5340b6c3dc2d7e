import AxeBuilder from '@axe-core/playwright';
import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { BASIN, fittedPoint } from '../looks.js';
import { expect, test } from './app.js';

const gridOf = (page) => page.getByLabel('Lesson grid');
const playerOf = (page) => page.getByRole('region', { name: 'Player' });
const sentenceOf = (page) => playerOf(page).locator('p').first();
const sliderOf = (page) => page.getByRole('slider', { name: 'Step' });
const treesOf = (page) => page.getByRole('region', { name: /^Forest/ }).getByRole('img');
const lineOf = (page) => page.getByRole('region', { name: 'Pseudocode' }).locator('[aria-current]');
const predictionOf = (page) => page.getByRole('group', { name: 'Prediction' });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const pointOf = async (page, size, x, y) => fittedPoint(await gridOf(page).boundingBox(), size, x, y, 0.5, 0.5);
const goTo = (page, view) => page.getByRole('link', { name: view }).click();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function chooseGrid(app, name) {
  await app.button(/^Grid:/).click();
  await app.page.getByRole('dialog').getByRole('button', { name }).click();
}

async function chooseUnionFind(app) {
  await radio(app.page, 'Union-find').check();
  await expect(app.button('Grid: The union-find example')).toBeVisible();
}

async function showUnionFind(app) {
  await chooseUnionFind(app);
  await rewind(app);
}

/** A lesson opens playing. */
async function rewind(app) {
  await expect(sliderOf(app.page)).not.toHaveValue('0');
  await press(app.page, 'Home');
  await expect(sliderOf(app.page)).toHaveValue('0');
}

async function copyLink(app) {
  await app.button('Save or share').click();
  await app.button('Copy link').click();
  return app.page.evaluate(() => navigator.clipboard.readText());
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.beforeEach(async ({ app, page }) => {
  await app.visit();
  await goTo(page, 'Learn');
  await expect(app.button('Grid: A walled basin')).toBeVisible();
});

test('the 16 × 16 example steps to its end and back to its start', async ({ app, page }) => {
  await showUnionFind(app);
  await app.button('Step forward').focus();
  const picture = () =>
    gridOf(page)
      .locator('canvas')
      .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()).join());
  const atStart = await picture();
  const steps = Number(await sliderOf(page).getAttribute('max'));

  await press(page, ...Array(steps).fill('ArrowRight'));
  await expect(sentenceOf(page)).toHaveText('The roots are 21 and 139, so there are 2 islands.');
  await expect(treesOf(page)).toHaveAccessibleName('Root 21, size 17. Root 139, size 34.');
  await expect(lineOf(page)).toHaveText('each different root is an island');
  expect((await picture()) === atStart).toBe(false);

  await press(page, ...Array(steps).fill('ArrowLeft'));
  await expect(sliderOf(page)).toHaveValue('0');
  await expect(treesOf(page)).toHaveCount(0);
  expect((await picture()) === atStart).toBe(true);
});

test('a drawn grid and its step reach a fresh browser by link, and survive a reload', async ({
  app,
  page,
  browser,
}) => {
  const size = { rows: 4, cols: 16 };
  await showUnionFind(app);
  await app.button('Draw').click();
  await app.button('Clear').click();
  await app.field('Rows').fill('4');
  await press(page, 'Enter');
  await app.drag(await pointOf(page, size, 1, 1), await pointOf(page, size, 3, 1));
  await app.drag(await pointOf(page, size, 8, 0), await pointOf(page, size, 8, 3));
  await app.drag(await pointOf(page, size, 12, 0), await pointOf(page, size, 13, 0));
  await app.button('Undo').click();
  await app.button('Done').click();
  for (let join = 0; join < 3; join++) await app.button('Next join or new root').click();
  const link = await copyLink(app);
  await app.button('Close').click();

  async function expectSame(each) {
    await expect(radio(each, 'Union-find')).toBeChecked();
    await expect(sentenceOf(each)).toHaveText(
      'Size 1 is less than 2, so root 19 hangs under root 17, whose size is now 3.',
    );
    await expect(treesOf(each)).toHaveAccessibleName('Root 8, size 2. Root 17, size 3.');
  }
  await expectSame(page);
  await page.reload();
  await expectSame(page);

  const student = await browser.newPage({ serviceWorkers: 'block' });
  await student.goto(link);
  await expectSame(student);
  await student.keyboard.press('End');
  await expect(treesOf(student)).toHaveAccessibleName('Root 8, size 4. Root 17, size 3.');
  await student.close();

  await chooseGrid(app, /^An atoll/);
  await expect(app.button('Grid: An atoll')).toBeVisible();
  await page.reload();
  await chooseGrid(app, /^Your last drawing/);
  await press(page, 'End');
  await expect(sentenceOf(page)).toHaveText('The roots are 8 and 17, so there are 2 islands.');

  await page.goto(link.replace(/grid=....../, 'grid=000000'));
  await expect(app.alert).toContainText('This link is damaged');
  await expect(sentenceOf(page)).toHaveText('The roots are 8 and 17, so there are 2 islands.');
});

test('the keyboard draws, plays and predicts', async ({ app, page }) => {
  await radio(page, 'Holes').check();
  await chooseGrid(app, /^Draw a new grid/);
  await gridOf(page).focus();
  await press(page, 'ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  await app.button('Done').press('Enter');
  await page.getByLabel('Speed').selectOption('Fast');
  await sliderOf(page).press('Space');
  await expect(sentenceOf(page)).toHaveText('The scan is over, and it found 2 holes.');
  await expect(app.button('Play')).toBeVisible();
  await press(page, 'Shift+ArrowLeft');
  await expect(sentenceOf(page)).toContainText('(1, 3) is a space with no number, so it starts hole 2.');

  await press(page, 'Home');
  await page.getByLabel('Speed').focus();
  await press(page, 'Tab', 'Space');
  await gridOf(page).focus();
  await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter');
  await expect(predictionOf(page)).toContainText(/Right: [A-D], \(0,\s1\)/);
  await press(page, 'Enter', 'ArrowRight', 'Enter');
  await expect(predictionOf(page)).toContainText(/Not \(0,\s2\), but [A-D], \(1,\s1\)/);
  await expect(predictionOf(page)).toContainText('1 of 2 right');
});

test('a click predicts the next cell, and a button the root that wins', async ({ app, page }) => {
  await rewind(app);
  await page.getByLabel('Predict').check();
  await expect(page.getByRole('region', { name: 'Queue' }).getByRole('listitem')).toHaveText(['(5, 0)']);
  const { x, y } = await pointOf(page, { rows: 11, cols: 15 }, 0, 4);
  await page.mouse.click(x, y);
  await expect(predictionOf(page)).toContainText(/Right: [A-D], \(4,\s0\)/);
  await expect(lineOf(page)).toHaveText('otherwise flood it, and queue it');

  await chooseUnionFind(app);
  await app.button(/root 22$/).press('Enter');
  await expect(predictionOf(page)).toContainText(/Not root 22, but [AB], root 21/);
  await expect(app.button('Next question')).toBeFocused();
  await press(page, 'Enter');
  await press(page, (await app.button(/root 21$/).textContent())[0].toLowerCase());
  await expect(predictionOf(page)).toContainText('1 of 2 right');
});

test('it takes the open terrain at its water height, and the grid from Holes', async ({ app, page }) => {
  await goTo(page, 'Flood');
  await app.open('basin.terrain', BASIN);
  await app.field('Water height').fill('1');
  await goTo(page, 'Learn');
  await chooseGrid(app, /^From Flood: basin.terrain/);
  await app.button('Go to the end').click();
  await expect(sentenceOf(page)).toContainText('6 cells flooded and 9 cells dry, 1 of them low');
  await app.field('Water height').fill('4');
  await expect(sentenceOf(page)).toContainText('8 cells flooded and 7 cells dry.');

  await app.choose('grid.txt', '3 7\n1111111\n1010101\n1111111\n');
  await expect(page.getByLabel('Hole grid')).toBeVisible();
  await goTo(page, 'Learn');
  await chooseGrid(app, /^From Holes: grid.txt/);
  await radio(page, 'Holes').check();
  await app.button('Go to the end').click();
  await expect(sentenceOf(page)).toContainText('it found 3 holes');
});

test('of a large terrain it takes the part in view', async ({ app, page }) => {
  await goTo(page, 'Flood');
  for (let zoom = 0; zoom < 4; zoom++) await app.button('Zoom in').click();
  const box = await app.map.boundingBox();
  await page.mouse.move(box.x + 0.1, box.y + 0.1);
  await page.mouse.move(Math.ceil(box.x), Math.ceil(box.y));
  const [, x, y] = /\((\d+),\s(\d+)\)/.exec(await app.readout.textContent());
  await goTo(page, 'Learn');
  await chooseGrid(app, /The part now in view/);
  await expect(page.getByRole('region', { name: 'Grid', exact: true })).toContainText(
    `(0, 0) is row ${y}, column ${x} of the whole`,
  );
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in ${colorScheme}`, async ({ app, page }) => {
    const expectClean = async () => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.emulateMedia({ colorScheme });
    await sliderOf(page).fill('40');
    await expectClean();
    await chooseUnionFind(app);
    await page.getByLabel('Predict').check();
    await app.button(/root 22$/).click();
    await expectClean();
    await app.button('Compare').click();
    await expectClean();
    await app.button('Draw').click();
    await expectClean();
    await app.button(/^Grid:/).click();
    await expectClean();
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the grid, the sentence and the controls are in view together, and a finger draws', async ({ app, page }) => {
    async function expectTogether() {
      const [grid, player] = [await gridOf(page).boundingBox(), await playerOf(page).boundingBox()];
      expect(grid.y + grid.height).toBeLessThanOrEqual(player.y);
      await expect(gridOf(page)).toBeInViewport({ ratio: 1 });
      await expect(playerOf(page)).toBeInViewport({ ratio: 0.99 });
    }
    await showUnionFind(app);
    await sliderOf(page).fill('302');
    await expectTogether();
    await page.getByLabel('Predict').tap();
    await expectTogether();

    await chooseGrid(app, /^Draw a new grid/);
    await gridOf(page).scrollIntoViewIfNeeded();
    const { x, y } = await pointOf(page, { rows: 8, cols: 8 }, 2, 1);
    await page.touchscreen.tap(x, y);
    await app.button('Done').tap();
    await app.button('Go to the end').tap();
    await expect(sentenceOf(page)).toHaveText('The only root is 10, so there is 1 island.');
  });

  test('nothing runs off the side at 200% text size', async ({ app, page }) => {
    const expectNoOverflow = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await showUnionFind(app);
    await page.getByLabel('Predict').check();
    await expectNoOverflow();
    await app.button('Draw').click();
    await expectNoOverflow();
  });
});

test('a small terrain that is opened here stays here', async ({ app, page }) => {
  await page.goto('./#/learn');
  await expect(app.button(/^Grid: A walled basin/)).toBeVisible();
  await app.choose('mine.terrain', 'local\n1\n3\n1\n0\n0\n0 0 5\n');
  await expect(app.button(/^Grid: mine.terrain/)).toBeVisible();
});

test('a step saves as a picture of that step', async ({ app }) => {
  const wetShareAt = async (button) => {
    await app.button(button).click();
    await app.button('Save or share').click();
    const { data, channels, width, height } = decode(readFileSync(await app.save('Save step as PNG')));
    await app.button('Close').click();
    const row = Array.from({ length: width }, (_, x) => ((height >> 1) * width + x) * channels);
    return row.filter((at) => data[at + 2] > data[at] + 40).length / width;
  };
  expect(await wetShareAt('Go to the start')).toBeLessThan(0.1);
  expect(await wetShareAt('Go to the end')).toBeGreaterThan(0.2);
});

test('the saved legend tells a cell in the queue from a source', async ({ app }) => {
  await app.button('Save or share').click();
  const { data, channels, width, height } = decode(readFileSync(await app.save('Save step as PNG')));
  const row = Array.from({ length: width }, (_, x) => ((height - 44) * width + x) * channels)
    .map((at) => Buffer.from(data.subarray(at, at + 3)).toString('hex'))
    .join(' ');
  // Across the middle of the swatches, only the queue's disc has this much of the first tint.
  expect(row).toMatch(/(93dcf2 ){20}/);
});

test('after a click on the toolbar, the keys are the player’s', async ({ app, page }) => {
  await showUnionFind(app);
  await press(page, 'ArrowRight');
  await expect(sliderOf(page)).toHaveValue('1');
});

test('Back undoes a drawing, and land never buries the source that it does not show', async ({ app, page }) => {
  await showUnionFind(app);
  await chooseGrid(app, /^Draw a new grid/);
  const { x, y } = await pointOf(page, { rows: 8, cols: 8 }, 0, 0);
  await page.mouse.click(x, y);
  await app.button('Done').click();
  await radio(page, 'Flood fill').check();
  await app.button('Go to the end').click();
  await expect(sentenceOf(page)).toContainText('63 cells flooded');
  await page.goBack();
  await expect(app.button('Grid: The union-find example')).toBeVisible();
});

test('a link keeps its question, and warns when it leads to this computer', async ({ app, page, browser }) => {
  await showUnionFind(app);
  await page.getByLabel('Predict').check();
  const link = await copyLink(app);
  await expect(page.getByText('This address is your own computer’s')).toBeVisible();
  const student = await browser.newPage();
  await student.goto(link);
  await expect(predictionOf(student)).toContainText('Which root wins?');
  await student.close();
});
