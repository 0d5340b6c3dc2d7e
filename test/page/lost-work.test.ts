import { beforeEach, expect, it, vi } from 'vitest';
import { newBrowser, openTab, turns } from './browser-in-thread.js';

const ADDRESS = 'https://web.stanford.edu/class/tides/Bay.terrain';
const peak = (height) => `local\n1\n3\n1\n0 0\n0 1 ${height}\n`;
const WALL = { kind: 'wall', cells: [1], height: 99 };
const LINK_ONLY = { 'terrains/Bay.terrain': ADDRESS, 'terrains/Miami.terrain': peak(11) };
const withCache = (text) => ({ ...LINK_ONLY, 'DownloadCache/1.key': ADDRESS, 'DownloadCache/1.data': text });

let tab;

async function reload() {
  await tab?.documents.save();
  tab?.close();
  tab = await openTab();
  await tab.documents.start();
}

beforeEach(async () => {
  tab = undefined;
  newBrowser();
  await reload();
});

async function openFile(name, text) {
  vi.advanceTimersByTime(1000);
  await tab.openFiles([new File([text], name)]);
}

async function openFolder(name, textByPath) {
  vi.advanceTimersByTime(1000);
  await tab.openFolder(name, async () =>
    Object.entries(textByPath).map(([path, text]) => ({ path: `${name}/${path}`, blob: new Blob([text]) })),
  );
  while (tab.isJobRunning()) await turns(5);
}

const own = (name, folder) => tab.ownDocuments().filter((each) => each.name === name && each.folder === folder);
const shownHeights = () => [...tab.currentWorkspace().state.terrain.flood.scene.heights];

/** The heights of each that opens, and false for each that does not. */
async function heightsOf(documents) {
  const all = [];
  for (const document of documents.toSorted((a, b) => a.addedAt - b.addedAt)) {
    all.push((await tab.openDocument(document)) === 'done' && shownHeights());
  }
  return all;
}

async function dropAsBay(text, answer) {
  const opening = openFile('Bay.terrain', text);
  while (!tab.useNotices.getState().prompt && tab.isJobRunning()) await turns(5);
  const { prompt } = tab.useNotices.getState();
  expect(prompt.text).toContain('1 × 3 cells');
  prompt.answer(prompt.choices.findIndex((choice) => choice.startsWith(answer)));
  await opening;
}

it('keeps a file when another of its name is opened', async () => {
  await openFile('dem.terrain', peak(11));
  await openFile('dem.terrain', peak(22));
  await reload();
  expect(await heightsOf(own('dem.terrain'))).toEqual([
    [0, 1, 11],
    [0, 1, 22],
  ]);
});

it('keeps the working copy when a folder’s file has broken', async () => {
  await openFolder('Tides', LINK_ONLY);
  await openFolder('Tides', { ...LINK_ONLY, 'terrains/Miami.terrain': 'local\n1\n3\n' });
  await reload();
  expect(await heightsOf(own('Miami.terrain', 'Tides'))).toEqual([[0, 1, 11], false]);
});

it('keeps a file that an earlier release had marked for deletion in its journal', async () => {
  await openFile('dem.terrain', peak(11));
  tab.changeDocument(own('dem.terrain')[0].id, { kind: 'delete-unedited' });
  await reload();
  expect(own('dem.terrain')).toHaveLength(1);
});

it.each([
  ['in a folder', 'Tides', () => openFolder('Tides', LINK_ONLY)],
  ['opened alone', undefined, () => openFile('Miami.terrain', peak(11))],
])('keeps an edited file %s when a copy’s folder is deleted', async (_, folder, open) => {
  await open();
  await tab.openDocument(own('Miami.terrain', folder)[0]);
  tab.currentWorkspace().edit(WALL);
  await openFolder('Tides copy', LINK_ONLY);
  expect(await heightsOf(own('Miami.terrain', 'Tides copy'))).toEqual([[0, 1, 11]]);

  const copies = tab.ownDocuments().filter((each) => each.folder === 'Tides copy');
  tab.markRemoved(copies);
  await tab.deleteForGood(copies);
  await reload();
  expect(await heightsOf(own('Miami.terrain', folder))).toEqual([[0, 99, 11]]);
});

it('finds a folder’s edits when the folder, or the file alone, is opened again', async () => {
  await openFolder('Tides', LINK_ONLY);
  await tab.openDocument(own('Miami.terrain', 'Tides')[0]);
  tab.currentWorkspace().edit(WALL);
  await openFolder('Tides copy', LINK_ONLY);
  await openFolder('Tides', LINK_ONLY);
  expect(await heightsOf(own('Miami.terrain', 'Tides'))).toEqual([[0, 99, 11]]);
  await openFile('Miami.terrain', peak(11));
  expect(shownHeights()).toEqual([0, 99, 11]);
});

it('does not take a file for a link’s download by its name alone', async () => {
  await openFolder('Tides', LINK_ONLY);
  await dropAsBay(peak(5), 'No');
  await openFolder('Tides', withCache(peak(22)));
  expect(await heightsOf([...own('Bay.terrain'), ...own('Bay.terrain', 'Tides')])).toEqual([
    [0, 1, 5],
    [0, 1, 22],
  ]);
});

it('lets the real cache replace a wrong download, which stays with its edits', async () => {
  await openFolder('Tides', LINK_ONLY);
  await dropAsBay(peak(5), 'Yes');
  tab.currentWorkspace().edit(WALL);
  await openFolder('Tides', withCache(peak(22)));
  expect(tab.currentWorkspace().state.document.name).toBe('Bay.terrain (earlier download)');
  expect(tab.useNotices.getState().warnings.replaced.text).toContain('Bay.terrain (earlier download)');
  await reload();
  expect(await heightsOf(own('Bay.terrain', 'Tides'))).toEqual([[0, 1, 22]]);
  expect(await heightsOf(own('Bay.terrain (earlier download)'))).toEqual([[0, 99, 5]]);
});

it('leaves a download and its edits alone when the cache differs only in its line ends', async () => {
  await openFolder('Tides', LINK_ONLY);
  await dropAsBay(peak(22), 'Yes');
  tab.currentWorkspace().edit(WALL);
  await openFolder('Tides', withCache(peak(22).replaceAll('\n', '\r\n')));
  expect(tab.ownDocuments()).toHaveLength(2);
  expect(await heightsOf(own('Bay.terrain', 'Tides'))).toEqual([[0, 99, 22]]);
});
