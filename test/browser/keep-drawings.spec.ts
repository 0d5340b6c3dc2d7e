import { solidGrid } from '../../src/core/hole-grid.js';
import { writeHoleGrid } from '../../src/formats/holes/grid.js';
import { fittedPoint } from '../looks.js';
import { expect, test } from './app.js';

const goTo = ({ page }, view) => page.getByRole('link', { name: view, exact: true }).click();
const radio = ({ page }, name) => page.getByRole('radio', { name, exact: true });
const expectHoles = ({ page }, count) => expect(page.getByRole('main')).toContainText(`Number of holes is ${count}`);

async function clickCell({ page }, label, size, x, y) {
  const point = fittedPoint(await page.getByLabel(label).boundingBox(), size, x, y, 0.5, 0.5);
  await page.mouse.click(point.x, point.y);
}

test.describe('Holes', () => {
  const SIZE = { rows: 8, cols: 10 };
  const dig = (app, x, y, size = SIZE) => clickCell(app, 'Hole grid', size, x, y);

  async function startSolid(app, size = SIZE) {
    await app.choose('solid.txt', writeHoleGrid(solidGrid(size)));
    await expectHoles(app, 0);
    await radio(app, 'Space').check();
  }

  test.beforeEach(async ({ app }) => {
    await app.visit();
    await goTo(app, 'Holes');
    await expectHoles(app, 4);
  });

  test('the browser’s own undo, from another field, brings back the rows with the size', async ({ app, page }) => {
    await app.field('Rows').selectText();
    await page.keyboard.type('3');
    await page.getByRole('textbox', { name: /name/i }).click();
    await expect(page.getByRole('main')).not.toContainText('Number of holes is 4');
    await dig(app, 0, 0, { rows: 3, cols: 10 });
    await app.button('Undo').click();
    await page.getByRole('textbox', { name: /name/i }).click();
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Tab');
    await expect(app.field('Rows')).toHaveValue('8');
    await expectHoles(app, 4);
    await expect(app.button('Redo')).toBeEnabled();
  });

  test('a size that is typed back, or stepped back, brings back what it cut off', async ({ app }) => {
    await app.enter('Rows', 2);
    await app.enter('Columns', 2);
    await app.enter('Rows', 8);
    for (let cols = 2; cols < 10; cols++) await app.field('Columns').press('ArrowUp');
    await expectHoles(app, 4);
  });

  test('two tabs draw on one grid', async ({ app }) => {
    await startSolid(app);
    const other = await app.newTab();
    await expectHoles(other, 0);
    await radio(other, 'Space').check();
    await dig(app, 1, 1);
    await dig(other, 5, 5);
    for (const tab of [app, other]) await expectHoles(tab, 2);
  });

  test('five quick clicks on a large grid outlast a reload', async ({ app, page }) => {
    const size = { rows: 1000, cols: 1000 };
    await startSolid(app, size);
    await expect(page.getByText('Saving…')).toBeHidden();
    for (const at of [200, 350, 500, 650, 800]) await dig(app, at, at, size);
    await page.reload();
    await expectHoles(app, 5);
  });

  test('Ctrl+Z after a typed size brings back the cropped cells', async ({ app, page }) => {
    await app.enter('Rows', 5);
    await expectHoles(app, 3);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(app.field('Rows')).toHaveValue('8');
    await expectHoles(app, 4);
  });

  test('a click while a size is half typed draws on no wrong cell', async ({ app, page }) => {
    await startSolid(app);
    await app.field('Rows').fill('3');
    await dig(app, 5, 4);
    await expect(app.field('Rows')).toHaveValue('3');
    await page.reload();
    await expectHoles(app, 0);
  });

  test('the paste box keeps its text when it is closed', async ({ app, page }) => {
    await app.button('Paste a grid').click();
    await page.keyboard.type('010');
    await page.mouse.click(2, 2);
    await expect(page.getByRole('dialog')).toBeHidden();
    await app.button('Paste a grid').click();
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('010');
  });

  test('a grid keeps its name through Back and a reload', async ({ app, page }) => {
    await startSolid(app);
    await goTo(app, 'Flood');
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'solid.txt' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'solid.txt' })).toBeVisible();
  });

  test('a damaged link gets a message, and the grid can still be drawn on', async ({ app, page }) => {
    await startSolid(app);
    await page.goto('./#/holes?holes.grid=abcdefgh&v=1');
    await expect(app.alert).toContainText('This link is damaged');
    await dig(app, 5, 5);
    await expectHoles(app, 1);
  });
});

test.describe('Learn', () => {
  const SIZE = { rows: 16, cols: 16 };
  const draw = (app, x, y) => clickCell(app, 'Lesson grid', SIZE, x, y);

  async function expectRoots(app, roots) {
    await app.page.getByRole('slider', { name: 'Step' }).press('End');
    await expect(app.page.getByRole('region', { name: 'Player' })).toContainText(roots);
  }

  async function showLastDrawing(app) {
    await app.button(/^Grid:/).click();
    await app.button(/^Your last drawing/).click();
  }

  test.beforeEach(async ({ app }) => {
    await app.visit();
    await goTo(app, 'Learn');
    await radio(app, 'Union-find').check();
    await app.button('Draw').click();
    await app.button('Clear').click();
    await draw(app, 1, 0);
  });

  test('two tabs draw on one grid, and the last stroke outlasts a reload', async ({ app, page }) => {
    await app.button('Done').click();
    await page.reload();
    const other = await app.newTab();
    await other.button('Draw').click();
    await draw(other, 5, 0);
    await other.page.reload();
    for (const tab of [other, app]) await expectRoots(tab, 'The roots are 1 and 5');
  });

  test('Ctrl+Z undoes a typed size, and resizing a blank grid keeps the last drawing', async ({ app, page }) => {
    await draw(app, 5, 0);
    await app.enter('Columns', 3);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(app.field('Columns')).toHaveValue('16');
    await app.button('Clear').click();
    await app.enter('Rows', 5);
    await app.button('Done').click();
    await showLastDrawing(app);
    await expectRoots(app, 'The roots are 1 and 5');
  });

  test('the browser’s own undo, from another field, brings back the rows with the size', async ({ app, page }) => {
    await draw(app, 5, 12);
    await page.getByLabel('Cells have heights').check();
    await app.field('Rows').selectText();
    await page.keyboard.type('3');
    await app.field('Ground height').click();
    await page.keyboard.press('Control+z');
    await app.button('Done').click();
    await expectRoots(app, 'The roots are 1 and 197');
  });

  test('a new water height on someone else’s link keeps the last drawing', async ({ app, page, browser }) => {
    await draw(app, 5, 0);
    const theirs = await browser.newPage({ serviceWorkers: 'block' });
    await theirs.goto(`${page.url().split('#')[0]}#/learn?v=1`);
    await expect(theirs).toHaveURL(/learn\.grid=/);
    await page.goto(theirs.url());
    await theirs.close();
    await app.enter('Water height', 9);
    await showLastDrawing(app);
    await radio(app, 'Union-find').check();
    await expectRoots(app, 'The roots are 1 and 5');
  });
});
