// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { plainHoles } from '../../src/core/plain-holes.js';
import { writeHoleGrid } from '../../src/formats/holes/grid.js';
import { spiralGrid } from '../hole-grids.js';
import sample from '../samples/holes-v1.json';

// Node has no Worker. The real engine runs in this thread, and answers later, as a worker would.
vi.mock('../../src/features/holes/worker/client.js', async () => {
  const { holesEngine } = await import('../../src/features/holes/worker/engine.js');
  const later = () => new Promise((resolve) => setTimeout(resolve));
  const withEngine = (cells, job) => (cells > 250_000 ? job(holesEngine).finally(later) : job(holesEngine));
  return { withEngine, QUICK_CELLS: 250_000 };
});

/** The store as a fresh page has it. */
async function visit() {
  vi.resetModules();
  const { drawing } = await import('../../src/features/holes/drawing.js');
  const { useHoles, followDrawing } = await import('../../src/features/holes/state.js');
  const actions = await import('../../src/features/holes/actions.js');
  const { runJob, cancelJob } = await import('../../src/page/job.js');
  drawing.store.subscribe(followDrawing);
  await drawing.start();
  return {
    ...actions,
    ...actions.brush,
    drawing,
    useHoles,
    cancelJob,
    open: (name, blob) => runJob(name, (job) => actions.openGrid(job, blob)),
    notices: (await import('../../src/page/notices.js')).useNotices.getState,
    view: (await import('../../src/page/view.js')).usePage.getState,
    state: useHoles.getState,
    text: () => writeHoleGrid(useHoles.getState().grid),
    counted: () => vi.waitFor(() => expect(useHoles.getState().isCounting).toBe(false), 20_000),
  };
}

const LARGE = new Blob([writeHoleGrid(spiralGrid(600))]);
const at = (row, col) => ({ row, col });
beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
  localStorage.clear();
});

it('opens a grid in the Holes view, and loses nothing to a refusal', async () => {
  const page = await visit();
  await page.open('good.txt', new Blob(['010']));
  expect(page.view().view).toBe('holes');
  await page.open('bad.txt', new Blob(['010\n01']));
  expect(page.notices().alert.text).toMatch(/^bad\.txt: The row on line 2/);
  expect([page.text(), page.state().title]).toEqual(['1 3\n010\n', 'good.txt']);
});

it('counts during a stroke, and goes back if the stroke is cancelled', async () => {
  const page = await visit();
  page.onDraw([at(3, 4), at(4, 4)]);
  expect(page.state().survey.count).toBe(5);
  page.onCancel();
  expect([page.state().survey.count, page.drawing.state.canUndo]).toEqual([4, false]);
});

it('undoes and redoes any run of changes, with the right count at each', async () => {
  const page = await visit();
  const side = fc.integer({ min: 1, max: 9 });
  const change = fc.oneof(
    fc
      .tuple(fc.constantFrom('solid', 'space'), fc.array(fc.record({ row: fc.nat(8), col: fc.nat(8) })))
      .map(([tool, stroke]) => () => {
        page.useHoles.setState({ tool });
        page.onDraw(stroke.slice(0, 2));
        page.onFinish(stroke);
      }),
    fc.record({ rows: side, cols: side }).map((size) => () => page.resizeGrid(size)),
    fc.constantFrom(page.clearGrid, () => page.pasteGrid('00\n01')),
  );
  const expectShown = (text) => {
    expect(page.text()).toBe(text);
    expect(page.state().survey.count).toBe(plainHoles(page.state().grid).count);
  };
  await fc.assert(
    fc.asyncProperty(fc.array(change), async (changes) => {
      const texts = [page.text()];
      for (const change of changes) {
        const before = page.state().grid;
        await change();
        if (page.state().grid !== before) texts.push(page.text());
      }
      for (const text of texts.slice(0, -1).toReversed()) {
        page.drawing.undo();
        expectShown(text);
      }
      for (const text of texts.slice(1)) {
        page.drawing.redo();
        expectShown(text);
      }
    }),
    { numRuns: 40 },
  );
});

it('keeps the top left corner when resized, and refuses a size past the limit', async () => {
  const page = await visit();
  page.resizeGrid({ rows: 2, cols: 11 });
  page.resizeGrid({ rows: 3e6 });
  expect(page.text()).toBe('2 11\n11111111111\n10011100111\n');
  expect(page.notices().alert.text).toContain('25 million');
});

it('catches up with strokes drawn on a large grid while it counts', async () => {
  const page = await visit();
  await page.open('spiral.txt', LARGE);
  for (const col of [10, 20, 30]) page.onFinish([at(1, col)]);
  await page.counted();
  expect(page.state().survey.count).toBe(4);
});

it('drops a large grid that is cancelled, or overtaken by another', async () => {
  const page = await visit();
  const cancelled = page.open('spiral.txt', LARGE);
  page.cancelJob();
  await cancelled;
  await Promise.all([page.open('spiral.txt', LARGE), page.pasteGrid('0')]);
  expect([page.text(), page.notices().loading]).toEqual(['1 1\n0\n', undefined]);
  page.drawing.undo();
  expect(page.drawing.state.canUndo).toBe(false);
});

it('reads the records of version 1', async () => {
  vi.resetModules();
  const { transact } = await import('../../src/storage/database.js');
  const grid = { ...sample['holes-grid'], isSpace: Uint8Array.from(sample['holes-grid'].isSpace) };
  const records = Object.entries({ ...sample, 'holes-grid': grid });
  await transact('readwrite', (store) => Promise.all(records.map(([key, record]) => store.put(record, key))));

  const page = await visit();
  expect(page.text()).toBe('2 3\n010\n011\n');
  expect(page.state()).toMatchObject({ title: 'two.txt', survey: { count: 2 } });
  const { names } = await import('../../src/features/holes/student-name.js');
  await names.start();
  expect(names.get('holes-name').studentName).toBe('Zoë');
});
