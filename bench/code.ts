import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { percentile, printTable, round } from './measure.js';
import { newPage, openFile, timeToScreen } from './page.js';

const SOLUTIONS = {
  python: '../shared/students/python/rising_tides.py',
  cpp: '../shared/students/cpp/RisingTides.cpp',
};
const RUNS = 5;

const seconds = (times: number[]) => `${round(percentile(times, 0.5) / 1000)} s`;

/** A right solution in the page: from an edit to its verdicts, and from the slider to its flood of a terrain. */
export async function benchCode(browser, address, terrain) {
  if (!Object.values(SOLUTIONS).every(existsSync))
    return console.log('\nCode in the page is timed only where ../shared/students has solutions.');
  const rows = [];
  for (const [language, path] of Object.entries(SOLUTIONS)) {
    const { bytes } = JSON.parse(readFileSync(`dist/app/runtimes/${language}.json`, 'utf8'));
    const page = await newPage(browser, address);
    await openFile(page, terrain);
    await page.getByRole('link', { name: 'Check', exact: true }).click();
    const untilVerdicts = (event, act) => timeToScreen(page, event, '.live-report:not(.behind)', 'pass', act);
    const first = await untilVerdicts('change', () => page.getByLabel('Open your code').setInputFiles(path));

    const edits = [];
    await page.getByRole('textbox', { name: 'Code editor' }).press('ControlOrMeta+End');
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await page.keyboard.press('Enter');
      await page.locator('.live-report.behind').waitFor();
      await page.waitForFunction(() => document.querySelector('.live-report:not(.behind)'));
      edits.push(performance.now() - start);
    }

    const floods = [];
    await page.getByRole('radio', { name: 'On this terrain' }).check();
    await page.getByText('right in every cell').waitFor();
    const [slider, heading] = [page.getByRole('slider', { name: 'Water height' }), page.locator('.difference h3')];
    const atStart = await heading.textContent();
    for (let run = 0; run < RUNS; run++) {
      await slider.press('ArrowRight');
      await heading.filter({ hasText: 'your flood', hasNotText: atStart }).waitFor();
      floods.push(await timeToScreen(page, 'keydown', '.difference h3', atStart, () => slider.press('ArrowLeft')));
    }
    rows.push({
      File: basename(path),
      Runtime: `${round(Object.values<number>(bytes).reduce((sum, each) => sum + each) / 1e6)} MB`,
      'First verdicts': seconds([first]),
      'Edit to verdicts': seconds(edits),
      [`Flood of ${basename(terrain)}`]: seconds(floods),
    });
    await page.close();
  }
  printTable('Code in the page', rows);
}
