import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.js';

// Reports as the watcher sends them, so that no compiler is needed. The source only has lines to point at.
const SOURCE = Array.from({ length: 9 }, (_, at) => `    statement${at + 1}();`).join('\n');
const GROUND = {
  rows: 1,
  cols: 3,
  heights: [1, 2, 5],
  sources: [0],
  sourceRule: 'always',
  height: 2,
  water: [1, 1, 0],
};
const frame = (name, line, variables) => ({ name, line, variables });
const step = (frames, grid, queue) => ({ ...frames.at(-1), frames, grid, queue, unions: 0 });

const WRONG = {
  ...{ method: 'floodedRegionsIn', kind: 'wrong', scope: 'ordinary', alsoFails: [], otherLines: [] },
  ...{ text: 'Water floods only cells strictly below it.', line: 7 },
  example: {
    ...{ ...GROUND, call: 'floodedRegionsIn(2)', yours: '1 cell flooded', right: '2 cells flooded', isFault: false },
    flood: { yours: [1, 0, 0], missed: [1], extra: [], parting: { cell: 1, from: 0 } },
    ...{ caption: 'Water should move east.', printed: 'at <0, 0>\n' },
    trace: {
      ...{ keyStep: 1, keyText: 'Line 7 is where it goes wrong.', ending: 'returned', unions: [] },
      ...{ gridName: 'wet', queueName: 'todo' },
      steps: [
        step([frame('floodedRegionsIn', 2, [['height', '2']])], [0, 0, 0], [[0, 0]]),
        step([frame('floodedRegionsIn', 3, [['height', '2']]), frame('visit', 7, [['col', '1']])], [1, 0, 0], [[0, 0]]),
      ],
    },
  },
};
const CRASH = {
  ...{ ...WRONG, method: 'isFlooded', kind: 'crash', text: 'It reads past the last row.', line: 4 },
  at: { verb: 'crashed at', line: 5 },
  example: { ...GROUND, cell: 1, call: 'isFlooded(2, …)', isFault: true, caption: 'The call crashed.' },
};
const STUB = {
  ...{ ...WRONG, method: 'landLost', kind: 'stub', text: 'landLost is not written yet.', line: 9 },
  example: { ...GROUND, future: 5, call: 'landLost(2, 5)', right: '1' },
};
const BASE = { course: 'rutgers', unproven: [], warnings: [], source: SOURCE, terrains: 9 };
const DRAFT = {
  ...BASE,
  methods: { floodedRegionsIn: 'fail', isFlooded: 'fail', landLost: 'fail' },
  findings: [WRONG, CRASH, STUB],
};
const QUADRATIC = {
  ...{ ...BASE, methods: { floodedRegionsIn: 'pass', isFlooded: 'pass', landLost: 'pass' }, findings: [] },
  growth: { floodedRegionsIn: 2 },
  timings: { floodedRegionsIn: { points: [1, 2, 4].map((n) => ({ cells: n * 1000, seconds: n * n })), hotLine: 6 } },
};

const findingOf = (page) => page.getByRole('region', { name: 'Finding' });

async function show(page, report, fields = '') {
  const body = `retry: 600000\ndata: ${JSON.stringify({ state: 'done', path: 'RisingTides.java', report })}\n\n`;
  await page.route('**/watch/events?*', (route) => route.fulfill({ contentType: 'text/event-stream', body }));
  await page.goto('about:blank');
  await page.goto(`./#/check?check.watch=token${fields}&v=1`);
  await expect(page.getByRole('region', { name: 'Your code' })).toBeVisible();
}

test('hints come in steps, and the player gives no line away', async ({ app, page }) => {
  await show(page, DRAFT);
  const finding = findingOf(page);
  await expect(page.getByRole('region', { name: 'Printed' })).toContainText('at <0, 0>');
  await expect(finding).not.toContainText('strictly below');
  await app.button('Give me a hint').click();
  await expect(finding).toContainText('strictly below');
  await app.button('Step through your code').click();
  await expect(finding).not.toContainText(/line 7|The mistake is here/i);
  const source = page.getByRole('group', { name: /^wet/ }).locator('tbody td').first();
  await expect(source).toContainText('dry, source, queued');

  await app.button('Show the line').click();
  await expect(finding).toContainText('Look at line 7');
  await expect(source).toContainText('flooded, source, queued');
  await expect(page.getByRole('list', { name: 'Call stack' }).getByRole('listitem')).toHaveText([
    /^visit.*col/,
    /^floodedRegionsIn waits at line 3.*height/,
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a crash always shows its place, and an unwritten method gets a worked example', async ({ app, page }) => {
  await show(page, DRAFT);
  await app.button('Mistake 2 of 2').click();
  await expect(findingOf(page)).toContainText('It crashed at line 5');
  await expect(findingOf(page)).not.toContainText('line 4');
  await app.button('landLost not started').click();
  await expect(findingOf(page)).toContainText('leaves 1 cell dry at 2, and 0 at 5');
  await expect(findingOf(page)).not.toContainText('mistake');
  await app.button('Open in Learn').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
});

for (const [opened, findings, heading] of [
  ['landLost not started', [CRASH, STUB], 'isFlooded crashes here.'],
  ['Mistake 2 of 2', [CRASH, STUB], 'isFlooded crashes here.'],
  ['Mistake 2 of 2', [WRONG, STUB], 'floodedRegionsIn goes wrong here.'],
] as const) {
  test(`after a save, “${opened}” gives way to “${heading}”`, async ({ app, page }) => {
    await page.addInitScript(() => {
      const Real = EventSource;
      Object.assign(window, {
        EventSource: function (address) {
          return (window['watcher'] = new Real(address));
        },
      });
    });
    await show(page, DRAFT);
    await app.button(opened).click();
    const data = JSON.stringify({ state: 'done', report: { ...DRAFT, source: `${SOURCE}\nsaved();`, findings } });
    await page.evaluate((data) => window['watcher'].onmessage({ data }), data);
    await expect(findingOf(page)).toContainText('saved();');
    await expect(findingOf(page)).toContainText(heading);
  });
}

test('an instructor’s link leaves the line out, for its tab alone', async ({ app, page }) => {
  await show(page, DRAFT, '&check.lines=off');
  await show(page, DRAFT);
  await app.button('Give me a hint').click();
  await expect(findingOf(page)).toContainText('leaves the line for you to find');
  await expect(app.button('Show the line')).toBeHidden();

  const other = await page.context().newPage();
  await show(other, DRAFT);
  await expect(other.getByRole('button', { name: 'Show the line' })).toBeVisible();
});

test('the next run, in another tab, says what was mended and where the time goes', async ({ page, context }) => {
  await show(page, DRAFT);
  const next = await context.newPage();
  await show(next, QUADRATIC);
  await next.reload();
  const main = next.getByRole('main');
  await expect(main).toContainText('Written: landLost. Mended: floodedRegionsIn, isFlooded.');
  await expect(main).toContainText('floodedRegionsIn: 4 times the cells, about 16 times the time.');
  await expect(main).toContainText('Most of the time goes to line 6');
  await expect(next.getByRole('img', { name: /16\ss on 4,000 cells/ })).toBeVisible();
  expect(await next.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain('statement');
});
