import { chromium } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM } from '../scripts/chromium.js';
import { STUDENTS } from '../test/java/solutions.js';
import { percentile, printTable, round, timeInTurns } from './measure.js';

const RUNS = 5;
const seconds = (ms: number) => `${round(ms / 1000)} s`;

/** From a save to the page's count of passing methods. The saves are right and wrong in turn. */
async function timeSaves(CLI, project, right, wrong) {
  const watcher = spawn(process.execPath, [CLI, 'check', project.folder, '--watch', '--no-open', '--port', '0']);
  const browser = await chromium.launch(CHROMIUM);
  try {
    let output = '';
    await new Promise((resolve) =>
      watcher.stdout.on('data', (text) => (output += text).includes('Ctrl+C') && resolve(0)),
    );
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(/^http\S+/m.exec(output)[0]);
    const verdicts = [/7 of 7 methods pass/, /[0-6] of 7 methods pass/];
    const times = [[], []];
    for (let save = 0; save < 2 * RUNS; save++) {
      await page
        .getByText(/Look at line|Show the line|7 of 7 methods pass/)
        .first()
        .waitFor();
      await page.waitForTimeout(1500);
      const start = performance.now();
      project.save([right, wrong][save % 2]);
      await page.waitForFunction((verdict) => verdict.test(document.body.textContent), verdicts[save % 2]);
      times[save % 2].push(performance.now() - start);
    }
    return times.map((each) => percentile(each, 0.5));
  } finally {
    watcher.kill();
    await browser.close();
  }
}

/** `before` is a built checkout of an earlier release, whose runs take turns with ours. */
export async function benchChecker(before?: string) {
  if (!existsSync(STUDENTS)) return console.log('\nThe checker is timed only where ../shared/students has a solution.');
  const { CLI, NEVER_WEST, Project } = await import('../test/java/project.js');
  const { solution } = await import('../test/java/solutions.js');
  const commands = [CLI, ...(before ? [join(before, 'dist/node/cli.js')] : [])];
  const runs = commands.flatMap((cli) => [solution(), NEVER_WEST].map((code) => ({ cli, project: new Project(code) })));
  const timeEach = (job) => timeInTurns(RUNS, ...runs.map((run) => () => job(run)));
  try {
    const byCommand = timeEach(({ cli, project }) => spawnSync(process.execPath, [cli, 'check', project.folder]));
    const bySave = [];
    for (const cli of commands) bySave.push(...(await timeSaves(cli, runs[1].project, solution(), NEVER_WEST)));
    for (const { cli, project } of runs)
      project.save(execFileSync(process.execPath, [cli, 'checker']), 'TidesCheck.java');
    const rows = Object.entries({
      '`rising-tides check`': byCommand,
      '`check --watch`, from a save to the page’s verdicts': bySave,
      '`TidesCheck.java`, with its `javac`': timeEach(({ project }) => project.runChecker()),
      'The same, for the first time': timeEach(({ project }) => {
        rmSync(join(project.folder, 'bin'), { recursive: true });
        project.runChecker();
      }),
    });
    const columns = ['Right', 'Wrong', 'Baseline, right', 'Baseline, wrong'];
    printTable(
      'Checking code',
      rows.map(([Way, times]) => ({ Way, ...Object.fromEntries(times.map((ms, at) => [columns[at], seconds(ms)])) })),
    );
  } finally {
    for (const { project } of runs) project.remove();
  }
}
