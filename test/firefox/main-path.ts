import { decode } from 'fast-png';
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../scripts/chromium.js';
import { startServer } from '../../src/cli/server.js';
import { BATHTUBS } from '../bathtubs.js';
import { BASIN, fittedPoint, lookOf } from '../looks.js';
import { serveTiles, useTilesOf } from '../tiles.js';

// The main path in a stock Firefox, over WebDriver BiDi. Each test goes on from the one before.

const SIZE = { rows: 3, cols: 5 };
const folder = mkdtempSync(join(tmpdir(), 'rising-tides-firefox-'));
const faults = [];
let server, tiles, browser, page;

const sees = (text) =>
  page.waitForFunction((text) => document.body.textContent.replaceAll('\u00a0', ' ').includes(text), {}, text);
const click = (text) => page.locator(`::-p-text(${text})`).click();
const boxOf = async (selector) => (await page.waitForSelector(selector)).boundingBox();
const pointOf = async (x, y) => fittedPoint(await boxOf('[aria-label="Terrain map"]'), SIZE, x, y);
const open = async (path) => (await page.$('header input[type=file]')).uploadFile(path);

async function lookAt(x, y) {
  const point = await pointOf(x, y);
  const { data, width, channels } = decode(await page.screenshot());
  const at = (Math.floor(point.y) * width + Math.floor(point.x)) * channels;
  return lookOf(data.subarray(at, at + 3));
}

async function drag(from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

before(async () => {
  server = await startServer('dist/app', [0]);
  tiles = await serveTiles(() => 7.25);
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? findOnPath('firefox-esr', 'firefox'),
    defaultViewport: { width: 1280, height: 800 },
    // Firefox's own services would call their hosts.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  console.log(await browser.version());
  page = await browser.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
});

after(async () => {
  await browser?.close();
  server.close().closeAllConnections();
  tiles.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

test('opens on a real coast', async () => {
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await sees('No land lost yet');
});

test('opens a GeoTIFF, and then a .terrain', async () => {
  await open(resolve('test/samples/rasters/big-endian-lzw-predictor.tif'));
  await sees('The sea enters at every edge');
  writeFileSync(join(folder, 'basin.terrain'), BASIN);
  await open(join(folder, 'basin.terrain'));
  await sees('Total Land: 10 cells');
  assert.equal(await lookAt(3, 1), 'low but dry');
});

test('says why a cell is dry', async () => {
  const { x, y } = await pointOf(3, 1);
  await page.mouse.click(x, y);
  await sees('it floods at 4 m, over the pass at (2, 1)');
});

test('floods it as the slider is dragged', async () => {
  const { x, y, width } = await boxOf('[role=slider]');
  await drag({ x: x + 0.3 * width, y: y + 20 }, { x: x + 0.68 * width, y: y + 20 });
  await sees('Total Land: 7 cells');
  assert.equal(await lookAt(3, 1), 'water');
});

test('keeps it dry with a wall, also after a reload', async () => {
  await page.locator('::-p-aria(Edit[role="button"])').click();
  await click('Wall');
  await drag(await pointOf(2, 0), await pointOf(2, 2));
  await sees('This wall saves 2 cells');
  await page.reload();
  await sees('Total Land: 9 cells');
  assert.equal(await lookAt(3, 1), 'low but dry');
});

test('opens a town from its tiles', async () => {
  await useTilesOf(tiles, page);
  await page.locator('::-p-aria(Find a place[role="combobox"])').fill('sao paulo');
  await page.locator('[role=option]::-p-text(São Paulo)').click();
  await sees('the centre of São Paulo floods at 7.25 m');
});

test('shows the other views', async () => {
  for (const [view, text] of [
    ['holes', 'Number of holes is 4'],
    ['learn', 'Flood fill'],
    ['check', 'TidesCheck.java'],
  ]) {
    await page.click(`nav a[href="#/${view}"]`);
    await sees(text);
  }
});

for (const { language, file, source } of BATHTUBS) {
  test(`checks dropped ${language}`, async () => {
    page.setDefaultTimeout(180_000);
    await page.evaluate(
      (file, source) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([source], file));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      file,
      source,
    );
    await sees('Step through your code');
    await page.locator('::-p-aria(Close your code)').click();
    await sees(`Drop ${file}`);
  });
}

test('had no error on the way', () => assert.deepEqual(faults, []));
