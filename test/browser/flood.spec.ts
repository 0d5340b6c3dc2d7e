import { BASIN, lookOf } from '../looks.js';
import { expect, test } from './app.js';

const SIZE = { rows: 3, cols: 5 };

test('opens on a real coast, and the picker opens another', async ({ app }) => {
  await app.visit();
  await expect(app.terrainName).toContainText('Europe');
  await expect(app.field('Water height')).toHaveValue('0');
  await expect(app.results).toContainText('Will lose 16632 cells');
  await app.terrainName.click();
  await app.button(/^A walled basin/).click();
  await app.expectLook({ rows: 11, cols: 15 }, 7, 5, 'low but dry');
});

test('the welcome floods a coast, and a typed height takes over from the rising water', async ({ app, page }) => {
  await app.visit();
  await app.button('Flood a coast').click();
  await expect(app.field('Water height')).toHaveValue('70');
  await app.button('Play').click();
  await app.field('Water height').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('12\n', { delay: 100 });
  await expect(app.button('Play')).toBeVisible();
  await expect(app.field('Water height')).toHaveValue('12');
});

test.describe('with a file open', () => {
  test.beforeEach(async ({ app }) => {
    await app.visit();
    await app.open('basin.terrain', BASIN);
  });

  test("shows the driver's six lines with the inputs at 0", async ({ app }) => {
    await expect(app.results.getByRole('listitem')).toHaveText([
      'Elevation Extrema: Lowest Point -3 meters, Highest Point 9 meters',
      'Is (0, 0) Flooded: True',
      'Height at (0, 0): 3 meters below sea level',
      'Total Land: 10 cells of land above water',
      'Land Lost: Will lose 0 cells of land if the water stays at 0 m',
      'Number of Islands: 1 islands',
    ]);
    await app.expectLook(SIZE, 1, 1, 'water');
    await app.expectLook(SIZE, 2, 1, 'land');
    await app.expectLook(SIZE, 3, 1, 'low but dry');
  });

  test('the map and the results follow the slider before it is let go', async ({ app, page }) => {
    const box = await app.slider.boundingBox();
    await page.mouse.move(box.x + box.width * 0.3, box.y + 20);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width * 0.68, box.y + 20, { steps: 5 });
    await expect(app.field('Water height')).toHaveValue(/^[45]/);
    await expect(app.results).toContainText('Total Land: 7 cells');
    await app.expectLook(SIZE, 3, 1, 'water');
  });

  test('arrow keys and Play raise the water', async ({ app }) => {
    await app.slider.press('ArrowRight');
    for (let press = 0; press < 3; press++) await app.slider.press('Shift+ArrowRight');
    await expect(app.field('Water height')).toHaveValue('1.3');
    await app.field('Water height').fill('8.5');
    await app.button('Play').click();
    await expect(app.results).toContainText('Total Land: 0 cells');
    await expect(app.button('Play')).toBeVisible();
  });

  test('a click selects a cell, and so does the keyboard', async ({ app, page }) => {
    const { x, y } = await app.pointOf(SIZE, 3, 1);
    await page.mouse.click(x, y);
    await expect(app.field('x (column)')).toHaveValue('3');
    await expect(app.field('y (row)')).toHaveValue('1');
    await expect(app.results).toContainText('Height at (3, 1): 1 meters below sea level');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowDown');
    await expect(app.results).toContainText('Height at (4, 2): 9 meters above sea level');
    await expect(app.readout).toContainText('(4, 2)');
  });

  test('a broken file is refused, and the open terrain stays as it was', async ({ app }) => {
    await app.field('Water height').fill('4');
    await app.drop('cut.terrain', BASIN.slice(0, -7));
    await expect(app.alert).toContainText(/cut\.terrain.*15.*12/);
    await expect(app.results).toContainText('Total Land: 7 cells');
    await app.expectLook(SIZE, 3, 1, 'water');
  });

  test('the source rule decides whether a high source floods', async ({ app, page }) => {
    await app.field('Water height').fill('-4');
    await expect(app.results).toContainText('Total Land: 14 cells');
    await page.getByRole('radio', { name: /Stanford/ }).check();
    await expect(app.results).toContainText('Total Land: 15 cells');
  });
});

for (const [width, height, deviceScaleFactor] of [
  [1600, 600, 1],
  [900, 1300, 2],
  [1111, 777, 1.25],
]) {
  test.describe(`in a ${width}×${height} window at density ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('hover is right on a letterboxed map', async ({ app, page }) => {
      await app.visit();
      await app.open('basin.terrain', BASIN);
      for (const [x, y, within, text] of [
        [0, 0, 0.03, '(0, 0) · −3 m · flooded'],
        [3, 1, 0.03, '(3, 1) · −1 m · dry, 1 m below the water'],
        [3, 1, 0.97, '(3, 1)'],
        [4, 2, 0.97, '(4, 2) · 9 m · dry'],
      ]) {
        const point = await app.pointOf(SIZE, x, y, within, within);
        await page.mouse.move(point.x, point.y);
        await expect(app.readout).toContainText(text);
      }
      const box = await app.map.boundingBox();
      await page.mouse.move(box.x + 2, box.y + 2);
      await expect(app.readout).not.toContainText('(');
    });

    test('hover agrees with the pixels on a zoomed and panned map', async ({ app, page }) => {
      const size = { rows: 60, cols: 80 };
      // A comb: water along the top row and down every other column.
      const isWet = (x, y) => y === 0 || x % 2 === 0;
      const heights = Array.from({ length: 4800 }, (_, cell) => (isWet(cell % 80, Math.floor(cell / 80)) ? -1 : 1));
      await app.visit();
      await app.open('comb.terrain', `60 80 1 0 0 ${heights.join(' ')}`);

      const anchor = await app.pointOf(size, 41, 30, 0.5, 0.5);
      const side = (await app.pointOf(size, 42, 30, 0.5)).x - anchor.x;
      await page.mouse.move(anchor.x, anchor.y);
      await page.mouse.wheel(0, -1000 * deviceScaleFactor);
      await expect(app.readout).toContainText('(41, 30)');
      await expect(page.locator('.map-outline.hovered')).toHaveCSS('width', new RegExp(`^${Math.floor(side * 4)}`));
      await app.drag(anchor, { x: anchor.x - 8 * side, y: anchor.y });
      await expect(app.field('x (column)')).toHaveValue('0');

      for (const x of [43, 44, 45]) {
        const point = { x: anchor.x + (x - 43) * 4 * side, y: anchor.y + 1.3 * side };
        await page.mouse.move(point.x, point.y);
        await expect(app.readout).toContainText(`(${x}, 30)`);
        expect(lookOf(await app.colorAt(point))).toBe(isWet(x, 30) ? 'water' : 'land');
      }
    });
  });
}
