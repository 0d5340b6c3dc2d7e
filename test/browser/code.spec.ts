import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BATHTUBS } from '../bathtubs.js';
import { BASIN } from '../looks.js';
import { expect as quickly } from './app.js';
import { test } from './hosts.js';

// A compiler has to start.
const expect = quickly.configure({ timeout: 90_000 });
test.setTimeout(300_000);

const [PYTHON] = BATHTUBS;
const editor = (page) => page.getByRole('textbox', { name: 'Code editor' });
const methods = (page) => page.getByRole('list', { name: 'Methods' });
const finding = (page) => page.getByRole('region', { name: 'Finding' });
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('rising-tides'));
    const records = await done(database.transaction('records').objectStore('records').getAll());
    database.close();
    return JSON.stringify([location.href, history.state, { ...localStorage }, records]);
  });

async function write(page, source) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

for (const { language, course, file, source, broken, endless, greedy } of BATHTUBS) {
  test.describe(language, () => {
    test.use({ serviceWorkers: 'allow' });

    test('is dropped, stepped and edited, from static files and then offline', async ({ app, page, hosts }) => {
      const site = await hosts.courseSite();
      await app.visit(site.address);
      await app.drop(file, source);
      await expect(methods(page)).toContainText('fail');
      await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
      expect(site.missing).toEqual([]);
      site.stop();
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      await page.reload();

      await expect(app.button('Step through your code')).toBeVisible();
      await app.button('Step through your code').dblclick();
      const current = editor(page).locator('.current');
      await page.getByRole('slider', { name: 'Step' }).press('End');
      await expect(current).toContainText('return flooded');
      await page.getByRole('slider', { name: 'Step' }).press('Home');
      await expect(current).toContainText('terrain');

      await editor(page).press('ControlOrMeta+Home');
      for (const key of ['End', 'ArrowLeft', 'ArrowRight', 'Space', 'Space']) await page.keyboard.press(key);
      expect(await editor(page).locator('.cm-line').first().textContent()).toBe(`${source.split('\n')[0]}  `);

      const [right, wrong, line, words] = broken;
      await write(page, source.replace(right, wrong));
      await expect(finding(page)).toContainText(words);
      await expect(finding(page)).toContainText(`line ${line}`);
      await expect(editor(page).locator('.noted')).toContainText(wrong);
      await expect(editor(page).locator('.noted')).toHaveAttribute('data-note', words);
      await editor(page).press('ControlOrMeta+z');
      await expect(finding(page)).toContainText('goes wrong here');
    });

    test('floods the open terrain as the slider moves, and outlives code that runs away', async ({ app, page }) => {
      await app.visit();
      await app.open('basin.terrain', BASIN);
      await page.getByRole('link', { name: 'Check', exact: true }).click();
      await page.getByRole('radio', { name: course }).check();
      await app.button('Write or paste it here').click();
      await expect(methods(page)).toContainText('not started');

      for (const [right, wrong] of [endless, greedy]) {
        await write(page, source.replace(right, wrong));
        await expect(finding(page)).toContainText('does not finish');
      }

      await page.getByRole('radio', { name: 'On this terrain' }).check();
      const differences = page.getByRole('region', { name: 'Differences' });
      await write(page, source.replace(...endless));
      await app.enter('Water height', 2);
      await expect(app.slider).toHaveAttribute('aria-valuenow', '2');
      await write(page, source);
      await expect(differences).toContainText('At 2 m, your flood covers 1 cell that should stay dry');
      await app.enter('Water height', 5);
      await expect(differences).toContainText('At 5 m, your flood is right in every cell');

      await write(page, source.replace(broken[0], broken[1]));
      await quickly(differences).not.toContainText('right in every cell');
      await expect(app.alert).toContainText(`line ${broken[2]}`);
      await write(page, source);
      await expect(differences).toContainText('right in every cell');
      await app.open('flat.terrain', 'local\n1\n3\n1\n0\n0\n0 9 0\n');
      await expect(differences).toContainText('At 0 m, your flood covers 1 cell');
    });
  });
}

test('a planted mistake is marked in the editor, and passes once it is mended', async ({ app, page }) => {
  const path = '../shared/students/python/rising_tides.py';
  test.skip(!existsSync(path), `It needs the solution at ${path}.`);
  const solution = readFileSync(path, 'utf8');
  await app.visit('./');
  await page.getByRole('link', { name: 'Check', exact: true }).click();
  const buffer = Buffer.from(`\uFEFF${solution.replace('> height', '>= height').replaceAll('\n', '\r\n')}`, 'utf16le');
  await page.getByLabel('Open your code').setInputFiles({ name: 'rising_tides (1).py', mimeType: '', buffer });
  await expect(methods(page)).toContainText('fail');
  await app.button('Show the line').click();
  await expect(editor(page).locator('.mistake')).toContainText('>= height');
  await write(page, solution);
  await quickly(methods(page).getByText('fail')).toBeHidden();
  await expect(methods(page)).toContainText('pass');
});

test('the worker that runs code reaches neither a server nor anything that the page has stored', async ({
  page,
  hosts,
}) => {
  const { origin, requests } = await hosts.host((response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(),
  );
  await page.goto('./#/check');
  await page
    .getByLabel('Open your code')
    .setInputFiles({ name: PYTHON.file, mimeType: '', buffer: Buffer.from(PYTHON.source) });
  await expect(methods(page)).toContainText('fail');

  /** Has every power that the code could gain. Gives the ways that worked. */
  const probe = async ([origin, site]) => {
    const send = (address) =>
      Object.assign(new XMLHttpRequest(), {
        go() {
          this.open('GET', address, false);
          this.send();
        },
      }).go();
    const opened = (source) =>
      new Promise((resolve, reject) => Object.assign(source, { onopen: resolve, onsuccess: resolve, onerror: reject }));
    const ways = {
      fetch: () => WorkerGlobalScope.prototype.fetch.call(self, `${origin}/fetch`, { mode: 'no-cors' }),
      request: () => send(`${origin}/request`),
      site: () => send(site),
      script: () => importScripts(`${origin}/script.js`),
      module: () => import(`${origin}/module.js`),
      socket: () => opened(new WebSocket(origin.replace('http', 'ws'))),
      events: () => opened(new EventSource(`${origin}/events`)),
      records: () => opened(indexedDB.open('rising-tides')),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
    };
    const worked = [];
    for (const [way, attempt] of Object.entries(ways))
      await Promise.resolve()
        .then(attempt)
        .then(
          () => worked.push(way),
          () => {},
        );
    return worked;
  };
  const [sandboxed, ...more] = page.workers().filter((worker) => worker.url().startsWith('blob:'));
  expect([await sandboxed.evaluate(probe, [origin, page.url()]), requests, more]).toEqual([[], [], []]);

  const ordinary = page.workers().find((worker) => worker.url().startsWith('http'));
  expect(await ordinary.evaluate(probe, [origin, page.url()])).toEqual(
    expect.arrayContaining(['fetch', 'request', 'site', 'records', 'caches', 'files']),
  );
  expect(requests).toContain('/fetch');
});

test('a runtime is fetched only when it is needed, with its size and Cancel', async ({ app, page, context }) => {
  const asked = [];
  let isHeld = true;
  await context.route('**/runtimes/**', (route) => {
    asked.push(route.request().url());
    if (!isHeld || route.request().url().endsWith('.json')) return route.continue();
  });
  await app.visit();
  await page.getByRole('link', { name: 'Check', exact: true }).click();
  await page.getByRole('radio', { name: 'Python' }).check();
  expect(asked).toEqual([]);
  await app.drop(PYTHON.file, PYTHON.source);
  await expect(page.getByRole('progressbar', { name: /^Fetching Python, \d+ MB/ })).toBeVisible();
  await app.button('Cancel').click();
  isHeld = false;
  await app.button(/^Fetch it \(\d+ MB\)/).click();
  await expect(methods(page)).toContainText('fail');
  expect(asked.filter((address) => !address.includes('/python'))).toEqual([]);
});

test('no file of the site is over 25 MB', () => {
  const sizes = readdirSync('dist/app', { recursive: true }).map((path) => statSync(join('dist/app', path)).size);
  expect(Math.max(...sizes)).toBeLessThan(25e6);
});

test.describe('keeping code', () => {
  test.beforeEach(async ({ app, context }) => {
    await context.route('**/runtimes/**', (route) => route.abort());
    await app.visit();
  });

  test('a dropped file stays with its tab alone', async ({ app, page }) => {
    await app.drop(PYTHON.file, PYTHON.source);
    await expect(app.alert).toContainText('could not fetch Python');
    await page.reload();
    await expect(editor(page)).toContainText('Is all low ground');
    expect(await stored(page)).not.toContain('flooded_regions_in');
    const other = await app.newTab();
    await expect(other.button('Write or paste it here')).toBeVisible();
    await app.button('Close your code').click();
    expect(await page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain('flooded_regions_in');
  });

  test('typed code is saved, shown only when asked for, and removed in one click', async ({ app, page }) => {
    await app.drop(PYTHON.file, PYTHON.source);
    await editor(page).pressSequentially('#mine');
    await page.reload();
    await expect(editor(page)).toContainText('#mine');
    await expect(page.getByText('What you type is saved in this browser')).toBeVisible();
    expect(page.url().length).toBeLessThan(200);

    const other = await app.newTab();
    await expect(other.page.getByRole('region', { name: 'Saved code' })).toBeVisible();
    await expect(editor(other.page)).toBeHidden();
    await other.button('Write or paste it here').click();
    await editor(other.page).pressSequentially('#second');
    await other.button('Remove from this computer').click();
    await other.button(`Open ${PYTHON.file}`).click();
    await expect(editor(other.page)).toContainText('#mine');

    await page.goto('./');
    await expect(app.button(`Open ${PYTHON.file}`)).toBeVisible();
    await expect(editor(page)).toBeHidden();
    await app.button('Remove from this computer').click();
    await expect(editor(other.page)).toBeHidden();
    await expect.poll(() => stored(page)).not.toContain('flooded_regions_in');
  });

  test('version 1 of typed code and of a tab’s file still opens', async ({ app, page }) => {
    const { draft, tab } = JSON.parse(readFileSync('test/samples/code-v1.json', 'utf8'));
    await page.evaluate(
      async ([draft, tab]) => {
        sessionStorage.setItem('rising-tides:check-code', JSON.stringify(tab));
        const opening = indexedDB.open('rising-tides');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const writing = opening.result.transaction('records', 'readwrite');
        writing.objectStore('records').put(draft, 'check-code:sample');
        await new Promise((resolve) => (writing.oncomplete = resolve));
      },
      [draft, tab],
    );
    await page.getByRole('link', { name: 'Check', exact: true }).click();
    await expect(editor(page)).toHaveText(tab.file.source);
    await app.button('Close your code').click();
    await app.button(`Open ${draft.name}`).click();
    await expect(editor(page)).toHaveText(draft.source);
  });

  test('a file dropped from the disk is followed as it is saved, until it is changed here', async ({
    page,
  }, testInfo) => {
    const path = testInfo.outputPath(PYTHON.file);
    writeFileSync(path, '# first');
    const session = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', {
        type,
        x: 400,
        y: 300,
        data: { items: [], files: [path], dragOperationsMask: 1 },
      });
    await expect(page.getByText('Following the file')).toBeVisible();
    writeFileSync(path, '# the second');
    await expect(editor(page)).toHaveText('# the second');
    rmSync(path);
    await expect(page.getByText('can no longer be read')).toBeVisible();
    await editor(page).press('ControlOrMeta+End');
    await editor(page).pressSequentially(' typed');
    writeFileSync(path, '# the third');
    await expect(page.getByText('no longer followed')).toBeVisible();
    await page.waitForTimeout(1000);
    await expect(editor(page)).toHaveText('# the second typed');
  });

  test('a Java file leads to its course’s checker, and a file that is no code is refused', async ({ app, page }) => {
    await app.drop(
      'RisingTides.java',
      'public class RisingTides { public static boolean[][] floodedRegionsIn(double[][] terrain) {} }',
    );
    await expect(page.getByRole('radio', { name: 'Nifty' })).toBeChecked();
    await app.drop('RisingTides.java', 'package tides;\npublic class RisingTides {}');
    await expect(page.getByText('RisingTides.java is Java for Rutgers')).toBeVisible();
    await expect(app.button('Download TidesCheck.java')).toBeVisible();

    await app.drop(PYTHON.file, PYTHON.source);
    await app.drop('long.py', '#'.repeat(300_000));
    await expect(page.getByText('long.py is too long to check here')).toBeVisible();
    await page
      .getByLabel('Open your code')
      .setInputFiles({ name: 'notes.pdf', mimeType: '', buffer: Buffer.from('%PDF') });
    await expect(page.getByText('notes.pdf is not code')).toBeVisible();
    await expect(editor(page)).toContainText('Is all low ground');
  });
});
