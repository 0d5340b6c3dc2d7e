import AxeBuilder from '@axe-core/playwright';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '../browser/app.js';
import { CLI, lineOf, NEVER_WEST, NO_CORNER, Project } from './project.js';
import { changed, solution, writeFiles } from './solutions.js';

let project;
test.afterEach(() => project.remove());

const cellsOf = (page, name) => page.getByRole('group', { name }).locator('tbody td');

async function openReport(app, source) {
  project = new Project(source);
  await app.page.goto('./#/check');
  project.save(readFileSync(await app.save('Download TidesCheck.java')), 'TidesCheck.java');
  const { link } = project.runChecker();
  await app.page.goto('about:blank');
  await app.page.goto(link);
  return link;
}

test('TidesCheck.java opens a report with the student’s flood and line, to step through', async ({ app, page }) => {
  await openReport(app, NEVER_WEST);
  const line = lineOf(NEVER_WEST, 'c > 1');
  const finding = page.getByRole('region', { name: 'Finding' });
  await expect(finding).toContainText('floodedRegionsIn goes wrong here.');
  await expect(finding).not.toContainText(/never moves|line \d|The mistake is here/);
  await app.button('Give me a hint').click();
  await expect(finding).not.toContainText(/line \d|The mistake is here/);
  await app.button('Show the line').click();
  await expect(page.getByRole('heading', { name: 'Your water never moves west into column 0.' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Methods' })).toContainText('floodedRegionsIn fail');
  await expect(page.getByRole('list', { name: 'Methods' })).toContainText('numOfIslands inherited');
  await expect(cellsOf(page, 'Your flood').filter({ hasText: 'missed, ringed' })).toHaveCount(1);
  const code = page.getByRole('region', { name: 'Your code' });
  await expect(code.getByRole('listitem').nth(line - 1)).toContainText('The mistake is here');
  await expect(code.getByText('The mistake is here')).toBeInViewport();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await app.button('Step through your code').click();
  const current = code.locator('[aria-current]');
  await expect(current).toContainText('c > 1');
  await page.keyboard.press('ArrowRight');
  await expect(current).not.toContainText('c > 1');
  await app.button('Go to the start').click();
  await expect(current).toContainText('new boolean');
  await app.button('Go to the end').click();
  await expect(current).toContainText('return flooded');
  await expect(page.getByRole('region', { name: 'todo' })).toContainText('empty');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 844 });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.reload();
  await app.button('Show the line').click();
  await app.button('Open in Learn').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText(`Look at line ${line}`)).toBeVisible();
});

test('a finding about islands rings the pair that was never joined', async ({ app, page }) => {
  const link = await openReport(app, NO_CORNER);
  await expect(cellsOf(page, 'Your unions').filter({ hasText: 'ringed' })).toHaveCount(2);
  await app.button('Show the line').click();
  await expect(page.getByText(`Look at line ${lineOf(NO_CORNER, 'c > 1')}`)).toBeVisible();

  await page.goto(link.replace(/(check\.report=.{500}).{40}/, '$1'));
  await expect(app.alert).toContainText('cut short or changed');
});

test('the checker from Holes shows the smallest grid that is miscounted, and keeps an instructor’s link', async ({
  app,
  page,
}) => {
  const source = changed(
    changed(solution('holes/HoleCounter.java'), 'int holes = 0', 'int holes = 1'),
    'MENT 3',
    'MENT  3',
  );
  project = new Project('');
  writeFiles(project.folder, { 'HoleCounter.java': source });
  await page.goto('./#/check?check.lines=off&v=1');
  await page.getByRole('link', { name: 'Holes' }).click();
  await app.button('Get the checker').click();
  writeFiles(project.folder, { 'TidesCheck.java': readFileSync(await app.save('Download TidesCheck.java')) });
  execFileSync('javac', ['TidesCheck.java', 'HoleCounter.java'], { cwd: project.folder });
  const { stdout } = spawnSync('java', ['TidesCheck', '--no-open'], { cwd: project.folder, encoding: 'utf8' });

  const tab = await page.context().newPage();
  await tab.goto(/^http\S+$/m.exec(stdout)[0]);
  const finding = tab.getByRole('region', { name: 'Finding' });
  await expect(cellsOf(tab, 'Its holes').first()).toBeVisible();
  await tab.getByRole('button', { name: 'Give me a hint' }).click();
  await expect(finding).toContainText('leaves the line for you to find');
  await expect(tab.getByRole('button', { name: 'Show the line' })).toBeHidden();
  await tab.getByRole('button', { name: 'output fail' }).click();
  await expect(finding).toContainText('PROGRAMMING·ASSIGNMENT··3');
});

test('check --watch follows a save, and runs the code on the open terrain', async ({ app, page, request }) => {
  project = new Project(NEVER_WEST);
  const watcher = spawn(process.execPath, [CLI, 'check', project.folder, '--watch', '--no-open', '--port', '0']);
  try {
    let output = '';
    watcher.stdout.on('data', (text) => (output += text));
    await expect.poll(() => output, { timeout: 60_000 }).toContain('Ctrl+C');
    const address = /^http\S+/m.exec(output)[0];
    await page.goto(address);
    await app.button('Show the line').click({ timeout: 60_000 });
    await expect(page.getByText(`Look at line ${lineOf(NEVER_WEST, 'c > 1')}`)).toBeVisible({ timeout: 60_000 });
    expect((await request.get(new URL('watch/events?token=guess', address).href)).status()).toBe(403);

    await app.open('bay.terrain', 'local\n2\n3\n1\n0 2\n1 1 1\n9 3 9\n');
    await page.getByRole('radio', { name: 'On this terrain' }).check();
    await app.enter('Water height', 1);
    const differences = page.getByRole('region', { name: 'Differences' });
    await expect(differences).toContainText('At 1 m, your flood misses 1 cell.');

    project.save(solution());
    await expect(differences).toContainText('right in every cell');
    await page.getByRole('radio', { name: 'My code' }).check();
    await expect(page.getByRole('heading', { name: '7 of 7 methods pass.' })).toBeVisible();
    await expect(page.getByText('Mended: floodedRegionsIn.')).toBeVisible({ timeout: 60_000 });

    await page.getByRole('radio', { name: 'On this terrain' }).check();
    await expect(differences).toContainText('right in every cell');
    watcher.kill();
    await expect(page.getByText('The watcher has stopped.')).toBeVisible();
    await expect(page.getByText('right in every cell')).toBeHidden();
  } finally {
    watcher.kill();
  }
});
