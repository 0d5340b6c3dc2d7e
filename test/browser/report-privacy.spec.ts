import { readFileSync } from 'node:fs';
import { expect, test } from './app.js';

const { report: REPORT } = JSON.parse(readFileSync('test/samples/places-and-reports-v1.json', 'utf8'));
const LINK = `./#/check?check.report=${REPORT}&v=1`;

const methods = (page) => page.getByRole('list', { name: 'Methods' });
const welcome = (page) => page.getByRole('radio', { name: 'Rutgers' });

async function expectNoTrace(page) {
  const traces = () => page.evaluate(() => JSON.stringify([location.href, history.state, { ...localStorage }]));
  await expect.poll(traces).not.toContain(REPORT);
}

test('a report leaves the address, stays with its tab, and is gone once it is closed', async ({ app, page }) => {
  await page.goto(LINK);
  await expect(methods(page)).toBeVisible();
  await expectNoTrace(page);
  await page.getByRole('link', { name: 'Flood' }).click();
  await expect(app.results).toBeVisible();
  await page.reload();
  await expect(app.results).toBeVisible();
  await page.goBack();
  await expect(methods(page)).toBeVisible();
  await expectNoTrace(page);

  const { page: other } = await app.newTab();
  await expect(welcome(other)).toBeVisible();
  await expect(methods(other)).toBeHidden();

  await app.button('Close the report').click();
  await page.reload();
  await expect(welcome(page)).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain(REPORT);
});

for (const [view, check] of [
  ['check', { report: REPORT }],
  ['flood', { way: 'grid', _report: REPORT }],
]) {
  test(`a report that the release stored moves to the tab that next opens on ${view}`, async ({ app, page }) => {
    const place = { version: 1, link: '#/flood?v=1', view, extrasByView: { check } };
    await page.goto('./terrains/CREDITS.txt');
    await page.evaluate((text) => localStorage.setItem('rising-tides:last-place', text), JSON.stringify(place));
    await page.goto('./');
    await expect(app.terrainName).toBeVisible();
    await expectNoTrace(page);
    await page.getByRole('link', { name: 'Check', exact: true }).click();
    await page.getByRole('radio', { name: 'My code' }).check();
    await expect(methods(page)).toBeVisible();
  });
}

test('a damaged link shows no earlier report, and its alert does not stay over a good one', async ({ app, page }) => {
  await page.goto(LINK);
  await expect(methods(page)).toBeVisible();
  await page.goto(LINK.slice(0, -10));
  await expect(app.alert).toContainText('This link is damaged');
  await expect(methods(page)).toBeHidden();
  await page.goto(LINK);
  await expect(methods(page)).toBeVisible();
  await expect(app.alert).toBeHidden();
});
