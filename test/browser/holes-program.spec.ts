import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.js';

const OUTPUT =
  'Programming Fundamentals\nNAME: Ada\nPROGRAMMING ASSIGNMENT 3\n\n111\n101\n111\n\nNumber of holes is 1\n';

const section = (page) => page.getByRole('region', { name: 'Check your program' });
const field = (page) => page.getByRole('textbox', { name: /^Your program’s output/ });

async function paste(page, text) {
  await field(page).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

// As the release linked to this box, when it was in Check.
test.beforeEach(({ page }) => page.goto('./#/check?course=rutgers&check.way=holes&v=1'));

test('pasted output is held to the exact format, and its count can be retyped', async ({ app, page }) => {
  await paste(page, OUTPUT.replace('101', '101 ').replace('is 1', 'is 2'));
  await expect(section(page)).toContainText('Your output prints another grid');
  await expect(section(page)).toContainText('The right answer is: 1 hole.');
  await expect(page.getByRole('region', { name: 'The format is wrong' })).toContainText(/Line 6 .*Yours101·Right101$/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.keyboard.press('ControlOrMeta+End');
  for (const key of ['Backspace', 'Backspace', '1']) await page.keyboard.press(key);
  await expect(section(page).getByRole('status')).toBeEmpty();
  await app.button('Check it').click();
  await expect(section(page)).toContainText('The count is right');

  await paste(page, OUTPUT);
  await page.reload();
  await expect(section(page)).toContainText('The format is exact.');
  await app.button('All solid').click();
  await expect(section(page).getByRole('status')).toBeEmpty();
});

test('a wrong count gets its cause, an example, and a way back that outlasts a reload', async ({ app, page }) => {
  await field(page).fill('1');
  await field(page).press('Enter');
  await expect(section(page)).toContainText('Solid parts are counted');
  await page.getByText('The smallest example').click();
  await app.button('Open it here').click();
  await expect(page.getByRole('heading', { name: /^Example: Solid parts/ })).toBeVisible();
  await page.reload();
  await app.button('Back to The assignment’s example').click();
  await expect(section(page)).toContainText('The right answer is: 4 holes');
});

test('a dropped HoleCounter.java leads straight to its checker', async ({ app, page }) => {
  await page.getByRole('link', { name: 'Flood' }).click();
  await app.drop('HoleCounter.java', 'public class HoleCounter {}');
  await expect(page.getByRole('dialog')).toContainText('javac TidesCheck.java HoleCounter.java');
});
