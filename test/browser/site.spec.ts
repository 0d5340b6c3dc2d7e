import { chromium } from '@playwright/test';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CHROMIUM } from '../../scripts/chromium.js';
import { BASIN } from '../looks.js';
import { expect } from './app.js';
import { test as base } from './hosts.js';

const test = base.extend<{ host }>({ host: async ({ hosts }, use) => use(await hosts.courseSite()) });

const FIRST_VIEW_BUDGET = 170_000;

/** Everything that loads on demand. */
async function useEveryPart(app) {
  const { page } = app;
  await app.terrainName.click();
  const thumbnail = app.button(/^Beringia/).locator('img');
  await expect(thumbnail).not.toHaveJSProperty('naturalWidth', 0);
  await thumbnail.click();
  await expect(app.terrainName).toContainText('Beringia');
  await app.open('coast.tif', readFileSync('test/samples/rasters/plain.tif'));
  await app.field('x (column)').fill('1');
  await expect(page.getByRole('region', { name: 'This cell' })).toContainText('floods at');
  await app.open('basin.terrain', BASIN);
  for (const view of ['Holes', 'Learn', 'Check']) {
    await page.getByRole('link', { name: view, exact: true }).click();
    await expect(page.getByRole('main').getByRole('button').first()).toBeVisible();
  }
  await expect(app.alert).toHaveCount(0);
}

const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, { timeout: 40_000 });

test('works from a sub-path, and asks its host for nothing that is not there', async ({ app, host }) => {
  await app.visit(host.address);
  await useEveryPart(app);
  expect(host.missing).toEqual([]);
});

test('the policy stops a script that is not one of the build’s files', async ({ browser, baseURL }) => {
  // A page of its own, as the fixture's fails its test on any breach.
  const page = await browser.newPage();
  await page.goto(baseURL);
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(/Content Security Policy/);
  await page.close();
});

test('the first view needs at most 170 kB of gzipped JavaScript, its worker included', async ({ app, context }) => {
  const scripts = new Set();
  context.on('request', (request) => request.url().endsWith('.js') && scripts.add(basename(request.url())));
  await app.visit();
  await app.page.getByRole('region', { name: 'Towns' }).getByRole('button').first().waitFor();
  const sizes = [...scripts].map((name) => gzipSync(readFileSync(join('dist/app/assets', name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`First view: ${total} bytes in ${[...scripts].join(', ')}`);
  expect([...scripts]).toContainEqual(expect.stringMatching(/^engine-/));
  expect(total).toBeLessThanOrEqual(FIRST_VIEW_BUDGET);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test.beforeEach(async ({ app, page, host }) => {
    await app.visit(host.address);
    await cached(page);
  });

  test('works offline, with the gallery and the parts never used', async ({ app, page, host }) => {
    host.stop();
    await page.goto('about:blank');
    await app.visit(host.address);
    await useEveryPart(app);
  });

  test('has the names of towns offline, though they came before the service worker', async ({ app, page, host }) => {
    await expect.poll(() => page.evaluate(async () => (await (await caches.open('places')).keys()).length)).toBe(1);
    host.stop();
    const session = await page.context().newCDPSession(page);
    await session.send('Network.clearBrowserCache');
    await page.goto('about:blank');
    await app.visit(host.address);
    await page.getByRole('combobox', { name: 'Find a place' }).fill('hamburg');
    await expect(page.getByRole('option').first()).toContainText('Germany');
  });

  test('a new version waits, and takes nothing away', async ({ app, page, host }) => {
    await app.field('Future water height').fill('1e');
    appendFileSync(join(host.folder, 'sw.js'), '\n// The next version.');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await expect(app.field('Future water height')).toHaveValue('1e');

    await app.field('Future water height').fill('1');
    await app.button('Dismiss the warning').click();
    rmSync(join(host.folder, 'assets'), { recursive: true });
    await useEveryPart(app);
  });
});

test('can be installed', async ({ host }, testInfo) => {
  // Chromium installs nothing from a private window, which is what other tests get.
  const profile = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    ...CHROMIUM,
    serviceWorkers: 'allow',
  });
  const page = await profile.newPage();
  await page.goto(host.address);
  await cached(page);
  const session = await profile.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await profile.close();
});
