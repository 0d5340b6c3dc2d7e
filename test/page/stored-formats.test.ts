import { beforeEach, expect, it } from 'vitest';
import { unpack } from '../../src/formats/link/packing.js';
import sample from '../samples/records-v2.json';
import { newBrowser, openTab } from './browser-in-thread.js';

/** The sample gives a Blob as its text, and a typed array under the name of its type. */
function revived(key, value) {
  const type = [Uint8Array, Int32Array, Float64Array].find(({ name }) => value?.[name]);
  return key === 'blob' ? new Blob([value]) : (type?.from(value[type.name]) ?? value);
}

let tab;

beforeEach(async () => {
  newBrowser();
  await openTab();
  const { transact } = await import('../../src/storage/database.js');
  const records = Object.entries(JSON.parse(JSON.stringify(sample.records), revived));
  await transact('readwrite', (store) => Promise.all(records.map(([key, record]) => store.put(record, key))));
  for (const storage of ['localStorage', 'sessionStorage']) {
    for (const [key, value] of Object.entries(sample[storage])) globalThis[storage].setItem(key, JSON.stringify(value));
  }
  tab = await openTab();
  await tab.documents.start();
});

it('opens a version 2 document, with the edit that a closed tab left in the journal', async () => {
  sessionStorage.removeItem('rising-tides:awaited-link');
  const [document] = tab.ownDocuments();
  await tab.openDocument(document);
  expect([...tab.currentWorkspace().state.terrain.flood.scene.heights]).toEqual([0, 20, 30]);
});

it('opens a file that is stored as bytes', async () => {
  const { transact } = await import('../../src/storage/database.js');
  const record = { version: 2, bytes: new TextEncoder().encode('local\n1\n3\n1\n0 0\n-7 1 2\n').buffer };
  await transact('readwrite', (store) => store.put(record, 'file:k1'));
  sessionStorage.removeItem('rising-tides:awaited-link');
  await tab.openDocument(tab.ownDocuments()[0]);
  expect(tab.currentWorkspace().state.terrain.flood.scene.heights[0]).toBe(-7);
});

it('shows a link that was waiting for its file', async () => {
  await tab.openDocument(tab.ownDocuments()[0]);
  expect(tab.currentWorkspace().state.height).toBe(5);
});

it('reads the course, and what was given to Check', async () => {
  const { useCourse } = await import('../../src/workspace/course.js');
  const { sheets, givenFor } = await import('../../src/features/check/answers/sheet.js');
  const { pastedGrids } = await import('../../src/features/check/grid/pasted.js');
  const { outputs, idOfGrid } = await import('../../src/features/holes/program/outputs.js');
  await Promise.all([sheets, pastedGrids, outputs].map((records) => records.start()));
  expect(useCourse.getState().course).toBe('stanford');

  const { id } = tab.ownDocuments()[0];
  const asked = { height: 1, future: 5, cell: { row: 0, col: 2 }, sourceRule: 'always' };
  expect(givenFor(sheets.get(`check-answers:${id}`).answers, 'landLost', asked)).toMatchObject({
    text: '12',
    isNegative: true,
  });
  const { packed, height } = pastedGrids.get(`check-grid:${id}`);
  expect([[...unpack(packed)], height]).toEqual([[1, 1, 0], 1]);
  expect(outputs.get(`check-holes:${idOfGrid({ rows: 1, cols: 3, isSpace: Uint8Array.of(1, 0, 1) })}`).text).toBe('2');
});

it('opens a version 2 hole grid, with its journal and its undo history', async () => {
  const { drawing } = await import('../../src/features/holes/drawing.js');
  await drawing.start();
  const grids = [0, 1, 2].map(() => {
    const shown = drawing.state.sheet.grid.isSpace.join('');
    drawing.undo();
    return shown;
  });
  expect(grids).toEqual(['01', '101', '100']);
});

it('opens a version 2 drawing in Learn, with its redo', async () => {
  const { drawing } = await import('../../src/features/learn/state.js');
  await drawing.start();
  drawing.redo();
  const { heights, sourceCells, water } = drawing.state.sheet;
  expect([[...heights], [...sourceCells], water]).toEqual([[-1, 0, 2], [0], 3]);
});
