import { expect, it } from 'vitest';
import { fingerprint } from '../../src/formats/fingerprint.js';
import { packEdits } from '../../src/formats/link/packed-edits.js';
import { pack } from '../../src/formats/link/packing.js';
import { readLink } from '../../src/formats/link/share-link.js';
import misread from '../samples/misread-v2.json';
import migrated from '../samples/records-v3.json';
import { newBrowser, openTab } from './browser-in-thread.js';

const ERDDAP = misread['file:erddap'].blob;
const [RIGHT, EARLIER] = [[3, 4, 1, 2], [2, 4, 1, 50]]; // prettier-ignore

async function tabWith(records) {
  newBrowser();
  await openTab();
  const { transact } = await import('../../src/storage/database.js');
  const put = (store, [key, record]) =>
    store.put(record.blob ? { ...record, blob: new Blob([record.blob]) } : record, key);
  await transact('readwrite', (store) => Promise.all(Object.entries(records).map((entry) => put(store, entry))));
  return nextTab();
}

async function nextTab() {
  const tab = await openTab();
  await tab.documents.start();
  return tab;
}

const heightsIn = (tab) => [...tab.currentWorkspace().state.terrain.flood.scene.heights];
const namesIn = (tab) =>
  tab
    .ownDocuments()
    .map(({ name }) => name)
    .sort();

async function heightsOf(tab, name) {
  expect(await tab.openDocument(tab.ownDocuments().find((document) => document.name === name))).toBe('done');
  return heightsIn(tab);
}

it('splits a misread file into its right reading and an earlier version, once', async () => {
  const first = await tabWith(misread);
  expect(await heightsOf(first, 'erddap.csv')).toEqual(RIGHT);
  await first.documents.save();
  const tab = await nextTab();
  expect(await heightsOf(tab, 'erddap.csv (earlier version)')).toEqual(EARLIER);
  expect(await heightsOf(tab, 'erddap.csv')).toEqual(RIGHT);
  expect(namesIn(tab)).toEqual(['erddap.csv', 'erddap.csv (earlier version)', 'keyed.asc', 'survey.emo']);
});

it('warns of a migration with its terrain, and no longer', async () => {
  const tab = await tabWith(misread);
  await heightsOf(tab, 'erddap.csv');
  expect(tab.useNotices.getState().warnings.migration.text).toContain('misread erddap.csv');
  await tab.startBlank(2, 2, 1);
  expect(tab.useNotices.getState().warnings).toEqual({});
});

it('opens both from version 3', async () => {
  const tab = await tabWith(migrated);
  expect([await heightsOf(tab, 'erddap.csv'), await heightsOf(tab, 'erddap.csv (earlier version)')]).toEqual([
    RIGHT,
    EARLIER,
  ]);
});

it('shows a file that is now refused as it was, with the reason, but never takes that for the file itself', async () => {
  const tab = await tabWith(misread);
  expect(await heightsOf(tab, 'keyed.asc')).toEqual([1, 2, 3, 50]);
  expect(tab.useNotices.getState().warnings.migration.text).toContain('"zfactor"');
  expect(namesIn(tab)).toContain('keyed.asc (earlier version)');
  const again = tab.documentFor(tab.currentWorkspace().state.document.origin, 'keyed.asc');
  expect([tab.findDocument(again.id), again.reading]).toEqual([undefined, {}]);
});

it('migrates what a link file had downloaded, and keeps the download', async () => {
  const address = 'https://example.org/bay';
  const tab = await tabWith({
    'file:keyed': { version: 1, blob: address },
    [`download:${address}`]: misread['file:keyed'],
    'document:file:keyed/keyed.asc': { ...misread['document:file:keyed/keyed.asc'], address },
  });
  expect(await heightsOf(tab, 'keyed.asc')).toEqual([1, 2, 3, 50]);
});

it('migrates a document that a closed tab of the earlier release left in the journal', async () => {
  await tabWith({ 'file:erddap': misread['file:erddap'] });
  const { writeEntry } = await import('../../src/storage/journal.js');
  const key = 'document:file:erddap/erddap.csv';
  writeEntry({ version: 1, key, tab: 'old', stamp: 1, change: { kind: 'add', start: misread[key] } });
  const tab = await nextTab();
  expect([await heightsOf(tab, 'erddap.csv'), await heightsOf(tab, 'erddap.csv (earlier version)')]).toEqual([
    RIGHT,
    EARLIER,
  ]);
});

it('opens an edition 2 link rightly however often, and shares its earlier version as that', async () => {
  const bytes = Buffer.from(ERDDAP);
  const edits = packEdits(misread['document:file:erddap/erddap.csv'].edits);
  const link = `#/flood?name=erddap.csv&file=${fingerprint(bytes)}&edition=2&edits=${edits}&bytes=${pack(bytes)}&v=1`;
  const follow = async (hash) =>
    (await import('../../src/sources/linked-terrain.js')).openLinked(readLink(hash).terrain);
  const tab = await tabWith({});
  for (let visit = 0; visit < 2; visit++) await follow(link);
  expect([heightsIn(tab), namesIn(tab)]).toEqual([RIGHT, ['erddap.csv', 'erddap.csv (earlier version) (from a link)']]);
  expect(await heightsOf(tab, namesIn(tab)[1])).toEqual(EARLIER);

  const shared = (await import('../../src/address/history-entry.js')).currentLink();
  const guest = await tabWith({});
  await follow(shared);
  expect(heightsIn(guest)).toEqual(EARLIER);
});
