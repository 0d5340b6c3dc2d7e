import AxeBuilder from '@axe-core/playwright';
import { BASIN } from '../looks.js';
import { expect, test } from './app.js';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const SIZES = {
  'a desktop': { viewport: { width: 1440, height: 900 } },
  'a laptop': { viewport: { width: 1366, height: 650 } },
  'a phone': { ...PHONE, viewport: { width: 390, height: 844 } },
  'a phone on its side': { ...PHONE, viewport: { width: 844, height: 390 } },
};
const SCREENS = {
  ...SIZES,
  ...Object.fromEntries(
    Object.entries(SIZES).map(([name, size]) => [`${name}, in the dark`, { ...size, colorScheme: 'dark' }]),
  ),
  'a phone at 200% text': { ...PHONE, textSize: '200%' },
  'a laptop at 200% text': { textSize: '200%', reducedMotion: 'reduce' },
  'a 4K screen': { viewport: { width: 3840, height: 2160 } },
};

/** The controls that, once scrolled to, are off the screen or under something else. */
function controlsOutOfReach() {
  const controls = (document.querySelector('dialog[open]') ?? document).querySelectorAll(
    'a, button, input, select, textarea, summary, [tabindex="0"]',
  );
  return [...controls]
    .filter((control) => {
      if (!control.checkVisibility()) return false;
      control.scrollIntoView({ block: 'center' });
      const { left, right, top, height } = control.getClientRects()[0];
      const hit = document.elementFromPoint((left + right) / 2, top + height / 2);
      return left < -1 || right > document.documentElement.clientWidth + 1 || !control.contains(hit);
    })
    .map((control) => control.outerHTML.slice(0, 200));
}

/** The parts of a view that lie over one another, by their classes. */
function overlaps() {
  const parts = [...document.querySelectorAll('main :is(.toolbar, .map-surface, .dock, .water-dock)')]
    .filter((part) => part.checkVisibility())
    .map((part) => ({ name: part.className, box: part.getBoundingClientRect() }));
  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
  return parts.flatMap((a, at) =>
    parts
      .slice(at + 1)
      .filter((b) => shared(a.box, b.box, 'left', 'right') > 1 && shared(a.box, b.box, 'top', 'bottom') > 1)
      .map((b) => `${a.name} and ${b.name}`),
  );
}

async function expectSound(page, what) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, `axe in ${what}`).toEqual([]);
  expect.soft(await page.evaluate(controlsOutOfReach), `out of reach in ${what}`).toEqual([]);
  const spare = await page.evaluate(() => document.documentElement.clientWidth - document.documentElement.scrollWidth);
  expect.soft(spare, `sideways scroll in ${what}`).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
}

for (const [name, { textSize, ...screen }] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test('every view passes axe, and keeps every control in reach', async ({ app, page }) => {
      test.slow();
      await app.visit('./#/flood?gallery=walled-basin&height=2&future=5&cell=7,5&layers=change,islands&v=1');
      if (textSize) await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
      await app.takeTool('Wall');
      await expect(page.getByRole('figure')).toBeVisible();
      await expectSound(page, 'Flood');

      for (const opener of [app.terrainName, app.button('Save or share')]) {
        await opener.click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectSound(page, await page.getByRole('dialog').getByRole('heading').first().textContent());
        await app.button('Close').click();
      }
      for (const view of ['Holes', 'Learn', 'Check']) {
        await page.getByRole('link', { name: view, exact: true }).click();
        await expect(page.getByRole('main').getByRole('button').first()).toBeVisible();
        await expectSound(page, view);
      }
    });
  });
}

for (const [name, screen] of Object.entries(SIZES)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test('nothing overlaps, the map has its share, and the controls are in sight', async ({ app, page }) => {
      const { width, height } = screen.viewport;
      await app.visit();
      expect(await page.evaluate(overlaps), 'with the welcome').toEqual([]);
      await app.button('Close the welcome').click();
      expect((await app.map.boundingBox()).height / height).toBeGreaterThanOrEqual(width > height ? 0.55 : 0.5);
      await expect(app.slider).toBeInViewport({ ratio: 1 });
      await app.takeTool('Wall');
      expect(await page.evaluate(overlaps), 'while editing').toEqual([]);

      await page.getByRole('link', { name: 'Learn' }).click();
      await app.button('Pause').click();
      // Where there is no room for all the pseudocode, its current line stands alone.
      const alone = page.getByRole('group', { name: 'Current line' });
      const line = (await alone.isVisible()) ? alone : page.getByLabel('Pseudocode').locator('[aria-current]');
      for (const part of [page.getByLabel('Lesson grid'), app.button('Step forward'), line]) {
        await expect(part).toBeInViewport({ ratio: 0.95 });
      }
      await expect(page.getByRole('region', { name: 'Queue' })).toBeInViewport();
      expect(await page.evaluate(overlaps), 'in Learn').toEqual([]);
      await page.getByRole('link', { name: 'Holes' }).click();
      await expect(page.getByText('Number of holes is').first()).toBeInViewport();
      expect(await page.evaluate(overlaps), 'in Holes').toEqual([]);
    });
  });
}

test.describe('by touch', () => {
  const SIZE = { rows: 3, cols: 5 };
  test.use(PHONE);

  /** Each finger goes from its first point to its second. */
  async function swipe(page, ...fingers) {
    const session = await page.context().newCDPSession(page);
    for (let step = 0; step <= 5; step++) {
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: from.x + ((to.x - from.x) * step) / 5,
        y: from.y + ((to.y - from.y) * step) / 5,
      }));
      await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test.beforeEach(async ({ app }) => {
    await app.visit();
    await app.open('basin.terrain', BASIN);
  });

  test('the map and the slider share the screen, and the slider stays as the page scrolls', async ({ app, page }) => {
    await expect(app.map).toBeInViewport({ ratio: 1 });
    const { x, y, width } = await app.slider.boundingBox();
    await swipe(page, [
      { x: x + 0.3 * width, y: y + 14 },
      { x: x + 0.68 * width, y: y + 14 },
    ]);
    await app.expectLook(SIZE, 3, 1, 'water');
    await page.getByRole('radio', { name: /Stanford/ }).tap();
    await expect(app.slider).toBeInViewport({ ratio: 1 });
  });

  test('a swipe on the whole map scrolls the page, and a tap tells why on it', async ({ app, page }) => {
    const { x, y } = await app.pointOf(SIZE, 3, 1);
    await page.touchscreen.tap(x, y);
    await expect(page.getByText('over the pass').first()).toBeInViewport({ ratio: 1 });
    await swipe(page, [
      { x, y },
      { x, y: y - 120 },
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test('on its side, the map and the slider still share the screen', async ({ app, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await app.map.evaluate((map) => map.scrollIntoView());
    await expect(app.slider).toBeInViewport();
  });

  test('a tap selects, a finger draws, and two fingers zoom without drawing', async ({ app, page }) => {
    const { x, y } = await app.pointOf(SIZE, 3, 1);
    await page.touchscreen.tap(x, y);
    await expect(app.readout).toContainText('(3, 1)');

    await app.field('Water height').fill('5');
    await app.button('Edit').tap();
    await swipe(page, [await app.pointOf(SIZE, 2, 0), await app.pointOf(SIZE, 2, 2)]);
    await expect(app.results).toContainText('Total Land: 9 cells');

    const at = (col) => app.pointOf(SIZE, col, 1, 0.5, 0.5);
    await swipe(page, [await at(1), await at(0)], [await at(3), await at(4)]);
    await expect(page).toHaveURL(/frame=/);
    await expect(app.results).toContainText('Total Land: 9 cells');
  });
});
