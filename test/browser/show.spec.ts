import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { App, expect } from './app.js';
import { storedKeys } from './files.js';
import { test } from './hosts.js';

/** Sea all round, a wall of 6 m, and a basin of one cell in the middle of the map. */
const ROWS = ['-3 -3 -3 -3 -3', '-3 6 6 6 -3', '-3 6 3 6 -3', '-3 6 6 6 -3', '-3 -3 -3 -3 -3'];
const KEEP = `local\n5\n5\n1\n0\n0\n${ROWS.join('\n')}\n`;
const isBlue = ([red, green, blue]) => blue > red + 40 && blue > green;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function openKeep(app) {
  await app.visit();
  await app.open('keep.terrain', KEEP);
}

async function enterRelief(app) {
  await app.button('3D').click();
  await expect(app.page.getByRole('slider', { name: 'Vertical exaggeration' })).toBeVisible();
}

/** From above, so that the wall hides nothing. Gives a point of a cell that is clear of its label. */
async function lookDown(app) {
  const { x, y, width, height } = await app.map.boundingBox();
  await app.drag({ x: x + 20, y: y + 60 }, { x: x + 20, y: y + height - 20 });
  // d3-zoom ignores clicks until the first timer after a drag, which software WebGL holds up.
  await app.page.evaluate(() => new Promise((resume) => setTimeout(resume)));
  return (east = 0, south = 0) => ({
    x: x + width / 2 + (east * height) / 7,
    y: y + height / 2 + (south * height) / 7,
  });
}

test.describe('in 3D', () => {
  test.beforeEach(({ app }) => openKeep(app));

  test('a basin is dry below the water’s level, and wet once the wall is topped', async ({ app }) => {
    await enterRelief(app);
    const basin = (await lookDown(app))(0.3, 0);
    for (const [height, isWet] of [
      [6, true],
      [5.9, false],
      [7, true],
      [4, false],
    ]) {
      await app.enter('Water height', height);
      await expect.poll(async () => isBlue(await app.colorAt(basin)), `at ${height} m`).toBe(isWet);
    }
  });

  test('a click selects its cell, and a link keeps the view', async ({ app, page, browser }) => {
    await enterRelief(app);
    const pointAt = await lookDown(app);
    for (const [east, south] of [
      [0, 0],
      [1, 0],
      [0, -1],
    ]) {
      await page.mouse.click(pointAt(east, south).x, pointAt(east, south).y);
      await expect(app.results).toContainText(`Is (${2 + east}, ${2 + south}) Flooded`);
    }
    await expect(page).toHaveURL(/cell=2,1/);
    const stranger = new App(await browser.newPage());
    await stranger.visit(page.url());
    await expect(stranger.button('3D')).toHaveAttribute('aria-pressed', 'true');
    expect(/3d=[^&]+/.exec(stranger.page.url())[0]).toBe(/3d=[^&]+/.exec(page.url())[0]);
    await stranger.page.close();
  });

  test('the flat map’s zoom is kept, and the PNG has the window’s shape', async ({ app, page }) => {
    await page.setViewportSize({ width: 900, height: 800 });
    await app.button('Zoom in').click();
    await enterRelief(app);
    await expect(page).toHaveURL(/3d=[^&]*,2&/);
    const box = await app.map.boundingBox();
    await app.button('Save or share').click();
    const { width, height } = decode(readFileSync(await app.save('Save map as PNG')));
    expect(height / width).toBeGreaterThan(Math.min(box.height / box.width, 0.83));
  });

  test('a new water height uploads no geometry, and nothing is drawn at rest', async ({ app, page }) => {
    await page.evaluate(() => {
      window.calls = { bufferData: 0, bufferSubData: 0, drawArrays: 0 };
      for (const name in window.calls) {
        const call = WebGL2RenderingContext.prototype[name];
        WebGL2RenderingContext.prototype[name] = function (...args) {
          window.calls[name]++;
          return call.apply(this, args);
        };
      }
    });
    const callsAtRest = () =>
      page.evaluate(async () => {
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
        return window.calls;
      });
    await enterRelief(app);
    await expect.poll(async () => (await callsAtRest()).drawArrays).toBeGreaterThan(0);
    const before = await callsAtRest();
    expect(await callsAtRest()).toEqual(before);
    await app.enter('Water height', 7);
    const after = await callsAtRest();
    expect(after.drawArrays).toBeGreaterThan(before.drawArrays);
    expect({ ...after, drawArrays: before.drawArrays }).toEqual(before);
  });

  test('a lost context leads back to the flat map, with nothing lost', async ({ app }) => {
    await app.setGround(1, 44);
    await enterRelief(app);
    await app.map
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
    await expect(app.alert).toContainText('The flat map shows the same flood');
    await app.expectGround(1, 44);
  });

  test('with no WebGL 2 the page says so', async ({ app, page }) => {
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
      };
    });
    await app.button('3D').click();
    await expect(app.alert).toContainText('3D needs WebGL 2');
    await app.expectLook({ rows: 5, cols: 5 }, 4, 4, 'water');
  });
});

/** A clip's length, and the share of its middle row that is blue at its start and its end, as a browser plays it. */
async function playClip(browser, path) {
  const page = await browser.newPage();
  const { seconds, rows } = await page.evaluate(
    async (base64) => {
      const video = document.createElement('video');
      const happens = (type) =>
        new Promise((resolve, reject) => Object.assign(video, { [`on${type}`]: resolve, onerror: reject }));
      function shownSeconds() {
        const frame = new VideoFrame(video);
        const seconds = frame.timestamp / 1e6;
        frame.close();
        return seconds;
      }
      video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
      await happens('loadeddata');
      const pen = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext('2d');
      const rows = [];
      for (const time of [0.001, video.duration - 0.001]) {
        video.currentTime = time;
        await happens('seeked');
        // `seeked` can come while the earlier frame still shows.
        while (time - shownSeconds() > 0.1) await new Promise((resume) => setTimeout(resume, 10));
        pen.drawImage(video, 0, 0);
        rows.push(
          Array.from({ length: 200 }, (_, x) => [...pen.getImageData(540 + x, video.videoHeight / 2 - 20, 1, 1).data]),
        );
      }
      return { seconds: video.duration, rows };
    },
    readFileSync(path, 'base64'),
  );
  await page.close();
  const [first, last] = rows.map((row) => row.filter(isBlue).length / row.length);
  return { seconds, first, last };
}

for (const view of ['flat', '3D']) {
  test(`a ${view} clip starts dry and ends flooded`, async ({ app, page, browser }) => {
    test.slow();
    await openKeep(app);
    if (view === '3D') await enterRelief(app);
    await app.button('Save or share').click();
    await app.field('To').fill('7');
    const saving = page.waitForEvent('download', { timeout: 200_000 });
    await app.button('Save a clip').click();
    const download = await saving;
    expect(download.suggestedFilename()).toMatch(/^keep from 0 to 7 m\.(mp4|webm)$/);
    const { seconds, first, last } = await playClip(browser, await download.path());
    expect(seconds).toBeCloseTo(6, 1);
    expect(first).toBeLessThan(0.05);
    expect(last).toBeGreaterThan(0.8);
  });
}

test('Cancel ends a clip, and saves nothing', async ({ app, page }) => {
  let downloads = 0;
  page.on('download', () => downloads++);
  await app.visit();
  await app.button('Save or share').click();
  await app.button('Save a clip').click();
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  expect(downloads).toBe(0);
});

for (const [view, figure, control] of [
  ['Flood', 'Terrain map', 'Water height'],
  ['Learn', 'Lesson grid', 'Step'],
]) {
  test(`${view} embeds in another origin’s page, which still scrolls, and stores nothing`, async ({
    app,
    page,
    hosts,
  }) => {
    await app.visit();
    await page.getByRole('link', { name: view }).click();
    await expect(page.getByLabel(figure)).toBeVisible();
    await app.button('Save or share').click();
    await app.button('Copy embed code').click();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    const course = await hosts.host((response) =>
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`${code}<p style="height: 3000px">`),
    );
    await page.goto(course.origin);
    const frame = page.frameLocator('iframe');
    const box = await frame.getByLabel(figure).boundingBox();
    expect((box.width * box.height) / (800 * 500)).toBeGreaterThan(1 / 3);
    await expect(frame.getByRole('navigation')).toHaveCount(0);

    const inside = new App(page.frames()[1]);
    const stored = async () => [
      await storedKeys(inside),
      await inside.page.evaluate(() => JSON.stringify(localStorage)),
    ];
    const before = await stored();
    const slider = frame.getByRole('slider', { name: control });
    await slider.press('Home');
    const text = await slider.getAttribute('aria-valuetext');
    await slider.press('End');
    await expect(slider).not.toHaveAttribute('aria-valuetext', text);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect(await stored()).toEqual(before);
  });
}
