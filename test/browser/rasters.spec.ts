import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { sample } from '../formats/samples.js';
import { expect, test } from './app.js';
import { expectPeak, reload } from './files.js';

const expectExtrema = (app, lowest, highest) =>
  expect(app.results).toContainText(`Lowest Point ${lowest} meters, Highest Point ${highest} meters`);

/** A town with no data where its sea is, and a hollow beside that. Its cells are 500 units wide. */
const TOWN = `ncols 5\nnrows 4\nxllcorner 400000\nyllcorner 5000000\ncellsize 500\nNODATA_value -9999
-9999 -9999 5 5 5\n-9999 -9999 -2 6 5\n-9999 -9999 7 100 5\n-9999 -9999 5 5 5\n`;
const TOWN_SIZE = { rows: 4, cols: 5 };

test.beforeEach(async ({ app }) => app.visit());

test('a GeoTIFF opens under the security policy, or is refused with the reason', async ({ app }) => {
  for (const name of [
    'plain.tif',
    'big-endian-lzw-predictor.tif',
    'big-endian-float-predictor.tif',
    'south-up.tif',
    'zstd.tif',
    'lerc-deflate.tif',
  ]) {
    await app.open(name, sample(name));
    await expectExtrema(app, -300, 398);
    await expect(app.results).toContainText('Height at (0, 0): 300 meters below');
  }
  await app.choose('lzma.tif', sample('lzma.tif'));
  await expect(app.alert).toContainText(/compressed with LZMA.*gdal_translate/);
});

test('NetCDF opens in both its formats, and a TIFF with the files dropped beside it', async ({ app, page }) => {
  const folder = 'test/samples/portals';
  for (const names of [['classic.nc'], ['deflated.nc'], ['aux-packed.tif', 'aux-packed.tif.aux.xml']]) {
    await page.getByLabel('Open file').setInputFiles(names.map((name) => `${folder}/${name}`));
    await expect(app.terrainName).toContainText(names[0]);
    await expectExtrema(app, 0.5, 9);
  }
});

test('a zipped SRTM tile gives latitude and longitude', async ({ app }) => {
  const tile = Buffer.alloc(2 * 1201 * 1201);
  [-7, -32_768, 812].forEach((height, cell) => tile.writeInt16BE(height, 2 * cell));
  await app.open('S14W077.hgt.zip', zipSync({ 'S14W077.hgt': tile }, { level: 1 }));
  await expectExtrema(app, -7, 812);
  await app.map.hover();
  await expect(app.readout).toContainText(/13\.(49|50)\d+°S 76\.(49|50)\d+°W/);
});

test('a colour PNG opens under the encoding that gives earthly heights', async ({ app, page }) => {
  const data = Uint8Array.of(127, 255, 128, 128, 9, 0);
  await app.open('tile.png', encode({ width: 2, height: 1, channels: 3, data }));
  await expectExtrema(app, -0.5, 9);
  await expect(page.getByRole('note')).toContainText('read as Terrarium');
});

test('a header can be skipped, and edits made before that stay with the first reading', async ({ app, page }) => {
  await app.open('pandas.csv', '0,1,2\n7,9,8\n5,6,4');
  await app.button('Skip it as a header').click();
  await expectExtrema(app, 4, 9);
  await app.click({ rows: 2, cols: 3 }, 1, 1);
  await app.field('Ground height').fill('50');
  await page.keyboard.press('Enter');
  await reload(app);
  await expectExtrema(app, 4, 50);
  await app.button('Read it as heights').click();
  await expectExtrema(app, 0, 9);
  await page.goBack();
  await expectExtrema(app, 4, 50);
});

test('a grid opens with its .prj, whose unit can be overridden', async ({ app, page }) => {
  const files = { 'town.PRJ': 'VERTCS["NAVD88",UNIT["Foot",0.3048]]', 'town.asc': TOWN };
  await page
    .getByLabel('Open file')
    .setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) })));
  await expectPeak(app, 30.48);
  await reload(app);
  await expectPeak(app, 30.48);
  await page.getByRole('radio', { name: 'Metres' }).click();
  await expectPeak(app, 100);
});

test('a zipped Hole Counter folder opens as its grid', async ({ app, page }) => {
  const files = { 'PA3/grid.txt': '3 3\n111\n101\n111\n', 'PA3/HoleCounter.java': 'public class HoleCounter {}' };
  await app.choose(
    'PA3.zip',
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))),
  );
  await expect(page.getByText('Number of holes is 1').first()).toBeVisible();
});

test('a grey PNG keeps its 16 bits, and can be scaled to a range', async ({ app, page }) => {
  await app.open('grey.png', encode({ width: 2, height: 1, channels: 1, depth: 16, data: Uint16Array.of(0, 13_107) }));
  await expectExtrema(app, 0, 13107);
  await page.getByRole('checkbox', { name: /Scale the greys/ }).click();
  await app.field('Height of black').fill('-50');
  await app.button('Apply').click();
  await expectExtrema(app, -50, -20);
});

test('a CSV opens, and an empty cell is no data', async ({ app }) => {
  await app.open('sheet.csv', '\ufeff-1,5;2;3\r\n4;;6,25\r\n7;8;9\r\n');
  await expectExtrema(app, -1.5, 9);
  await expect(app.results).toContainText('Total Land: 7 cells');
  await app.expectLook({ rows: 3, cols: 3 }, 1, 1, 'no data');
});

test('no data stops the water, until it is treated as sea', async ({ app, page }) => {
  await app.open('town.asc', TOWN);
  await expectExtrema(app, -2, 100);
  await app.expectLook(TOWN_SIZE, 1, 1, 'no data');
  await app.expectLook(TOWN_SIZE, 2, 1, 'low but dry');
  await page.getByRole('checkbox', { name: 'Treat no data as sea' }).check();
  await app.expectLook(TOWN_SIZE, 2, 1, 'water');
  await expect(app.results).toContainText('Total Land: 11 cells');
});

test('the unit switch changes the heights and the areas, and keeps the inputs', async ({ app, page }) => {
  await app.open('town.asc', TOWN);
  await expect(app.results).toContainText(/Total Land: 12 cells of land above water 3(\.0+)?\skm²/);
  await app.field('Future water height').fill('2');
  await page.getByRole('radio', { name: 'Feet' }).click();
  await expectPeak(app, 30.48);
  await expect(app.results).toContainText(/Total Land: 12 cells of land above water 0\.2787\skm²/);
  await expect(app.results).toContainText('Will lose 10 cells');
});

test('cells of 30 by 20 m are drawn in proportion, with a scale bar that is true', async ({ app, page }) => {
  // The bar is drawn on a canvas, so its label and its line are read from the calls that draw it.
  await page.evaluate(() => {
    const pen = CanvasRenderingContext2D.prototype;
    const { fillRect, fillText } = pen;
    let pixels;
    pen.fillRect = function (...box) {
      if (box[3] === 2) pixels = box[2];
      fillRect.apply(this, box);
    };
    pen.fillText = function (text, ...place) {
      if (/^\d+\sm$/.test(text)) window.metresPerPixel = parseInt(text) / pixels;
      fillText.call(this, text, ...place);
    };
  });
  await app.open('utm.tif', sample('utm.tif'));
  const box = await app.map.boundingBox();
  const metresPerPixel = Math.max((19 * 30) / box.width, (18 * 20) / box.height);
  await expect.poll(() => page.evaluate(() => window.metresPerPixel)).toBeCloseTo(metresPerPixel, 2);
  const [east, north] = [8 * 30, 7.5 * 20].map((metres) => metres / metresPerPixel);
  await page.mouse.move(box.x + box.width / 2 + east, box.y + box.height / 2 - north);
  await expect(app.readout).toContainText('(17, 1)');
});

test('a raster is saved as a .terrain, and the page says what changed and opens the copy', async ({ app, page }) => {
  await app.open('town.asc', TOWN);
  await page.getByRole('checkbox', { name: 'Treat no data as sea' }).check();
  await expect(app.results).toContainText('Total Land: 11 cells');
  await app.button('Save or share').click();
  expect(readFileSync(await app.save('Save as .terrain'), 'utf8')).toBe(
    'local\n4\n5\n1\n0\n0\n-2 -2 5 5 5\n-2 -2 -2 6 5\n-2 -2 7 100 5\n-2 -2 5 5 5\n',
  );
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^8 cells with no data became sea floor/,
    /^The copy has 1 source/,
    /no source rule/,
  ]);
  await app.button('Open the copy').click();
  await expect(app.terrainName).toContainText('town.terrain');
  await expect(app.results).toContainText('Total Land: 11 cells');
});

/** In degrees: a sea with no data, a dike of 3 m, a street of 1 m, and a pond with no data. */
const STREET = `ncols 5\nnrows 3\nxllcorner 4\nyllcorner 52\ncellsize 0.01\nnan 9 9 9 9\nnan 3.00000001 1 nan 9\nnan 9 9 9 9\n`;

test('a street is found by its position, and floods from the sea, not from a pond', async ({ app, page }) => {
  await app.open('street.asc', STREET);
  await expect(page.getByText('If the grey cells are sea')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Treat no data as sea' }).check();
  await page.getByLabel('Latitude, longitude').fill('4.025, 52.015');
  await app.button('Find').click();
  await expect(app.alert).toContainText('That is off the map');
  await page.getByLabel('Latitude, longitude').fill('52.015, 4.025');
  await app.button('Find').click();

  const cell = page.getByRole('region', { name: 'This cell' });
  await expect(cell).toContainText('it floods at about 3 m, over the pass at (1, 1)');
  await app.button('Flood it').click();
  await expect(app.field('Water height')).toHaveValue('3.00000001');
  await page.getByRole('checkbox', { name: 'Gaps inland too' }).check();
  await expect(cell).toContainText('it floods at 1 m');
});
