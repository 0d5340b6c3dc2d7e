import { decode } from 'fast-png';
import { channelsOf, COLORS } from '../../src/map/palette.js';
import { BASIN, lookOf } from '../looks.js';
import { expect, test } from './app.js';

const SIZE = { rows: 3, cols: 5 };
const TWO_ISLANDS = 'local\n3\n5\n1\n0\n2\n3 3 -1 3 3\n3 3 -1 3 3\n3 3 -1 3 3\n';

async function isOnWay(app, x, y) {
  const [from, to] = [await app.pointOf(SIZE, x, y, 0, 0), await app.pointOf(SIZE, x, y, 1, 1)];
  const { data, channels } = decode(
    await app.page.screenshot({ clip: { ...from, width: to.x - from.x, height: to.y - from.y } }),
  );
  const way = channelsOf(COLORS.way);
  return data.some((_, at) => at % channels === 0 && way.every((value, channel) => data[at + channel] === value));
}

test.describe('in a basin', () => {
  test.beforeEach(async ({ app }) => {
    await app.visit();
    await app.open('basin.terrain', BASIN);
  });

  test('a dry cell below the water says why, and shows the way in', async ({ app, page }) => {
    await app.field('Water height').fill('2');
    await app.click(SIZE, 3, 1);
    const cell = page.getByRole('region', { name: 'This cell' });
    await expect(cell).toContainText('Dry, though 3 m below the water: it floods at 4 m, over the pass at (2, 1).');
    await expect(cell.getByText('The yellow line is the water’s way in.')).toBeInViewport();
    await expect(cell).toContainText('Island: 9 cells, summit 9 m at (4, 2).');
    await expect(cell.getByRole('figure')).toContainText('Way in: 5 cells, highest 4 m');
    expect(await isOnWay(app, 2, 1)).toBe(true);
    expect(await isOnWay(app, 4, 0)).toBe(false);
  });

  test('the curve reads out under the pointer, and leads to a height and its tipping points', async ({ app, page }) => {
    await app.button('Islands and tipping points').click();
    const curve = page.getByRole('img', { name: 'Land and islands against water height' });
    await expect(page.getByRole('list', { name: 'The curve’s scale' })).toContainText('0–14 cells');
    const { width } = await curve.boundingBox();
    await curve.hover({ position: { x: width - 1, y: 20 } });
    await expect(curve).toContainText('0 cells of land, 0 islands');
    await curve.click({ position: { x: width - 1, y: 20 } });
    await expect(app.results).toContainText('Total Land: 0 cells');

    await app.field('Water height').fill('5');
    await app.button('Next tipping point').click();
    await expect(app.field('Water height')).toHaveValue('6');
    await app.button('Previous tipping point').click();
    await expect(app.field('Water height')).toHaveValue('4');
  });

  test('a layer marks the land that the future height takes', async ({ app, page }) => {
    await app.field('Future water height').fill('4');
    await app.expectLook(SIZE, 2, 1, 'land');
    await (await app.layers()).getByLabel('Show land lost or gained').check();
    await page.keyboard.press('Escape');
    await app.expectLook(SIZE, 2, 1, 'lost');
    await app.expectLook(SIZE, 4, 1, 'land');
  });
});

test('each island has a colour of its own, until they join', async ({ app, page }) => {
  await app.visit();
  await app.open('two.terrain', TWO_ISLANDS);
  await (await app.layers()).getByLabel('Colour each island').check();
  await page.keyboard.press('Escape');
  const apart = async () => {
    const [west, east] = [
      await app.colorAt(await app.pointOf(SIZE, 0, 2)),
      await app.colorAt(await app.pointOf(SIZE, 3, 2)),
    ];
    return lookOf(west) !== 'water' && Math.hypot(...west.map((channel, at) => channel - east[at])) > 60;
  };
  await expect.poll(apart).toBe(true);
  await app.field('Water height').fill('-2');
  await expect(app.results).toContainText('Number of Islands: 1 islands');
  expect(await apart()).toBe(false);
});

test('a cell that water can never reach says so', async ({ app, page }) => {
  await app.visit();
  await app.open('dry.terrain', 'local\n1\n2\n0\n-1 -2\n');
  await app.click({ rows: 1, cols: 2 }, 1, 0);
  await expect(page.getByRole('region', { name: 'This cell' })).toContainText('water can never reach it');
});
