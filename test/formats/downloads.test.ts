import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { encode } from 'fast-png';
import { createTar } from 'nanotar';
import { verticalByCode } from 'virtual:epsg';
import { describe, expect, it } from 'vitest';
import { readFile } from '../../src/formats/files/read-file.js';
import { verticalOfName, verticalOfPrj } from '../../src/formats/raster/vertical.js';
import { GAPPED, GRID, gridOf, notesOf, points, readSample, readTyped, sample, zip } from './samples.js';

const body = (gap = '-5') => GRID.map((row) => row.join(' ').replace('-5', gap)).join('\n');
const ESRI = 'ncols 4\nnrows 3\nxllcorner 400000\nyllcorner 5600000\ncellsize 5\n';
const GRASS = 'north: 30\nsouth: 0\neast: 40\nwest: 0\nrows: 3\ncols: 4\nnull: -99\n';
const pixel = (...data) => encode({ width: data.length / 3, height: 1, channels: 3, data: Uint8Array.from(data) });

const XYZ = points((x, y, z) => `${x} ${y} ${z}`);

describe('a list of points', () => {
  it.each([
    ['a.xyz', XYZ],
    ['a.txt', XYZ.toReversed()],
    ['four columns.csv', points((x, y, z) => `${x},${y},${z},2`)],
    ['an id.csv', points((x, y, z, id) => `${id},${x},${y},${z}`)],
    ['decimal commas.csv', points((x, y, z) => `${x};${y};${z}`.replace('.', ','))],
    ['names.csv', ['id,Elevation,Y,X', ...points((x, y, z, id) => `p${id},${z},${y},${x}`)]],
    ['a zone before x.xyz', points((x, y, z) => `32${x}.50 ${y}.50 ${z}`)],
  ])('in %s is the grid that it fills', async (name, lines) => {
    const file = await readTyped(name, lines.join('\r\n'));
    expect([file.format, gridOf(file)]).toEqual(['xyz', GRID]);
  });

  it.each([
    ['in metres', points((x, y, z, id) => `${x + id * id * 0.37},${y + id * 1.3},${z}`)],
    ['in degrees', points((x, y, z, id) => `${id},${4 + Math.sin(id) / 9},${52 + Math.cos(id) / 9},${z}`)],
  ])('is refused if they are scattered, %s', async (_, lines) => {
    await expect(readTyped('a.csv', lines.join('\n'))).rejects.toThrow(/list of points/);
  });

  it.each([1, 3000])('keeps its first %i rows when they have no data', async (gapRows) => {
    const lines = Array.from({ length: 4 * (gapRows + 2) }, (_, at) => {
      const row = at >> 2;
      return `${500_000 + (at % 4)} ${5_800_000 - row} ${row < gapRows ? 'nan' : 7}`;
    });
    const { heights } = await readTyped('a.txt', lines.join('\n'));
    expect([...heights]).toEqual([...Array(4 * gapRows).fill(NaN), ...Array(8).fill(7)]);
  });

  it('names a slip in its very first height', async () => {
    const lines = ['x y z', ...XYZ.with(0, XYZ[0].replace(/\S+$/, '1O'))];
    await expect(readTyped('a.xyz', lines.join('\n'))).rejects.toThrow(/cell 3 of line 2, but found "1O"/);
  });

  it('opens with points missing only when asked to', async () => {
    const text = XYZ.filter((line) => !line.endsWith('-5')).join('\n');
    await expect(readTyped('a.xyz', text)).rejects.toThrow(/leave 1 of its 3 × 4 cells empty/);
    expect(gridOf(await readTyped('a.xyz', text, { missingPoints: 'no-data' }))).toEqual(GAPPED);
  });
});

it.each([
  ...['1.#QNAN', '-1.#IND00', 'NA', '*'].map((gap) => [gap, ESRI + body(gap)]),
  ['an extra key', `${ESRI}byteorder LSBFIRST\nNODATA_value -1\n${body('-1')}`],
  ['a final Ctrl-Z', `${ESRI}${body('-9999')}\r\n\x1a`],
  ['GRASS’s header', GRASS + body('-99')],
  ['GeoClaw’s header', `4 ncols\n3 nrows\n0 xlower\n0 ylower\n1 cellsize\n99999 nodata_value\n${body('99999')}`],
  ['no header, and −9999', body('-9999')],
  ['a title that names the value', `Bay, no data = -99\n${body('-99')}`],
])('finds the gap in a grid with %s', async (_, text) => {
  expect(gridOf(await readTyped('a.txt', text))).toEqual(GAPPED);
});

it('takes −9999 for a height among ocean depths, and in a .terrain', async () => {
  expect((await readTyped('a.csv', '-9999,-9500\n-8000,-7000')).heights[0]).toBe(-9999);
  expect((await readTyped('a.terrain', '1 2 0 -9999 5')).heights[0]).toBe(-9999);
});

it.each([
  ['a.asc.gz', gzipSync(ESRI + body())],
  ['a.zip', zip({ 'dgm/grid.txt': ESRI + body(), 'dgm/readme.txt': 'Heights of our state, from 2019.' })],
  ['a.zip', zip({ 'order 17.bin': zip({ 'a.xyz': XYZ.join('\n') }) })],
  ['a.tar.gz', gzipSync(createTar([{ name: 'a.asc', data: ESRI + body() }]))],
])('opens the grid packed in %s (%#)', async (name, bytes) => {
  expect(gridOf(await readTyped(name, bytes))).toEqual(GRID);
});

it('refuses a gzip that is cut off', async () => {
  await expect(readTyped('a.gz', gzipSync(ESRI + body()).subarray(0, -12))).rejects.toThrow(/gzip is damaged/);
});

describe('a BIL tile', () => {
  const heights = Int16Array.from({ length: 1201 ** 2 }, (_, cell) => (cell === 1 ? -32_767 : (cell % 1201) - 32));
  const bil = Buffer.from(heights.buffer);
  const hdr = 'BYTEORDER I\nLAYOUT BIL\nNROWS 1201\nNCOLS 1201\nNBITS 16\nPIXELTYPE SIGNEDINT\nNODATA -32767\n';

  it('is laid out as its .hdr says', async () => {
    const file = await readTyped('a.zip', zip({ 'n52.bil': bil, 'n52.hdr': hdr }));
    expect([...file.heights.subarray(0, 3)]).toEqual([-32, NaN, -30]);
  });

  it.each(['n52.bil', 'N52E004.hgt', 'download'])('is refused without it, named %s', async (name) => {
    await expect(readTyped(name, bil)).rejects.toThrow(/\.hdr/);
  });
});

describe('a vertical system', () => {
  it('turns depths into heights, in its own unit, unless the user says otherwise', async () => {
    expect((await readSample('depths.tif')).heights[0]).toBe(-300);
    expect((await readSample('depths.tif', { values: 'heights' })).heights[0]).toBe(300);
    expect((await readSample('depths-in-feet.tif')).heights[0]).toBeCloseTo(-91.44018, 5);
  });

  it('has the unit and direction that the EPSG registry gives it', () => {
    const registry = Object.values(JSON.parse(readFileSync('node_modules/epsg-index/all.json', 'utf8')));
    const systems = registry.filter(({ kind, wkt }) => kind === 'CRS-VERTCRS' && wkt);
    expect(systems.length).toBeGreaterThan(200);
    for (const { code, name, wkt } of systems) {
      const { unit, isDepth } = verticalOfPrj(verticalByCode[code]);
      const metres = Number(/UNIT\["[^"]*",([\d.]+)/.exec(wkt)[1]);
      expect([unit[0] / unit[1], isDepth], name).toEqual([expect.closeTo(metres, 9), wkt.includes(',DOWN]')]);
      expect(unit[2], name).toMatch(/metres|feet/);
    }
  });

  it.each([
    ['GUVD04 height (ftUS)', 'US survey feet', false],
    ['New lake depth (ft)', 'feet', true],
    ['NAPGD2022 height', 'metres', false],
    ['unknown', undefined, false],
  ])('that is too new for that goes by its name: %s', (name, unit, isDepth) => {
    const vertical = verticalOfName(name);
    expect([vertical.unit?.[2], vertical.isDepth]).toEqual([unit, isDepth]);
  });

  it('may come in a .prj', async () => {
    const prj = 'VERTCS["MLLW",VDATUM["MLLW"],PARAMETER["Direction",-1.0],UNIT["Foot",0.3048]]';
    expect((await readTyped('a.zip', zip({ 'a.asc': ESRI + body(), 'a.prj': prj }))).heights[1]).toBe(-0.6096);
  });
});

it('notes heights that the Earth does not have, and refuses them in a colour PNG', async () => {
  expect(notesOf(await readTyped('a.csv', '5,29032\n7,8'))).toMatch(/to 29032\sm, but the Earth’s/);
  await expect(readTyped('a.png', pixel(255, 0, 0, 0, 0, 255), { png: 'terrarium' })).rejects.toThrow(/picture/);
});

it('skips the labels that pandas writes, when asked to', async () => {
  const text = `,0,1,2,3\n${GRID.map((row, at) => [at, ...row]).join('\n')}`;
  const { choices } = await readFile('a.csv', Buffer.from(text));
  expect(gridOf(await readTyped('a.csv', text, choices[0].options))).toEqual(GRID);
});

it.each([
  [
    'ATTRIBUTION.txt',
    'The heights come from NOAA, 2019.\nSee the report, page 12.\n',
    /is text, not a terrain.*These open/,
  ],
  ['a.kml', '<?xml version="1.0"?>\n<kml xmlns="x"><Document/></kml>', /KML.*These open/],
  ['a.7z', Buffer.from('377abcaf271c00040000', 'hex'), /7z archive.*Unpack/],
  ['a.tif', sample('lzma.tif'), /LZMA.*gdal_translate/],
])('calls %s what it is', async (name, content, message) => {
  await expect(readTyped(name, content)).rejects.toThrow(message);
});

it('takes Hole Counter’s output for a grid', async () => {
  const output =
    'Programming Fundamentals\nNAME: Ada\nPROGRAMMING ASSIGNMENT 3\n\n111\n101\n111\n\nNumber of holes is 1\n';
  expect(await readFile('out.txt', Buffer.from(output))).toEqual({ kind: 'grid' });
});
