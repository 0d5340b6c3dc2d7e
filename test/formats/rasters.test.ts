import { deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { edgeCells } from '../../src/core/grid.js';
import { readFile, readTerrainFile } from '../../src/formats/files/read-file.js';
import { pngOf } from './png-of.js';
import { gridOf, readSample, readTyped, sample } from './samples.js';

const readByGdal = JSON.parse(sample('expected.json').toString());
const DEGREES = { unit: 'degrees', west: 4, north: 54, cellWidth: 0.25, cellHeight: 0.125 };

it.each(readByGdal.flatMap(({ names, heights }) => names.map((name) => [name, heights])))(
  'reads %s as GDAL does',
  async (name, heights) => {
    const file = await readTerrainFile('nameless', sample(name));
    expect(file).toMatchObject({ rows: 18, cols: 19, sourceRule: 'reached', sourceCells: edgeCells(file) });
    expect(Array.from(file.heights, (height) => Number(height.toPrecision(12)))).toEqual(
      heights.split(' ').map(Number),
    );
  },
);

it.each([
  ['swapped-floats.tif', /bytes of its heights in the wrong order/],
  ['half-float.tif', /16-bit floats/],
  ['all-no-data.tif', /No cell has a height/],
  ['rgb.tif', /colour picture/],
  ['palette.tif', /colour picture/],
  ['interlaced1.png', /interlaced 1-bit/],
])('refuses %s with the reason', async (name, message) => {
  await expect(readSample(name)).rejects.toThrow(message);
});

describe('GeoTIFF', () => {
  it.each([
    ['plain.tif', DEGREES],
    ['south-up.tif', DEGREES],
    ['east-first.tif', DEGREES],
    ['point.tif', DEGREES],
  ])('knows the cells of %s', async (name, geography) => {
    expect((await readSample(name)).geography).toEqual(geography);
  });

  it('takes the chosen unit, even where the file names another', async () => {
    const chosen = await readSample('plain.tif', { unit: 'feet' });
    expect([chosen.heights[0], chosen.isUnitAssumed]).toEqual([-91.44, true]);
    const declared = await readSample('scaled-with-datum.tif', { unit: 'feet' });
    expect([declared.heights[0], declared.declaredUnit]).toEqual([-91.44, 'metres']);
  });

  /** A little-endian TIFF of bytes, with one block. */
  function tiff(tags, block) {
    const entries = Object.entries({ 256: 4, 257: 4, 258: 8, 259: 8, 262: 1, ...tags, 324: 200, 325: block.length });
    const head = Buffer.alloc(200);
    head.write('II*\0\x08');
    head.writeUInt16LE(entries.length, 8);
    entries.forEach(([tag, value], index) => {
      [Number(tag) + (4 << 16), 1, value].forEach((word, at) => head.writeUInt32LE(word, 10 + 12 * index + 4 * at));
    });
    return Buffer.concat([head, block]);
  }

  it.each([
    ['too many cells', { 256: 6000, 257: 6000 }, 1, /36,000,000 cells/],
    ['a huge tile', { 322: 65_536, 323: 65_536 }, 1, /expand to 4,295 MB/],
    ['a tile that expands past its size', { 322: 16, 323: 16 }, 3e7, /expands past/],
    ['reversed bits, which would read as other heights', { 266: 2, 322: 16, 323: 16 }, 256, /bits in reverse order/],
    ['a short tile', { 322: 16, 323: 16 }, 40, /cells are missing/],
  ])('refuses %s', async (_, tags, length, message) => {
    await expect(readFile('a.tif', tiff(tags, deflateSync(Buffer.alloc(length))))).rejects.toThrow(message);
  });

  it('refuses a block that does not match its checksum', async () => {
    const block = deflateSync(Buffer.alloc(256, 7), { level: 0 });
    expect((await readTyped('a', tiff({ 322: 16, 323: 16 }, block))).heights[5]).toBe(7);
    block[20] = 8;
    await expect(readFile('a', tiff({ 322: 16, 323: 16 }, block))).rejects.toThrow(/checksum/);
  });
});

describe('PNG', () => {
  const colour = (...data) => encode({ width: data.length / 4, height: 1, channels: 4, data: Uint8Array.from(data) });

  it.each([
    ['terrarium', [127, 255, 128, 255, 128, 9, 0, 255, 5, 5, 9, 0], [-0.5, 9, NaN]],
    ['terrain-rgb', [1, 134, 161, 255, 1, 134, 150, 255, 5, 5, 9, 0], [0.1, -1, NaN]],
  ])('decodes %s, with transparent pixels as no data', async (png, data, heights) => {
    for (const options of [{ png }, {}])
      expect(gridOf(await readTyped('a.png', colour(...data), options))).toEqual([heights]);
  });

  it('decodes the colours of a palette', async () => {
    const palette = [[128, 1, 0], [128, 2, 0]]; // prettier-ignore
    const bytes = encode({ width: 2, height: 1, channels: 1, data: Uint8Array.of(1, 0), palette });
    expect(gridOf(await readTyped('a.png', bytes, { png: 'terrarium' }))).toEqual([[2, 1]]);
  });

  it('scales grey to a range', async () => {
    const bytes = encode({ width: 3, height: 1, channels: 1, data: Uint8Array.of(0, 51, 255) });
    expect(gridOf(await readTyped('a.png', bytes, { greyRange: [-10, 40] }))).toEqual([[-10, 0, 40]]);
  });

  function png(side, dataLength, { depth = 8, colourType = 0, extra = {}, trailing = 0 } = {}) {
    const header = Buffer.from([0, 0, side >> 8, side & 255, 0, 0, side >> 8, side & 255, depth, colourType, 0, 0, 0]);
    const IDAT = Buffer.concat([deflateSync(Buffer.alloc(dataLength)), Buffer.alloc(trailing)]);
    return pngOf(Object.entries({ IHDR: header, ...extra, IDAT, IEND: Buffer.of() }));
  }

  it.each([
    [6000, 1, /36,000,000 cells/],
    [4, 3e7, /expands past/],
    [4, 18, /pixels are missing/],
  ])('refuses a side of %i with %i bytes of data', async (side, dataLength, message) => {
    await expect(readFile('a.png', png(side, dataLength))).rejects.toThrow(message);
  });

  it.each([
    ['colour at 4 bits', png(4, 28, { depth: 4, colourType: 2 }), /header is not valid/],
    [
      'a palette at 16 bits',
      png(4, 36, { depth: 16, colourType: 3, extra: { PLTE: Buffer.alloc(3) } }),
      /header is not valid/,
    ],
    ['a critical chunk that it does not know', png(4, 20, { extra: { XfRM: Buffer.of() } }), /"XfRM"/],
    [
      'only transparent pixels, named with stray high bits',
      png(4, 20, { extra: { tRNS: Buffer.of(255, 0) } }),
      /No cell has a height/,
    ],
  ])('refuses %s', async (_, bytes, message) => {
    await expect(readFile('a.png', bytes)).rejects.toThrow(message);
  });

  it.each([{ trailing: 7 }, { extra: { xfRM: Buffer.of(1) } }])(
    'reads past what the standard lets it ignore: %o',
    async (options) => {
      expect(gridOf(await readTyped('a.png', png(2, 6, options)))).toEqual([
        [0, 0],
        [0, 0],
      ]);
    },
  );
});

describe('SRTM', () => {
  it('reads signed heights, voids, and its place from its name', async () => {
    const bytes = Buffer.alloc(2 * 1201 * 1201);
    // The first is also a byte-order mark.
    [-2, -32_768, 8848].forEach((height, cell) => bytes.writeInt16BE(height, 2 * cell));
    const file = await readTerrainFile('n10e010/s14W077.SRTMGL3.hgt', bytes);
    expect([...file.heights.subarray(0, 4)]).toEqual([-2, NaN, 8848, 0]);
    expect(file.geography).toMatchObject({ west: -77 - 1 / 2400, north: -13 + 1 / 2400, cellWidth: 1 / 1200 });
  });

  it('knows a narrow tile by its length alone', async () => {
    const { rows, cols, geography } = await readTerrainFile('tile', Buffer.alloc(2 * 3601 * 1801));
    expect([rows, cols, geography]).toEqual([3601, 1801, undefined]);
  });

  it('refuses a tile that is cut off', async () => {
    await expect(readFile('N53E004.hgt', Buffer.alloc(5000))).rejects.toThrow(/2,884,802.*has 5,000/);
  });
});

describe('ESRI ASCII', () => {
  const head = 'ncols 2\nnrows 2\nxllcorner 4\nyllcorner 50\ncellsize 0.05\n';

  it.each([
    ['the default no-data value', `${head}1.5 -9999\n3 4`],
    [
      'capitals, tabs and CRLF',
      `${head.toUpperCase()}NODATA_VALUE 7\n1.5 7\n3 4`.replace(/ /g, '\t').replace(/\n/g, '\r\n'),
    ],
    ['a title, and one line', `Our bay\n${head.replace(/\n/g, ' ')}1.5 NaN 3 4`],
    ['decimal commas', `${head.replace('.', ',')}1,5 -9999\n3 4`],
    ['a rounded no-data value', `${head}NODATA_value -9999.9\n1.5 -9999.900390625\n3 4`],
    ['an infinite height', `${head}1.5 -inf\n3 4`],
  ])('reads %s', async (_, text) => {
    const file = await readTyped('grid.txt', text);
    expect([...file.heights]).toEqual([1.5, NaN, 3, 4]);
    expect(file.geography).toEqual({ unit: 'degrees', west: 4, north: 50.1, cellWidth: 0.05, cellHeight: 0.05 });
  });

  it.each([
    ['xllcenter 4.03125\nyllcenter 50.015625\ndx 0.0625\ndy 0.03125', { west: 4, north: 50.03125, cellWidth: 0.0625 }],
    ['xllcorner 500000\nyllcorner 6000000\ncellsize 0.05', { unit: 'metres', cellWidth: 0.05 }],
    ['xllcorner 0\nyllcorner 0\ndx 30\ndy 20', undefined],
    ['xllcorner 10\nyllcorner 10\ncellsize 1', undefined],
    ['xllcorner 0\nyllcorner 0\ncellsize 0.05', undefined],
  ])('takes degrees or metres only where they are plain: %j', async (place, cells) => {
    const { geography } = await readTyped('a.asc', `ncols 1\nnrows 1\n${place}\n5`);
    expect(geography).toEqual(cells && expect.objectContaining(cells));
  });

  it.each([
    [`${head}1 2 3`, /4 heights.*ends after 3/],
    [`${head}1 2\n3 x`, /line 7.*"x"/],
    ['ncols 2\ncellsize 1\n1 2', /no nrows/],
    ['ncols 9000\nnrows 9000\n1', /25 million/],
    ['ncols 1\nnrows 1\nNODATA_value none\n1', /NODATA_value on line 3/],
  ])('refuses %j', async (text, message) => {
    await expect(readTyped('a.asc', text)).rejects.toThrow(message);
  });
});
