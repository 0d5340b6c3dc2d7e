import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CHROMIUM } from '../scripts/chromium.js';
import { withServer } from '../scripts/with-app.js';
import { floatTiff, lyingZip, millionSources, tooWideTable } from './large-files.js';
import { percentile, printTable, round, timeInTurns } from './measure.js';
import {
  closeEditMessage,
  EDIT_MESSAGE,
  folder,
  generateFile,
  newPage,
  openFile,
  PAGE_OPTIONS,
  residentSizer,
  takeWallTool,
  timeToScreen,
} from './page.js';
import { generateCoast } from './terrains.js';

const SIDE = 5000;
const indexerIn = async (root) => (await import(join(root, 'src/core/flood-index.ts'))).buildFloodIndex;

/** With a profile on disk, as a user has. A private window keeps every blob in memory. */
function inPage(root, measure) {
  return withServer(root, async (address) => {
    const options = { ...CHROMIUM, ...PAGE_OPTIONS, args: ['--js-flags=--expose-gc'] };
    const context = await chromium.launchPersistentContext(mkdtempSync(join(folder, 'profile-')), options);
    try {
      return await measure(await newPage(context, address), context.browser());
    } finally {
      await context.close();
    }
  });
}

async function settle(page) {
  await page.waitForTimeout(3000);
  await Promise.all([page, ...page.workers()].map((each) => each.evaluate('gc()').catch(() => {})));
  await page.waitForTimeout(2000);
}

async function measureSave(page, browser, button) {
  await page.getByRole('button', { name: 'Save or share' }).click();
  await settle(page);
  const resident = await residentSizer(browser);
  const before = resident();
  let peak = before;
  const timer = setInterval(() => (peak = Math.max(peak, resident())), 200);
  try {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: button }).click(),
    ]);
    await download.path();
    await download.delete();
    return `${round(peak - before)} MB more`;
  } catch {
    return `failed, at ${round(peak - before)} MB more`;
  } finally {
    clearInterval(timer);
  }
}

const save = (path, button) => (root) =>
  inPage(root, async (page, browser) => {
    await openFile(page, path);
    return measureSave(page, browser, button);
  });

const bytesACell = (path) => (root) =>
  inPage(root, async (page, browser) => {
    await settle(page);
    const resident = await residentSizer(browser, 'renderer');
    const before = resident();
    await openFile(page, path);
    await settle(page);
    return `${round(((resident() - before) * 1e6) / SIDE ** 2)} bytes a cell`;
  });

const floatIndex = (rounded) => async (root) => {
  const build = await indexerIn(root);
  const [whole, floats] = [generateCoast(2000, 'whole'), generateCoast(2000, 'fractional')];
  floats.heights = floats.heights.map(rounded);
  const [wholeMs, floatMs] = timeInTurns(
    7,
    () => build(whole),
    () => build(floats),
  );
  return `${round(floatMs / wholeMs)}× (${round(floatMs)} ms, ${round(wholeMs)} ms)`;
};

const shortWall = (path) => async (root) => {
  const [build, scene] = [await indexerIn(root), generateCoast(3000, 'whole')];
  const [indexMs] = timeInTurns(3, () => build(scene));
  return inPage(root, async (page) => {
    await openFile(page, path);
    await takeWallTool(page);
    const { x, y, width, height } = await page.getByLabel('Terrain map').boundingBox();
    const times = [];
    for (let run = 0; run < 5; run++) {
      await closeEditMessage(page);
      await page.waitForTimeout(1000);
      await page.mouse.move(x + width * 0.5, y + height * (0.2 + 0.15 * run));
      await page.mouse.down();
      await page.mouse.move(x + width * 0.52, y + height * (0.2 + 0.15 * run), { steps: 3 });
      times.push(await timeToScreen(page, 'pointerup', EDIT_MESSAGE, 'This wall', () => page.mouse.up()));
    }
    const ms = percentile(times, 0.5);
    return `${round(ms)} ms, ${round(ms / indexMs)}× the index`;
  });
};

const longestTask = (path) => (root) =>
  inPage(root, async (page) => {
    await page.waitForTimeout(1000);
    const tasks = await page.evaluateHandle(() => {
      const tasks = [];
      new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
        type: 'longtask',
      });
      return tasks;
    });
    await openFile(page, path);
    await page.getByRole('slider', { name: 'Water height' }).press('ArrowRight');
    await page.getByLabel('Terrain map').click();
    await page.waitForTimeout(2000);
    const longest = Math.max(...(await tasks.jsonValue()));
    return longest > 0 ? `${round(longest)} ms` : 'under 50 ms';
  });

const refusal = (path) => (root) => {
  // A forked process starts with its parent's peak, so the kernel's own count for the new program is read.
  const tellPeak = `data:text/javascript,import{readFileSync as r}from"fs";process.on("exit",()=>console.log(/VmHWM:\\s*(\\d+)/.exec(r("/proc/self/status"))[1]))`;
  const start = performance.now();
  const { status, stdout } = spawnSync(process.execPath, [
    '--import',
    tellPeak,
    join(root, 'dist/node/cli.js'),
    'report',
    path,
  ]);
  if (status === 0) return 'not refused';
  return `${round((performance.now() - start) / 1000)} s, ${round((stdout * 1024) / 1e6)} MB`;
};

/** `before` is a built checkout of an earlier release, to measure in the same run. */
export async function benchLarge(before?: string) {
  const tiff = floatTiff(SIDE);
  const works = {
    'Save 25M float cells as `.terrain`': save(tiff, 'Save as .terrain'),
    'Save their curve as CSV': save(tiff, 'Save curve as CSV'),
    'Page and worker, 25M whole heights': bytesACell(await generateFile(SIDE)),
    'Page and worker, 25M float heights': bytesACell(tiff),
    'The index, float32 ÷ whole, 4M cells': floatIndex(Math.fround),
    'The index, a tile’s heights ÷ whole, 4M cells': floatIndex((height) => Math.round(height * 256) / 256),
    'A short wall on 9M cells': shortWall(await generateFile(3000)),
    'A million sources: the longest task': longestTask(await millionSources()),
    'Refuse a zip of 450 MB that claims 1 × 1': refusal(lyingZip()),
    'Refuse a table one column too wide': refusal(tooWideTable()),
  };
  const rows = [];
  for (const [Work, measure] of Object.entries(works)) {
    const earlier = before && {
      Baseline: await Promise.resolve(measure(resolve(before))).catch(() => 'did not finish'),
    };
    rows.push({ Work, ...earlier, Ours: await measure(resolve('.')) });
    console.error(Object.values(rows.at(-1)).join(' | '));
  }
  printTable('Large terrains', rows);
}
