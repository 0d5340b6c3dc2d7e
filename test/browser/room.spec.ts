import { decode } from 'fast-png';
import { BASIN } from '../looks.js';
import { expect, test } from './app.js';
import { messages } from './files.js';

const TOUCH = { hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1366, height: 680 } };
const UPRIGHT = { viewport: { width: 390, height: 720 }, ...TOUCH };
const SIDEWAYS = { viewport: { width: 750, height: 342 }, ...TOUCH };

/** The share of a part of the window that has the map's greens, browns and blues. The page round it is grey. */
async function terrainShare(page, clip?) {
  const { data, channels } = decode(await page.screenshot({ clip }));
  let coloured = 0;
  for (let at = 0; at < data.length; at += channels) {
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    if (Math.max(red, green, blue) - Math.min(red, green, blue) > 24) coloured++;
  }
  return (coloured * channels) / data.length;
}

/** The controls in the window that something else lies over, or that its side cuts. Nothing is scrolled. */
function coveredControls() {
  return [...document.querySelectorAll('a, button, input, [role=slider]')]
    .filter((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      if (!control.checkVisibility() || bottom > innerHeight) return false;
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const points = [
        [left + 3, y],
        [right - 3, y],
        [x, top + 3],
        [x, bottom - 3],
      ];
      return points.some(([x, y]) => !control.contains(document.elementFromPoint(x, y)));
    })
    .map((control) => control.outerHTML.slice(0, 160));
}

for (const screen of [LAPTOP, { viewport: { width: 1024, height: 768 } }, UPRIGHT, SIDEWAYS]) {
  test.describe(`at ${Object.values(screen.viewport).join(' × ')}`, () => {
    test.use(screen);

    test('a coast fills its frame, and no welcome, tool or notice covers a control', async ({ app, page }) => {
      await app.visit();
      await expect(page.getByRole('region', { name: 'Welcome' })).toBeInViewport({ ratio: 1 });
      const frame = await page.locator('.map-frame').boundingBox();
      for (const x of [frame.x, frame.x + frame.width - 3])
        await expect.poll(() => terrainShare(page, { ...frame, x, width: 3 })).toBeGreaterThan(0.9);
      expect(await page.evaluate(coveredControls), 'at first').toEqual([]);
      await app.takeTool('Channel');
      expect(await page.evaluate(coveredControls), 'while editing').toEqual([]);
      await app.drop('cut.terrain', BASIN.slice(0, -7));
      await expect(app.alert).toBeInViewport();
      expect(await page.evaluate(coveredControls), 'with a notice').toEqual([]);
      await page.getByRole('link', { name: 'Holes' }).click();
      await expect(page.getByText('Number of holes is').first()).toBeVisible();
      await app.drop('cut.terrain', BASIN.slice(0, -7));
      await expect(app.alert).toBeInViewport();
      expect(await page.evaluate(coveredControls), 'in another view').toEqual([]);
    });
  });
}

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('the terrain has half the window at first visit, beside all six results', async ({ app, page }) => {
    await app.visit();
    await expect(page.getByRole('heading', { name: 'First towns to flood' })).toBeVisible();
    expect(await terrainShare(page)).toBeGreaterThan(0.5);
    for (const part of [app.results, app.field('Future water height')]) await expect(part).toBeInViewport({ ratio: 1 });
  });

  test('a file opens whole, with no control over it', async ({ app, page }) => {
    await app.visit();
    await app.open('tall.terrain', `local\n40\n30\n0\n${'1 '.repeat(1200)}`);
    for (const [x, y] of [
      [0, 0],
      [29, 0],
      [0, 39],
      [29, 39],
    ]) {
      const point = await app.pointOf({ rows: 40, cols: 30 }, x, y, 0.5, 0.5);
      await page.mouse.move(point.x, point.y);
      await expect(app.readout).toContainText(`(${x}, ${y})`);
    }
  });

  test('a coast that was fitted stays whole through its link', async ({ app, page }) => {
    await app.visit();
    await app.button('Fit to window').click();
    await expect(page).toHaveURL(/frame=0.5,0.5,1&/);
    await page.reload();
    await expect(app.map.locator('canvas').first()).toBeVisible();
    expect(await terrainShare(page, { ...(await app.map.boundingBox()), width: 3 })).toBe(0);
  });
});

test.describe('on a phone on its side', () => {
  test.use(SIDEWAYS);

  test('all six results are in sight, with the welcome and with Edit on', async ({ app }) => {
    await app.visit();
    await expect(app.results).toBeInViewport({ ratio: 1 });
    await app.takeTool('Wall');
    await expect(app.results).toBeInViewport({ ratio: 1 });
  });

  test('a tapped cell’s answer is in sight, and no result is cut short', async ({ app, page }) => {
    await app.visit('./#/flood?gallery=europe&height=-120&v=1');
    await app.map.tap();
    await expect(page.getByText('it floods at').first()).toBeInViewport({ ratio: 1 });
    const cut = await app.results
      .locator('span')
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
    expect(cut).toEqual([]);
    await app.button('Islands and tipping points').tap();
    await expect(page.locator('.near-story')).toBeHidden();
  });
});

test.describe('on an upright phone', () => {
  test.use(UPRIGHT);

  test('a tapped cell’s answer is above the slider', async ({ app, page }) => {
    await app.visit();
    await app.map.tap();
    const answer = page.getByText('it floods at').first();
    await expect(answer).toBeInViewport({ ratio: 1 });
    const { y, height } = await answer.boundingBox();
    expect(y + height).toBeLessThan((await app.slider.boundingBox()).y);
  });

  test('a link’s cell is in view, though filling the frame would crop it away', async ({ app, page }) => {
    await app.visit('./#/flood?gallery=europe&cell=700,100&v=1');
    await expect(page.locator('.map-outline.selected')).toBeInViewport();
  });
});

test('the sea levels never overprint, and each sets its own height', async ({ app, page }) => {
  await app.visit('./#/flood?gallery=earth&v=1');
  for (const width of [820, 950, 1100]) {
    await page.setViewportSize({ width, height: 768 });
    for (const [name, height] of [
      ['2100', '1'],
      ['Greenland melts', '7'],
      ['All ice melts', '70'],
    ]) {
      await app.button(name).click();
      await expect(app.field('Water height')).toHaveValue(height);
      expect(await app.button(name).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    }
    expect(await page.evaluate(coveredControls)).toEqual([]);
  }
});

test('a warning about one terrain goes when another opens', async ({ app }) => {
  await app.visit('./#/flood?gallery=walled-basin&edits=omitted&v=1');
  await expect(messages(app)).toContainText('too many for a link');
  await app.open('basin.terrain', BASIN);
  await expect(messages(app)).toHaveText('');
});
