import type { Page } from '@playwright/test';
import { parseArgs } from 'node:util';
import { BATHTUBS } from '../test/bathtubs.js';
import { withApp } from './with-app.js';

interface Shot {
  /** What follows `#/` in a share link. */
  link: string;
  act?: (page: Page) => Promise<unknown>;
}

async function drawWall(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await page.getByRole('radio', { name: 'Wall' }).check();
  const { x, y, width, height } = (await page.getByLabel('Terrain map').boundingBox())!;
  await page.mouse.move(x + width * 0.36, y + height * 0.32);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.36, y + height * 0.68, { steps: 5 });
  await page.mouse.up();
  await page.getByText('This wall saves').first().waitFor();
}

async function reverseLandLost(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Flood' }).click();
  const [, lost] = /Will lose (\d+)/.exec((await page.getByRole('region', { name: 'Results' }).textContent())!)!;
  await page.getByRole('link', { name: 'Check' }).click();
  await page.getByRole('radio', { name: 'Answers' }).check();
  await page.getByRole('textbox', { name: 'Land Lost' }).fill(lost);
  await page.getByRole('radio', { name: 'gain' }).check();
}

/** The rest of the code is most of a solution, which the manual must not show. */
async function blurUnmarkedLines(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Show the line' }).click();
  await page.getByText('The mistake is here').waitFor();
  for (const line of await page
    .getByLabel('Your code')
    .getByRole('listitem')
    .filter({ hasNotText: 'The mistake is here' })
    .all())
    await line.evaluate((element) => (element.style.filter = 'blur(6px)'));
}

async function floodWithBathtub(page: Page): Promise<void> {
  const [{ file, source }] = BATHTUBS;
  await page.getByLabel('Open your code').setInputFiles({ name: file, mimeType: '', buffer: Buffer.from(source) });
  await page.getByRole('radio', { name: 'On this terrain' }).check();
  await page.getByText('should stay dry').waitFor({ timeout: 120_000 });
}

const {
  values,
  positionals: [reportAddress],
} = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });

const SHOTS: Record<string, Shot> = {
  flood: { link: 'flood?gallery=europe&height=70&future=70&v=1' },
  picker: {
    link: 'flood?gallery=north-sea&height=-45&v=1',
    act: (page) => page.getByRole('button', { name: /^Terrain:/ }).click(),
  },
  curve: {
    link: 'flood?gallery=beringia&height=-120&v=1',
    async act(page) {
      await page.getByRole('button', { name: 'Islands and tipping points' }).click();
      await page.locator('.curve-tipping').nth(1).hover({ force: true });
    },
  },
  why: {
    link: 'flood?gallery=mediterranean&cell=440,230&frame=0.72,0.75,2&v=1',
    act: (page) => page.getByLabel('This cell').scrollIntoViewIfNeeded(),
  },
  wall: { link: 'flood?gallery=walled-basin&height=5&v=1', act: drawWall },
  relief: {
    link: 'flood?gallery=walled-basin&height=3&v=1',
    act: (page) => page.getByRole('button', { name: '3D' }).click(),
  },
  holes: { link: 'holes' },
  learn: { link: 'learn?learn.algorithm=flood&learn.with=queue,recursion&learn.step=110&learn.example=lake&v=1' },
  check: { link: 'check?gallery=north-sea&future=20&v=1', act: reverseLandLost },
  'your-code': { link: 'check?gallery=mediterranean&height=-600&v=1', act: floodWithBathtub },
  ...(reportAddress && { report: { link: reportAddress.split('#/')[1], act: blurUnmarkedLines } }),
};

await withApp(async (browser, address) => {
  for (const [name, { link, act }] of Object.entries(SHOTS)) {
    if (values.only && !values.only.split(',').includes(name)) continue;
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
    await page.goto(address);
    await page.getByRole('button', { name: 'Close the welcome' }).click();
    await page.goto('about:blank');
    await page.goto(`${address}#/${link}`);
    await page.getByRole('main').getByRole('button').first().waitFor();
    await act?.(page);
    // For the worker's late answers, and the thumbnails.
    await page.waitForTimeout(2000);
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
    await page.close();
  }
});
