import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { channelsOf, COLORS } from '../../src/map/palette.js';
import { BASIN, lookOf } from '../looks.js';
import { App, expect, test } from './app.js';

const ALL_ICE = './#/flood?gallery=europe&height=70&v=1';
const headline = (page) => page.getByRole('region', { name: 'What the water has done' });

/** How many pixels of a PNG have just this colour. */
function countColor(png, color) {
  const { data, channels } = decode(png);
  const [red, green, blue] = channelsOf(color);
  let count = 0;
  for (let at = 0; at < data.length; at += channels)
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
  return count;
}

test('the headline and Land Lost each say what they are measured from', async ({ app, page }) => {
  await app.visit(ALL_ICE);
  await expect(headline(page)).toContainText('861,600 km² of land lost13.5% less land than with the water at 0 m.');
  await expect(app.results).toContainText('Will gain 16632 cells of land if the water falls from 70 m to 0 m');
  await expect(app.results).toContainText('1455 meters below sea level (sea at 70 m)');
});

test('a long headline is not cut short', async ({ app, page }) => {
  await app.visit('./#/flood?gallery=europe&height=-3000&v=1');
  const line = headline(page).getByRole('heading');
  await expect(line).toHaveText(/^\d,\d{3},\d{3}\skm² of land gained$/);
  for (const size of [
    { width: 1280, height: 800 },
    { width: 750, height: 342 },
  ]) {
    await page.setViewportSize(size);
    await expect.poll(() => line.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
});

test('drowned towns are marked, and listed by size, and a click goes to where one floods', async ({ app, page }) => {
  await app.visit(ALL_ICE);
  const towns = page.getByRole('region', { name: 'Towns' });
  await expect(towns.getByRole('listitem')).toHaveText([/^Istanbul/, /^London7.6 million49\sm/, /^Saint Petersburg/]);
  const marked = async () => countColor(await app.map.screenshot(), COLORS.drowned);
  await expect.poll(marked).toBeGreaterThan(1000);

  await app.button(/^London, population 7.6 million: its centre floods at 49\sm/).dblclick();
  await expect(app.field('Water height')).toHaveValue('49');
  await expect(app.results).toContainText('Flooded: True');
  await app.enter('Water height', 48.9);
  await expect(app.results).toContainText('Flooded: False');
  await app.button('More towns').click();
  await expect(towns.getByRole('listitem')).toHaveCount(23);
  await expect(towns).not.toContainText('London');
  await expect(towns).toContainText('no count of people flooded');

  await app.enter('Water height', 0);
  await expect(towns.getByRole('heading')).toHaveText('First towns to flood');
  await expect.poll(marked).toBeLessThan(50);
});

test('a town that the map has offshore is not the first to flood, and its height is the nearest land’s', async ({
  app,
  page,
}) => {
  await app.visit();
  const towns = page.getByRole('region', { name: 'Towns' });
  await expect(towns.getByRole('listitem')).toHaveCount(3);
  await expect(towns).not.toContainText('Odessa');
  await app.enter('Water height', 1);
  await app.button(/^Odessa.*the land nearest its centre floods at 1\sm/).click();
  await expect(page.getByLabel('This cell')).toContainText('the land nearest the centre of Odessa floods at 1 m');
});

test('feet and square miles are remembered, and the six results stay in metres', async ({ app, page }) => {
  await app.visit(ALL_ICE);
  await (await app.layers()).getByRole('radio', { name: /Feet/ }).check();
  await expect(headline(page)).toContainText('332,700 sq mi');
  await app.enter('Water height', 100);
  await expect(page).toHaveURL(/height=30.48&/);
  expect(await page.evaluate(() => localStorage['rising-tides:units'])).toBe('{"version":1,"system":"us"}');
  await page.reload();
  await expect(app.slider).toHaveAttribute('aria-valuetext', '100 feet');
  await expect(app.results).toContainText('Height at (0, 0): 1415.48 meters below sea level');
});

test('a selected cell’s field and buttons stand in one line, with the unit unbroken', async ({ app, page }) => {
  await app.visit('./#/flood?gallery=europe&cell=298,129&v=1');
  await (await app.layers()).getByRole('radio', { name: /Feet/ }).check();
  const box = await page.locator('.field-box', { has: app.field('Ground height') }).boundingBox();
  const button = await app.button('Flood it').boundingBox();
  expect([box.y, box.height]).toEqual([button.y, button.height]);
});

test('a coast’s poster leaves out the way in, as it does the sources', async ({ app, page }) => {
  await app.visit('./#/flood?gallery=europe&cell=298,129&v=1');
  await expect.poll(async () => countColor(await page.screenshot(), COLORS.way)).toBeGreaterThan(200);
  await app.button('Save or share').click();
  expect(countColor(readFileSync(await app.save('Save map as PNG')), COLORS.way)).toBe(0);
});

test('a poster has the user’s title, and shows before and after', async ({ app, page }) => {
  await app.visit();
  await app.open('basin.terrain', BASIN);
  await app.enter('Water height', 5);
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text.replaceAll('\u00a0', ' '));
      fillText.call(this, text, ...place);
    };
  });
  await app.button('Save or share').click();
  await page.getByLabel('Title').fill('Our <b>bay</b>');
  await page.getByLabel('Before and after').check();
  const { data, width, height, channels } = decode(readFileSync(await app.save('Save map as PNG')));
  const basinOf = (map) => {
    const at = (Math.floor(height * 0.57) * width + Math.floor((width * (map + 0.77)) / 2)) * channels;
    return lookOf(data.subarray(at, at + 3));
  };
  expect([0, 1].map(basinOf)).toEqual(['low but dry', 'water']);
  expect(await page.evaluate(() => window.written)).toEqual(
    expect.arrayContaining(['Our <b>bay</b>', '3 cells', 'of land lost', 'Before: 0 m', 'After: 5 m', '  Source']),
  );
});

test('a course’s coast keeps its sea levels through a link with edits', async ({ app, page, browser }) => {
  await app.visit();
  await app.open('Miami.terrain', BASIN);
  await app.setGround(1, 44);
  await expect(page).toHaveURL(/edits=/);
  const stranger = new App(await browser.newPage());
  await stranger.visit(page.url());
  await expect(stranger.button('Greenland melts')).toBeVisible();
  await stranger.page.close();
});

test('Play stops behind Save or share, which says why a large file has no embed', async ({ app, page }) => {
  const heights = Array.from({ length: 90_000 }, (_, cell) => (cell * 7919) % 1009);
  await app.visit();
  await app.open('town.terrain', `local\n300\n300\n1\n0\n0\n${heights.join(' ')}`);
  await app.button('Play').click();
  await app.button('Save or share').click();
  await expect(page.getByRole('dialog')).toContainText('it cannot be embedded');
  await expect(app.button('Play')).toBeAttached({ timeout: 2000 });
});

test('a refused entry does not follow to the next terrain, whose legend claims no greatest depth', async ({ app }) => {
  await app.visit();
  await app.enter('Water height', '1,000');
  await expect(app.alert).toBeVisible();
  await app.open('low.terrain', 'local\n1\n2\n1\n0\n0\n0 4\n');
  await expect(app.field('Water height')).toHaveValue('0');
  await expect(app.alert).toHaveCount(0);
  await expect(await app.layers()).toContainText('1 m deep or more');
});
