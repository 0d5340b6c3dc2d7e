import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { expect, test } from './app.js';

/** At height 2 it has 7 cells of land in 2 islands, and at 6 it has 2. */
const BAY = 'local\n3\n4\n1\n0 0\n1 5 1 9\n1 1 5 5\n9 1 1 5\n';

const field = (page, name) => page.getByRole('textbox', { name });
const row = (page, text) => page.getByRole('listitem').filter({ hasText: text });
const why = (page, name) => page.getByRole('region', { name: `${name} is wrong` });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}
const goTo = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function paste(page, name, text) {
  await field(page, name).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function typeReversedLoss(page) {
  await field(page, 'Total Land').fill('7');
  await field(page, 'Land Lost').fill('5');
  await page.getByRole('radio', { name: 'gain' }).check();
  await expect(why(page, 'Land Lost')).toContainText('Likely cause: landLost subtracts the wrong way round.');
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.beforeEach(async ({ app, page }) => {
  await app.visit();
  await goTo(page, 'Check');
  await app.open('bay.terrain', BAY);
  await choose(page, 'Answers');
  await app.enter('Water height', 2);
  await app.enter('Future water height', 6);
});

test('a reversed landLost gets its hint, an example, and a way back', async ({ app, page }) => {
  await typeReversedLoss(page);
  const loss = why(page, 'Land Lost');
  await expect(loss).toContainText('The right answer is: Will lose 5 cells of land.');
  await expect(loss).toContainText('Rising water loses land');

  await loss.getByText('The smallest example').click();
  expect(readFileSync(await app.save('Download loss-reversed.terrain'), 'utf8')).toBe('local\n1\n2\n1\n0\n0\n1 3\n');
  await app.button('Open it here').click();
  await expect(app.terrainName).toContainText('loss-reversed.terrain');
  await expect(field(page, 'Land Lost')).toHaveValue('');
  await app.button('See it on the map').click();
  await expect(app.results).toContainText('Will gain 1 cells');

  await goTo(page, 'Check');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('With the mistake: Will lose 1 cell');
  await app.button('Back to bay.terrain').click();
  await expect(app.field('Future water height')).toHaveValue('6');
  await expect(loss).toContainText('landLost subtracts the wrong way round');
});

test('six pasted lines fill the form and set the cell, and a sign can be changed', async ({ app, page }) => {
  await paste(
    page,
    'Total Land',
    `Elevation Extrema: Lowest Point 1.0 meters, Highest Point 9.0 meters
Is (2, 0) Flooded: False
Height at (2, 0): 1.0 meters below sea level
Total Land: 7 cells of land above water
Land Lost: Will lose 5 cells of land
Number of Islands: 2 islands`,
  );
  await expect(app.field('x (column)')).toHaveValue('2');
  await expect(field(page, 'Height at')).toHaveValue('1.0');
  await expect(page.getByRole('radio', { name: 'below' })).toBeChecked();
  await expect(page.getByText('Right', { exact: true })).toHaveCount(7);
  await page.getByRole('radio', { name: 'above' }).check();
  await expect(page.getByRole('main')).toContainText('heightAboveWater is made absolute');
});

test('a number is not marked while it is typed, and one that fits no mistake says so', async ({ page }) => {
  const islands = row(page, 'Number of Islands');
  await field(page, 'Number of Islands').pressSequentially('7x');
  await expect(islands.getByRole('status')).toHaveText('Press Enter');
  await page.keyboard.press('Enter');
  await expect(islands).toContainText('Type a whole number');
  await enter(page, 'Number of Islands', '77');
  await expect(why(page, 'Number of Islands')).toContainText('No known mistake');
});

test('an answer stays with the inputs that it was given for, through a reload too', async ({ app, page }) => {
  await enter(page, 'Total Land', '7');
  await expect(row(page, 'Total Land')).toContainText('Right');
  await goTo(page, 'Flood');
  await app.enter('Water height', 6);
  await goTo(page, 'Check');
  await page.reload();
  await expect(page.getByRole('region', { name: /^Kept for water at 2/ })).toContainText('7 cells');
  await expect(field(page, 'Total Land')).toHaveValue('');
  await app.button('Go back to those inputs').click();
  await expect(page.getByText('Right', { exact: true })).toHaveCount(1);
});

test('only the course’s rule counts, and a released link with a rule opens the answers', async ({ app, page }) => {
  await page.goto(
    page.url().replace(/#.*/, '#/check?gallery=high-source&height=-100&rule=reached&check.rule=always&v=1'),
  );
  await expect(app.field('Water height')).toHaveValue('-100');
  await expect(page.getByRole('radio', { name: 'Rutgers' })).toBeChecked();
  await enter(page, 'Total Land', '0');
  const rutgers = Number(/is: (\d+) /.exec(await why(page, 'Total Land').innerText())[1]);
  await choose(page, 'Stanford');
  await enter(page, 'Total Land', String(rutgers));
  await expect(why(page, 'Total Land')).toContainText(`The right answer is: ${rutgers + 1} cells`);
  await expect(page).toHaveURL(/course=stanford/);
});

test('a pasted or dropped grid shows the cells that differ, at the height it was given for', async ({ app, page }) => {
  const differences = page.getByRole('region', { name: 'Differences' });
  await app.drop('mine.txt', '1000\n1100\n0110\n');
  await expect(differences).toContainText('At 2 m, your flood is right in every cell.');
  await paste(
    page,
    /^Your flood/,
    '[[true, false, true, false], [true, true, false, false], [false, true, false, false]]',
  );
  await expect(differences).toContainText('misses 1 cell, and floods 1 cell that should stay dry');
  await expect(differences).toContainText('should move east from row 2, column 1 into row 2, column 2');

  await paste(page, /^Your flood/, '10\n01');
  await expect(app.alert).toContainText('The grid has 2 rows of 2, but the terrain has 3 rows of 4');
  await expect(differences).toBeHidden();
  await app.enter('Water height', 5);
  await page.reload();
  await expect(differences).toContainText('At 2 m, your flood misses 1 cell');
  await app.button(/^It is for 5/).click();
  await expect(differences).toContainText('At 5 m, your flood misses 5 cells');
});

test('a grid of the wrong size waits for its own terrain, and takes its error with it', async ({ app, page }) => {
  await choose(page, 'A grid');
  await paste(page, /^Your flood/, 'true false\n\nProcess finished with exit code 0\n');
  await expect(app.alert).toContainText('The grid has 1 row of 2');
  await app.open('pair.terrain', 'local 1 2 1 0 0 0 5');
  await expect(page.getByRole('region', { name: 'Differences' })).toContainText('right in every cell');
  await expect(app.alert).toBeHidden();
});

test('a raster is saved as a terrain that Java can load', async ({ app, page }) => {
  await app.open('coast.asc', 'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n-1 4 4\n4 4 4\n');
  await expect(page.getByText('Your program reads only .terrain files')).toBeVisible();
  expect(readFileSync(await app.save('Save a .terrain copy and open it'), 'utf8')).toMatch(/^local\n2\n3\n/);
  await enter(page, 'Total Land', '5');
  await expect(row(page, 'Total Land')).toContainText('Right');
});

test('each course gets its own checker, whose links lead to this page', async ({ app, page, baseURL }) => {
  await choose(page, 'My code');
  await expect(page.getByRole('region', { name: 'An example of a finding' })).toContainText('into column 0');
  expect(readFileSync(await app.save('Download TidesCheck.java'), 'utf8')).toMatch(/^package tides;/);
  await choose(page, 'Nifty');
  expect(readFileSync(await app.save('Download TidesCheck.java'), 'utf8')).toMatch(/^import /);
  await choose(page, 'Stanford');
  expect(readFileSync(await app.save('Download TidesCheck.cpp'), 'utf8')).toContain(`"${baseURL}"`);
});

for (const [colorScheme, width, fontSize] of [
  ['light', 1280, '100%'],
  ['dark', 360, '100%'],
  ['light', 360, '200%'],
]) {
  test(`no axe violation or sideways scroll: ${colorScheme}, ${width} px, text at ${fontSize}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    await typeReversedLoss(page);
    await page.getByText('The smallest example').click();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    for (const selector of ['html', 'main']) {
      expect(await page.locator(selector).evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
    }
  });
}

test('coming back to a terrain offers its answers, and leaves the inputs alone', async ({ app, page }) => {
  await typeReversedLoss(page);
  await app.open('other.terrain', 'local 1 1 0 3');
  await app.open('bay.terrain', BAY);
  await expect(app.field('Water height')).toHaveValue('0');
  await app.button('Go back to those inputs').click();
  await expect(why(page, 'Land Lost')).toBeVisible();
});

test('a Java file is pointed to TidesCheck', async ({ app, page }) => {
  await app.choose('RisingTides.java', '// Mine.\npackage tides;\n\npublic class RisingTides {\n}\n');
  await expect(page.getByText('RisingTides.java is Java for Rutgers')).toBeVisible();
  await expect(app.button('Download TidesCheck.java')).toBeVisible();
});
