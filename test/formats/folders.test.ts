import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { findCached, listTerrains } from '../../src/formats/files/course-folder.js';
import { readFile, readTerrainFile } from '../../src/formats/files/read-file.js';
import { sample } from './samples.js';

const folderOf = (textByPath) =>
  Object.entries(textByPath).map(([path, text]) => ({ path, size: text.length, bytes: async () => Buffer.from(text) }));
const pathsOf = (files) => files.map(({ path }) => path);

it('lists the terrains of a folder, and nothing else in it', () => {
  const listed = ['a/terrains/Map2.terrain.txt', 'a/terrains/Map10.TERRAIN', 'a/terrains/own.png', 'a/town.tif'];
  const others = ['__MACOSX/a/x.terrain', 'a/._x.terrain', 'a/.git/x.terrain', 'a/src/Main.java', 'a/screenshot.png'];
  const paths = [...others, 'a/DownloadCache/1.data', 'a/Downloads/1.terrain.download', ...listed.toReversed()];
  expect(pathsOf(listTerrains(folderOf(Object.fromEntries(paths.map((path) => [path, ''])))))).toEqual(listed);
});

describe('the download caches', () => {
  // "Aa" and "BB" have the same hash in Java.
  const address = 'http://x/Aa';
  const java = `DownloadCache/${[...address].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0)}`;
  const python = `DownloadCache/${createHash('sha1').update(address).digest('hex')}`;

  it.each([
    ["Java's copy with no key", { [`${java}.data`]: '' }, [`${java}.data`]],
    ["Python's copy with an empty key", { [`${python}.data`]: '', [`${python}.key`]: '' }, [`${python}.data`]],
    ["C++'s copy", { 'D/7.terrain.download': '', 'D/7.terrain.key': `${address}\r\n` }, ['D/7.terrain.download']],
    ['nothing for a key with no data', { [`${java}.key`]: address }, []],
    ['nothing of another address with that hash', { [`${java}.data`]: '', [`${java}.key`]: 'http://x/BB' }, []],
    ['a copy with a key first', { [`${java}.data`]: '', '1.data': '', '1.key': address }, ['1.data', `${java}.data`]],
  ])('give %s', async (_, files, found) => {
    expect(pathsOf(await findCached(folderOf(files), address))).toEqual(found);
  });
});

it('reads a link file, but not where only a terrain will do', async () => {
  const bytes = Buffer.from('\ufeff http://x/Bay.terrain\r\n');
  expect(await readFile('a', bytes)).toEqual({ kind: 'link', address: 'http://x/Bay.terrain' });
  await expect(readTerrainFile('a', bytes)).rejects.toThrow(/^a: This is a link file/);
});

describe('a zip', () => {
  const TERRAIN = Buffer.from('1 1 0 5');
  const entryIn = async (zip) => (await readFile('a.zip', zip)).files[0];

  function withDeclaredSize(bytes, size) {
    const zip = Buffer.from(zipSync({ 'a.terrain': bytes }));
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  }

  it('with one elevation file is that file', async () => {
    const zip = zipSync({ 'dem/a.tif': sample('plain.tif'), '__MACOSX/dem/._a.tif': TERRAIN, 'read.me': TERRAIN });
    expect(await readTerrainFile('a.zip', zip)).toMatchObject({ format: 'geotiff', rows: 18 });
  });

  it('with a terrain is a folder', async () => {
    const entry = await entryIn(zipSync({ 'terrains\\a.terrain': TERRAIN }));
    expect([entry.path, entry.size, Buffer.from(await entry.bytes())]).toEqual(['terrains/a.terrain', 7, TERRAIN]);
  });

  it.each([
    ['is past the limit', () => withDeclaredSize(TERRAIN, 4e9), /^a\.terrain: .*limit is 512 MB/],
    ['expands past its size', () => withDeclaredSize(Buffer.alloc(2e7), 7), /match its size/],
    ['falls short of its size', () => withDeclaredSize(TERRAIN, 8), /checksum/],
    ['has changed', () => Buffer.from(zipSync({ 'a.terrain': TERRAIN }, { level: 0 })).fill('6', 45, 46), /checksum/],
  ])('is listed, but refuses an entry that %s', async (_, zip, message) => {
    await expect((await entryIn(zip())).bytes()).rejects.toThrow(message);
  });

  it.each([
    ['cut off', zipSync({ a: TERRAIN }).subarray(0, 60), /end is missing/],
    ['a workbook', zipSync({ '[Content_Types].xml': TERRAIN }), /as CSV/],
    ['nested deeply', [1, 2, 3].reduce((inner) => zipSync({ 'a.hgt.zip': inner }), TERRAIN), /inside two others/],
  ])('is refused if it is %s', async (_, zip, message) => {
    await expect(readFile('a.zip', zip)).rejects.toThrow(message);
  });
});
