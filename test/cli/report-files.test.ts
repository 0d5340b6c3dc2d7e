import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sample } from '../formats/samples.js';
import { useCommand } from './command.js';
import { host } from './loopback.js';

const { folder, run } = useCommand();
const answers = async (...args) => JSON.parse((await run('report', '--json', ...args)).stdout);
const refusal = (message) => ({ status: 1, stdout: '', stderr: expect.stringMatching(message) });

function save(contentByPath) {
  for (const [path, content] of Object.entries(contentByPath)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

it('resolves a link from the cache, past a damaged copy, with no request', async () => {
  const { origin, requests } = await host((response) => response.end('1 1 0 9'));
  save({
    'a/terrains/Bay.terrain': origin,
    'a/DownloadCache/1.key': origin,
    'a/DownloadCache/1.data': '2 2 0 5',
    'a/Downloads/1.terrain.key': origin,
    'a/Downloads/1.terrain.download': '1 1 0 5',
  });
  const { stdout, stderr } = await run('report', 'a/terrains/Bay.terrain');
  expect(stdout).toContain('Highest Point 5 ');
  expect(stderr).toMatch(/Skipped.*1\.data/);
  expect(requests).toEqual([]);
});

it('downloads from another host than the course’s only when told to', async () => {
  const { origin, requests } = await host((response, path) => response.end(path === '/bay' ? '1 1 0 9' : '<html>'));
  save({ 'b/terrains/bay': `${origin}/bay`, 'b/terrains/page': `${origin}/page` });
  expect(await run('report', 'b/terrains/bay', '--offline')).toEqual(refusal(`${origin}/bay`));
  expect(await run('report', 'b/terrains/bay')).toEqual(refusal(`${origin}/bay .* add --download`));
  expect(requests).toEqual([]);
  expect(await answers('b/terrains/bay', '--download')).toMatchObject({ elevationExtrema: [9, 9] });
  expect(await run('report', 'b/terrains/page', '--download')).toEqual(refusal(/web page/));
});

it('follows a redirect to a compressed download, and refuses one that is cut off', async () => {
  const packed = gzipSync('1 1 0 95');
  const { origin } = await host((response, path) => {
    if (path === '/moved') response.writeHead(302, { location: '/packed' }).end();
    else if (path === '/packed') response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed);
    else if (path === '/short') response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed.subarray(0, -9));
    // What has come is a whole terrain, but for a digit.
    else response.writeHead(200, { connection: 'close' }).write('1 1 0 9', () => response.socket.end());
  });
  save(Object.fromEntries(['moved', 'short', 'chunked'].map((name) => [`d/${name}`, `${origin}/${name}`])));
  expect(await answers('d/moved', '--download')).toMatchObject({ elevationExtrema: [95, 95] });
  expect(await run('report', 'd/short', '--download')).toEqual(refusal(/cut off/));
  expect(await run('report', 'd/chunked', '--download')).toEqual(refusal(/cut off/));
});

it('gives null for the height of a cell with no data, and takes no source there', async () => {
  save({ 'gaps.tif': sample('no-data-nan.tif') });
  expect(await answers('gaps.tif')).toMatchObject({ isFlooded: false, heightAboveWater: null });
  expect(await run('report', 'gaps.tif', '--source', '0,0')).toEqual(refusal(/--source 0,0 has no data/));
});

it('finds the encoding of a colour PNG, and refuses the wrong one', async () => {
  save({ 'tile.png': encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(128, 7, 0) }) });
  expect(await answers('tile.png')).toMatchObject({ heightAboveWater: 7 });
  expect(await run('report', 'tile.png', '--png', 'terrain-rgb')).toEqual(refusal(/must be Terrarium/));
});

it('says when it assumes metres, and lets --unit decide', async () => {
  save({ 'bare.csv': '10,20\n30,100', 'feet.tif': sample('feet.tif') });
  expect((await run('report', 'bare.csv')).stderr).toMatch(/taken for metres.*--unit feet/);
  expect(await answers('bare.csv', '--unit', 'feet')).toMatchObject({ elevationExtrema: [3.048, 30.48] });
  expect(await run('report', 'feet.tif', '--unit', 'metres')).toMatchObject({
    stdout: expect.stringContaining('Lowest Point -300 '),
    stderr: expect.stringContaining('says feet, but'),
  });
});

it('offers to skip a first row that counts up', async () => {
  save({ 'pandas.csv': '0,1,2\n7,9,8\n5,6,4' });
  expect((await run('report', 'pandas.csv')).stderr).toContain('To skip it as a header, add --first-row header.');
  expect(await answers('pandas.csv')).toMatchObject({ rows: 3 });
  expect(await answers('pandas.csv', '--first-row', 'header')).toMatchObject({ rows: 2, elevationExtrema: [4, 9] });
});

it('reads the .hdr beside a .bil, in any letter case', async () => {
  save({ 'c/dem.bil': Buffer.from(Int16Array.of(-5, 300).buffer) });
  expect(await run('report', './c//dem.bil')).toEqual(refusal(/without its \.hdr/));
  save({ 'c/DEM.HDR': 'BYTEORDER I\nNROWS 1\nNCOLS 2\nNBITS 16' });
  expect(await answers('./c//dem.bil')).toMatchObject({ elevationExtrema: [-5, 300] });
});

it('prints no control or direction character of a name', async () => {
  const name = 'a\x1b[2J\u202eb.csv';
  save({ [name]: '5,6\n7,8' });
  for (const args of [[name], [name, '--csv'], [name, '--cell', '9,9'], [`missing ${name}`]]) {
    const { stdout, stderr } = await run('report', ...args);
    expect(stdout + stderr).toContain('a?[2J?b.csv');
    expect(stdout + stderr).not.toContain('\u202e');
  }
});

it('reads a zip of one terrain, and no zip of more', async () => {
  const terrain = Buffer.from('1 1 0 5');
  save({
    'one.zip': zipSync({ 'a.terrain': terrain }),
    'two.zip': zipSync({ 'a.terrain': terrain, 'b.terrain': terrain }),
  });
  expect(await answers('one.zip')).toMatchObject({ heightAboveWater: 5 });
  expect(await run('report', 'two.zip')).toEqual(refusal(/holds 2 terrains/));
});
