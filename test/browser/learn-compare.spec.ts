import AxeBuilder from '@axe-core/playwright';
import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { MAX_SIDE, plainBoard } from '../../src/features/learn/model/board.js';
import { CONTRASTS } from '../../src/features/learn/model/contrasts.js';
import { writeLearnLink } from '../../src/features/learn/model/link.js';
import { writeLink } from '../../src/formats/link/share-link.js';
import { fittedPoint } from '../looks.js';
import { expect, test } from './app.js';

const LECTURE = [...readFileSync('docs/learn.md', 'utf8').matchAll(/:4817\/(#\/learn\?[^\s)]+)/g)].map(
  ([, link]) => link,
);

const laneOf = (page, name) => page.getByRole('group', { name: `${name} run` });
const countersOf = (page, name) => laneOf(page, name).getByRole('definition');
const predictionOf = (page) => page.getByRole('group', { name: 'Prediction' });
const sliderOf = (page) => page.getByRole('slider', { name: 'Step' });

async function open(page, fields) {
  await page.goto(`./#/learn?${fields.replace(/(^|&)/g, '$1learn.')}&v=1`);
  await expect(sliderOf(page)).toBeAttached();
}

async function openAllLand(page, variants) {
  const board = plainBoard('All land', { rows: MAX_SIDE, cols: MAX_SIDE }, () => true);
  const extras = writeLearnLink({ algorithm: 'islands', variants, board, step: 0 });
  await page.goto(`./${writeLink({ view: 'learn', extras })}`);
}

/** Each canvas then has `written`: the words that are now on it, with their bounds in its own pixels. */
function noteWriting() {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    this.canvas.written = [];
    this.canvas.hadFont = [...document.fonts].every(({ status }) => status === 'loaded');
    clearRect.apply(this, area);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
    const ink = this.measureText(text);
    const [start, end, { y: line }] = [
      { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
      { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
      { x, y },
    ].map((point) => this.getTransform().transformPoint(point));
    if (text) this.canvas.written?.push({ text, line, left: start.x, top: start.y, right: end.x, bottom: end.y });
    fillText.call(this, text, x, y, ...rest);
  };
}

test.beforeEach(({ page }) => page.addInitScript(noteWriting));

/** Words that their box, or the window, cuts off. */
function cutOff() {
  const isOutside = (own, width, height) =>
    own.top < -1 || own.bottom > height + 1 || own.left < -1 || own.right > width + 1;
  const inCanvases = [...document.querySelectorAll('main canvas')].flatMap(({ written, width, height }) =>
    written.length > 0 ? written.filter((word) => isOutside(word, width, height)).map(({ text }) => text) : 'a canvas',
  );
  const others = [...document.querySelectorAll('main :is(.lane-sentence, .lane dt, .lane dd, .learn-choices button)')]
    .filter(
      (each) =>
        isOutside(each.getBoundingClientRect(), innerWidth, innerHeight) ||
        (each.matches('p') && each.scrollHeight > each.clientHeight + 1),
    )
    .map((each) => each.textContent);
  const inQueues = [...document.querySelectorAll('.queue li')]
    .filter(
      (each) =>
        each.getBoundingClientRect().bottom > each.parentElement.getBoundingClientRect().bottom + 1 ||
        each.scrollWidth > each.clientWidth,
    )
    .map((each) => each.textContent);
  return [...inCanvases, ...others, ...inQueues];
}

test('Compare brings the grid that makes its point, and counts the work of both', async ({ app, page }) => {
  await page.goto('./#/learn');
  await app.button('Compare').click();
  await expect(app.button('Grid: A snake')).toBeVisible();
  await app.button('Go to the end').click();
  await expect(countersOf(page, 'Queue')).toHaveText(['128', '1']);
  await expect(countersOf(page, 'Recursion')).toHaveText(['128', '39']);

  await page.getByRole('radio', { name: 'Union-find' }).check();
  await expect(app.button('Grid: A chain')).toBeVisible();
  await app.button('Go to the end').click();
  await page.getByLabel('Left variant').selectOption('Plain');
  await page.reload();
  await expect(page.getByLabel('Right variant')).toHaveValue('weighted');
  await expect(countersOf(page, 'Plain')).toHaveText(['286', '9']);
  await expect(countersOf(page, 'Weighted')).toHaveText(['78', '1']);
});

test('a grid that the user chose stays, and so does the step', async ({ app, page }) => {
  await page.goto('./#/learn');
  await app.button(/^Grid:/).click();
  await app.button(/^An atoll/).click();
  await expect(app.button('Grid: An atoll')).toBeVisible();
  await sliderOf(page).fill('50');
  await app.button('Compare').click();
  await page.getByLabel('Right variant').selectOption('Stack');
  await expect(app.button('Grid: An atoll')).toBeVisible();
  await expect(sliderOf(page)).toHaveValue('50');
});

test('on the open terrain, recursion goes deeper than the page itself could', async ({ app, page }) => {
  await app.visit();
  await app.open('sea.terrain', `local\n200\n200\n1\n0 0\n${`${'0 '.repeat(200)}\n`.repeat(200)}`);
  await open(page, 'algorithm=flood&with=queue,recursion&step=0&example=snake');
  await app.button('On the open terrain').click();
  const summary = page.getByRole('dialog').getByRole('status');
  await expect(summary).toHaveText(
    'On all 40,000 cells, the queue holds at most 200 cells, while recursion goes 40,000 calls deep.',
  );
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.enter('Water height', -1);
  await expect(summary).toContainText('recursion goes 1 call deep');
});

test('a clicker stops at a question that hides its answer, and the next press shows it', async ({ app, page }) => {
  await open(page, 'algorithm=islands&step=1&predict=1&projector=1&example=knockout');
  await page.keyboard.press('PageDown');
  await expect(predictionOf(page)).toContainText('Which root wins?');
  await expect(predictionOf(page).getByRole('button', { name: /^[AB] root/ })).toHaveCount(2);
  const forestWords = () => page.locator('.forest canvas').evaluate(({ written }) => written.map(({ text }) => text));
  await expect(page.getByRole('main')).not.toContainText('size');
  await expect(page.getByRole('img', { name: 'size' })).toHaveCount(0);
  expect((await forestWords()).join()).not.toContain('size');
  await page.keyboard.press('PageDown');
  await expect(predictionOf(page)).toContainText(/The answer is [AB], root 0\./);
  expect(await forestWords()).toContain('size 2');

  await expect(page.getByRole('link', { name: 'Flood' })).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(app.button('Compare')).toBeVisible();
});

test('a reload keeps the score and what has been seen, and a link has neither', async ({ app, page }) => {
  await open(page, 'algorithm=islands&step=2&predict=1&example=chain');
  await app.button(/root 0$/).click();
  await app.button('Next question').press('Enter');
  await app.button('Step forward').click();
  await app.button('Step back').click();
  await page.reload();
  await app.button(/root 0$/).click();
  await expect(predictionOf(page)).toContainText('not counted');
  await expect(predictionOf(page)).toContainText('1 of 1 right');
  expect(page.url()).not.toContain('score');
});

test('the readout gives the row first, and a small grid has cells of a modest size', async ({ app, page }) => {
  await open(page, 'algorithm=islands&step=0&example=chain');
  const box = await page.getByLabel('Lesson grid').boundingBox();
  expect(box.height / 2).toBeLessThan(80);
  await page.mouse.move(box.x + box.width - 5, box.y + box.height - 5);
  await expect(app.readout).toContainText('(1, 4) · cell 9');
  await sliderOf(page).press('End');
  await expect(app.readout).toContainText('root 0 · size 10');
});

test('each cell has its own colour right to its corners, in either theme', async ({ page }) => {
  const { board } = CONTRASTS.find(({ id }) => id === 'snake');
  await open(page, 'algorithm=flood&with=queue,recursion&step=0&example=snake');
  for (const [colorScheme, land, water] of [
    ['light', 'e4dfb6', 'dcecf9'],
    ['dark', '4a4a2e', '172c44'],
  ]) {
    await page.emulateMedia({ colorScheme });
    async function cornerColors() {
      const box = await page.getByLabel('Lesson grid').last().boundingBox();
      const { data, width, channels } = decode(await page.screenshot());
      return [...board.heights].flatMap((_, cell) =>
        [0.1, 0.9].map((share) => {
          const { x, y } = fittedPoint(box, board, cell % board.cols, Math.floor(cell / board.cols), share, share);
          const at = channels * (Math.floor(y) * width + Math.floor(x));
          return Buffer.from(data.subarray(at, at + 3)).toString('hex');
        }),
      );
    }
    await expect
      .poll(cornerColors)
      .toEqual([...board.heights].flatMap((ground) => Array(2).fill(ground > board.water ? land : water)));
  }
});

test('on the largest grid, no cell’s name covers another’s', async ({ page }) => {
  await openAllLand(page, ['plain', 'weighted']);
  const canvas = page.getByLabel('Lesson grid').first().locator('canvas');
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const counts = new Set();
  for (let step = 20_000; step < 20_012; step++) {
    await sliderOf(page).fill(String(step));
    // The rulers' numbers are shorter.
    const names = await canvas.evaluate(({ written }) => written.filter(({ text }) => text.length === 4));
    counts.add(names.length);
    expect(names.filter((a) => names.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  }
  expect(counts).toContain(3);
});

test('zoomed in, the rulers show whole numbers, and a cell that is out of view has no tag', async ({ app, page }) => {
  await openAllLand(page, ['weighted', 'compressed']);
  await app.button('Zoom in').first().click();
  await sliderOf(page).fill('20000');
  await expect(laneOf(page, 'Weighted')).toContainText('root 0');
  const grid = page.getByLabel('Lesson grid').first();
  const box = await grid.boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  for (let pixels = 2; pixels < 50; pixels += 2) {
    await page.mouse.move(box.x + box.width / 2 - pixels, box.y + box.height / 2 - pixels);
    expect(await page.evaluate(cutOff)).toEqual([]);
  }
  expect(await grid.locator('canvas').evaluate(({ written }) => written.map(({ text }) => text))).not.toContain('0');
});

test('the terrain that opens behind a lesson shows its progress only in Flood', async ({ app, page }) => {
  await page.route('**/terrains/*.terrain', () => {});
  await open(page, 'algorithm=flood&step=0&example=lake');
  await expect(page.locator('progress')).toBeAttached();
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.locator('progress')).toBeHidden();
  await page.getByRole('link', { name: 'Flood' }).click();
  await expect(app.button('Cancel')).toBeVisible();
});

test('a font that comes late is drawn on the grid too', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*.woff2', (route) => held.then(() => route.continue()));
  await page.goto(`./${LECTURE[1]}`, { waitUntil: 'commit' });
  const canvas = page.getByLabel('Lesson grid').first().locator('canvas');
  await expect(canvas).toHaveJSProperty('hadFont', false);
  release();
  await expect(canvas).toHaveJSProperty('hadFont', true);
});

test('on a projector, a flat tree is drawn flat, under a grid that can be read', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, 'algorithm=islands&with=weighted,compressed&step=81&projector=1&example=knockout');
  const lane = laneOf(page, 'Compressed');
  function cellsAndLevels({ written }) {
    const cells = written.filter(({ text }) => /^\d+$/.test(text));
    return [cells.length, new Set(cells.map(({ line }) => line)).size];
  }
  await expect.poll(() => lane.locator('.forest canvas').evaluate(cellsAndLevels)).toEqual([15, 2]);
  expect((await lane.getByLabel('Lesson grid').boundingBox()).height / 4).toBeGreaterThan(40);
});

for (const [name, screen] of Object.entries({
  'a projector': { viewport: { width: 1280, height: 720 } },
  'a small phone': { viewport: { width: 375, height: 600 }, hasTouch: true, isMobile: true },
})) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test('each link of the manual’s lecture opens, with nothing cut off', async ({ app, page }) => {
      expect(LECTURE.length).toBeGreaterThan(4);
      for (const link of LECTURE) {
        await page.goto(`./${link}`);
        await expect(sliderOf(page)).toHaveValue(/step=(\d+)/.exec(link)[1]);
        for (const grid of await page.getByLabel('Lesson grid').all()) await expect(grid).toBeInViewport({ ratio: 1 });
        await expect(predictionOf(page).filter({ hasText: '?' })).toHaveCount(link.includes('predict') ? 1 : 0);
        for (const key of ['Shift', 'PageDown', 'Shift+PageDown', 'End']) {
          await page.keyboard.press(key);
          await expect.poll(() => page.evaluate(cutOff), { message: `${link} ${key}` }).toEqual([]);
        }
        await expect(app.alert).toHaveCount(0);
      }
    });

    test('a queue and a stack account for every cell, with none cut off', async ({ page }) => {
      await open(page, 'algorithm=flood&with=queue,recursion&step=110&example=lake');
      const countOf = (items) => items.reduce((sum, text) => sum + Number(/^\+(\d+)/.exec(text)?.[1] ?? 1), 0);
      for (const [name, cells] of Object.entries({ Queue: 13, Recursion: 37 })) {
        await expect.poll(() => laneOf(page, name).getByRole('listitem').allTextContents().then(countOf)).toBe(cells);
      }
      await expect.poll(() => page.evaluate(cutOff)).toEqual([]);
    });

    test('the course’s forest is whole at every tenth step', async ({ app, page }) => {
      await page.goto('./#/learn');
      await page.getByRole('radio', { name: 'Union-find' }).check();
      await expect(app.button('Grid: The union-find example')).toBeVisible();
      for (let step = 10; step <= 410; step += 10) {
        await sliderOf(page).fill(String(step));
        expect(await page.evaluate(cutOff), `step ${step}`).toEqual([]);
      }
    });
  });
}
