import { existsSync, readFileSync } from 'node:fs';
import { parseTerrain } from '../../src/index.js';
import { BASIN } from '../looks.js';
import { makeTile, TILE_SERVICE, tileIn } from '../tiles.js';
import { App, expect, test } from './app.js';
import { expectPeak, listed, messages, reload } from './files.js';

const REAL_TILES = '../shared/tiles';
const headers = { 'access-control-allow-origin': '*' };
const search = (page) => page.getByRole('combobox', { name: 'Find a place' });
const linkTo = (window) => `./#/flood?name=Here&place=${window}&v=1`;
const AMSTERDAM = '52.37,4.9,12,300,400';

/** Stands in for the tile service. `answer` gives a tile's bytes, or a whole response. */
async function serveTiles(page, answer) {
  const asked = [];
  await page.context().route(TILE_SERVICE, async (route) => {
    const tile = tileIn(route.request().url());
    asked.push(tile.join('/'));
    const response = await answer(tile, asked);
    await route.fulfill({ headers, ...(Buffer.isBuffer(response) ? { body: response } : response) });
  });
  return asked;
}

const serveHeights = (page, heightAt) => serveTiles(page, (tile) => makeTile(tile, heightAt));
const level = (tile) => makeTile(tile, () => 7);

async function find(app, text) {
  await search(app.page).fill(text);
  await search(app.page).press('Enter');
}

async function selectPosition(app, degrees) {
  await app.page.getByLabel('Latitude, longitude').fill(degrees.join(', '));
  await app.button('Find').click();
}

async function expectGroundAt(app, degrees, height, slack) {
  await selectPosition(app, degrees);
  await expect.poll(async () => Math.abs((await app.field('Ground height').inputValue()) - height)).toBeLessThan(slack);
}

test('a town is suggested whatever its accents, and typing asks no other host', async ({ app, page }) => {
  const asked = await serveTiles(page, level);
  await app.visit();
  await search(page).pressSequentially('SAO PAU');
  await expect(page.getByRole('option').first()).toHaveText(/^São Paulo .*Brazil/);
  await expect(page.getByText('The heights will come from s3.amazonaws.com')).toBeVisible();
  await page.getByRole('heading', { level: 1 }).click();
  expect(asked).toEqual([]);

  await search(page).click();
  await page.getByRole('option').first().click();
  await expect(app.terrainName).toContainText('São Paulo');
  await expect(page.getByText(/the centre of São Paulo floods at 7\sm/)).toBeVisible();
  await expect(page.getByText('There is no sea on this map')).toBeInViewport();
  await expect(page.getByText('This is no flood forecast')).toBeVisible();
});

test('a cell beside a town’s centre is not taken for that centre', async ({ app, page }) => {
  await serveTiles(page, level);
  await app.visit();
  await find(app, 'sao paulo');
  const cell = page.getByRole('region', { name: 'This cell' });
  await expect(page.getByText('On this map, the centre of São Paulo')).toBeInViewport();
  const [x, y] = [await app.field('x (column)').inputValue(), await app.field('y (row)').inputValue()];
  await app.field('x (column)').fill(`${+x + 2}`);
  await expect(cell).toContainText(`Nearby on this map, at (${x}, ${y}), the centre of São Paulo`);
});

for (const [latitude, longitude] of [
  [46.5, 8.2],
  [-16.8, 179.99],
]) {
  test(`each height lies at its own latitude and longitude, round ${latitude}, ${longitude}`, async ({ app, page }) => {
    const eastOf = (other) => ((other - longitude + 540) % 360) - 180;
    const heightAt = (north, east) => 4000 + 10_000 * (north - latitude) + 4000 * eastOf(east);
    await serveHeights(page, heightAt);
    await app.visit();
    await find(app, `${latitude}, ${longitude}`);
    await expect(page.getByRole('region', { name: 'Area' })).toBeVisible();
    for (const [north, east] of [
      [0.07, -0.11],
      [-0.06, 0.12],
      [0, 0],
    ]) {
      const degrees = [latitude + north, ((longitude + east + 180) % 360) - 180].map((angle) => +angle.toFixed(5));
      // Half a cell each way makes at most 2.4 m.
      await expectGroundAt(app, degrees, heightAt(...degrees), 2.4);
    }
  });
}

test('a polder at the edge stays dry, while the sea comes in', async ({ app, page }) => {
  // The North Sea, dunes along the real coast at Zandvoort, and land below sea level from there to the east edge.
  const coastAt = (latitude) => 4.53 + 0.55 * (latitude - 52.37);
  await serveHeights(page, (latitude, longitude) => {
    const inland = longitude - coastAt(latitude);
    return inland < 0 ? -10 : inland < 0.04 ? 12 : -4;
  });
  await app.visit(linkTo('52.37,4.56,11,300,500'));
  await selectPosition(app, [52.37, 4.42]);
  await expect(app.results).toContainText('Flooded: True');
  await selectPosition(app, [52.37, 4.72]);
  await expect(app.results).toContainText('Flooded: False');
  await expect(page.getByRole('region', { name: 'This cell' })).toContainText(/floods at 12\sm/);
});

test('sea that fine tiles give as 0 m takes its depth from coarse ones, when those can be had', async ({
  app,
  page,
}) => {
  let hasCoarse = false;
  await serveTiles(page, (tile) => {
    const [zoom] = tile;
    if (zoom < 10 && !hasCoarse) return { status: 404 };
    return makeTile(tile, (_, longitude) => (longitude > 4.53 ? 12 : zoom < 10 ? -30 : 0));
  });
  await app.visit(linkTo('52.37,4.56,11,300,500'));
  await expect(page.getByText('This map lacks the depth of some of its sea')).toBeVisible();
  hasCoarse = true;
  await app.button('Fetch the tiles again').click();
  await expect(app.results).toContainText('Lowest Point -30 meters');
  await expect(page.getByText('This map lacks the depth')).toBeHidden();
  await app.enter('Water height', -5);
  await selectPosition(app, [52.37, 4.42]);
  await expect(app.results).toContainText('Flooded: True');
});

test('a place is kept for use offline, its link carries its edits, and it saves as .terrain', async ({
  app,
  page,
  browser,
}) => {
  const asked = await serveTiles(page, level);
  await app.visit(linkTo(AMSTERDAM));
  await app.setGround(1, 44);
  const count = asked.length;
  await reload(app);
  await expectPeak(app, 44);
  expect(asked).toHaveLength(count);

  const stranger = new App(await browser.newPage());
  await serveTiles(stranger.page, level);
  await expect(page).toHaveURL(/edits=/);
  await stranger.visit(page.url());
  await expectPeak(stranger, 44);
  await stranger.page.close();

  await app.button('Save or share').click();
  const { rows, cols, heights } = parseTerrain(readFileSync(await app.save('Save as .terrain'), 'utf8'));
  expect([rows, cols, heights[0], heights[1]]).toEqual([300, 400, 7, 44]);
});

test('a place that was removed and found again stays, with its edits', async ({ app, page }) => {
  await serveTiles(page, level);
  await app.visit();
  await find(app, 'amsterdam');
  await expect(app.terrainName).toContainText('Amsterdam');
  await app.enter('Ground height', 44);
  await expectPeak(app, 44);
  await app.terrainName.click();
  await app.button(/^Remove Amsterdam/).click();
  await page.keyboard.press('Escape');
  await expect(app.terrainName).toContainText('Europe');
  await find(app, 'amsterdam');
  await expectPeak(app, 44);
  await reload(app);
  await expect(app.terrainName).toContainText('Amsterdam');
  await expectPeak(app, 44);
});

test('Wider and Closer take the tiles of the next zoom, and add no card', async ({ app, page }) => {
  await serveTiles(page, (tile) => makeTile(tile, () => tile[0]));
  await app.visit(linkTo(AMSTERDAM));
  await expectPeak(app, 12);
  await app.button('Wider').click();
  await expectPeak(app, 11);
  for (const zoom of [12, 13]) {
    await app.button('Closer').click();
    await expectPeak(app, zoom);
  }
  await page.goBack();
  await expectPeak(app, 12);
  await app.terrainName.click();
  await expect(listed(app, 'Here')).toHaveText([/^Here \(9.3 km wide\)/]);
  await app.button(/^Remove Here/).click();
  await expect(listed(app, 'Here')).toBeDisabled();
});

test('slow tiles show their progress, and Cancel leaves the open terrain', async ({ app, page }) => {
  await serveTiles(page, (tile, asked) => (asked.length < 3 ? level(tile) : new Promise(() => {})));
  await app.visit();
  await find(app, '52.37, 4.9');
  await expect
    .poll(() =>
      messages(app)
        .getByRole('progressbar')
        .evaluate((bar) => bar.value),
    )
    .toBeGreaterThan(0);
  await app.button('Cancel').click();
  await expect(messages(app)).toHaveText('');
  await expect(app.terrainName).toContainText('Europe');
});

test('a failed tile is tried again, and a missing one is no data', async ({ app, page }) => {
  await serveTiles(page, (tile, asked) => {
    if (tile.join('/') === asked[0]) return { status: 403 };
    return asked.filter((each) => each === tile.join('/')).length === 1 ? { status: 503 } : level(tile);
  });
  await app.visit(linkTo(AMSTERDAM));
  await expect(page.getByText(/^1 of this map’s \d tiles is missing/)).toBeVisible();
  await expect(app.results).toContainText('Lowest Point 7 meters, Highest Point 7 meters');
});

test('missing tiles say nothing of a town, and can be fetched again under the edits', async ({ app, page }) => {
  let isWhole = false;
  // Amsterdam's centre is in column 2103 of the tiles.
  await serveTiles(page, (tile) => (isWhole || tile[1] !== 2103 ? level(tile) : { status: 404 }));
  await app.visit(linkTo('52.374,4.89,12,300,600'));
  const area = page.getByRole('region', { name: 'Area' });
  await expect(area).toContainText('the centre of Amsterdam has no data');
  await app.setGround(1, 44);
  await app.button('Fetch the tiles again').click();
  await expect(app.alert).toContainText('still lacks some of this map’s tiles');

  isWhole = true;
  await app.button('Fetch the tiles again').click();
  await expect(area).toContainText(/the centre of Amsterdam floods at 7\sm/);
  isWhole = false;
  await reload(app);
  await expectPeak(app, 44);
  await expect(area).toContainText(/the centre of Amsterdam floods at 7\sm/);
  await expect(area).not.toContainText('missing');
});

test('a link whose tiles fail can be tried again, with its water height', async ({ app, page }) => {
  let isUp = false;
  await serveTiles(page, (tile) => (isUp ? level(tile) : { status: 503 }));
  await page.goto(`${linkTo(AMSTERDAM)}&height=5`);
  await expect(app.terrainName).toContainText('Europe');
  isUp = true;
  await app.button('Try again').click();
  await expect(app.terrainName).toContainText('Here');
  await expect(app.field('Water height')).toHaveValue('5');
});

test('an Enter that waits for the names gives way to a later choice', async ({ app, page }) => {
  const asked = await serveTiles(page, level);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route('**/places/*', (route) => held.then(() => route.continue()));
  await app.visit();
  await find(app, 'miami');
  await app.open('basin.terrain', BASIN);
  release();
  await expect(page.getByRole('option', { includeHidden: true }).filter({ hasText: 'Florida' }).first()).toBeAttached();
  await expect(search(page)).toHaveValue('miami');
  await expect(app.terrainName).toContainText('basin.terrain');
  expect(asked).toEqual([]);
});

test('a double click on a suggestion does not reach the map under it', async ({ app, page }) => {
  await serveTiles(page, () => new Promise(() => {}));
  await app.visit();
  await search(page).fill('venice');
  await page.getByRole('option').nth(3).dblclick();
  await app.button('Cancel').click();
  await expect(app.field('x (column)')).toHaveValue('0');
});

test('a swapped position is told so, and a polar one opens as a coarse region', async ({ app, page }) => {
  await app.visit();
  await search(page).fill('-122.4, 37.7');
  await expect(page.getByText('Give the latitude first')).toBeVisible();
  await find(app, '89, 0');
  await expect(app.terrainName).toContainText('(polar region)');
  await expect(page.getByText('One height stands for a cell about 18 km tall')).toBeVisible();
});

test('a pasted row of heights is no town', async ({ app, page }) => {
  await app.visit();
  await search(page).fill(`${'8848 '.repeat(1000)}m`);
  await expect(page.getByText('No town of that name')).toBeVisible();
});

test('a long name leaves the header on one row', async ({ app, page }) => {
  await serveTiles(page, level);
  await app.visit(linkTo(AMSTERDAM).replace('Here', 'Santo Domingo de los Colorados'));
  for (const width of [577, 667, 799, 801, 844, 960]) {
    await page.setViewportSize({ width, height: 375 });
    expect((await page.getByRole('banner').boundingBox()).height, `at ${width}`).toBeLessThan(55);
  }
});

for (const [fault, answer] of Object.entries({
  'cut off': (tile) => level(tile).subarray(0, 300),
  // The last byte of the pixels' checksum.
  damaged: (tile) => level(tile).map((byte, at, { length }) => (at === length - 17 ? ~byte : byte)),
  'a web page': () => ({ contentType: 'text/html', body: '<!doctype html><h1>Sign in to the network</h1>' }),
})) {
  test(`tiles that are ${fault} are told so, and the Earth's grid is offered`, async ({ app, page }) => {
    await serveTiles(page, answer);
    await app.visit();
    await find(app, 'amsterdam');
    await expect(app.alert).toContainText(fault);
    await expect(app.terrainName).toContainText('Europe');
    await app.button('Open the region').click();
    await expect(app.terrainName).toContainText('Amsterdam');
    await selectPosition(app, [54, 4]);
    await expect(app.results).toContainText('Flooded: True');
  });
}

for (const [name, window, expected] of [
  ['West Vancouver', '49.3,-123.18,12,600,600', /Highest Point \d+/],
  ['Nevada', '37.2,-116,8,600,600', /Lowest Point 734(\.\d+)? meters, Highest Point 279[45]/],
]) {
  test(`the real tile of ${name} opens`, async ({ app, page }) => {
    test.skip(!existsSync(REAL_TILES), 'The real tiles are not part of the project.');
    await serveTiles(page, (tile) => {
      const path = `${REAL_TILES}/${tile.join('/')}.png`;
      return existsSync(path) ? readFileSync(path) : { status: 404 };
    });
    await app.visit(linkTo(window));
    await expect(app.results).toContainText(expected);
    await expect(page.getByText('There is no sea on this map')).toHaveCount(name === 'Nevada' ? 1 : 0);
  });
}
