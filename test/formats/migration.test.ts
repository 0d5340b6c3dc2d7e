import { encode } from 'fast-png';
import { expect, it } from 'vitest';
import { migrate, readEarlier } from '../../src/formats/migration/migrate.js';
import { GRID, gridOf, points, readTyped, sample, zip } from './samples.js';

// Each earlier grid here is what the release with that edition of the readers gave.

const body = GRID.map((row) => row.join(' ')).join('\n');
const ESRI = 'ncols 4\nnrows 3\nxllcorner 400000\nyllcorner 5600000\ncellsize 5\n';
const XYZ = points((x, y, z) => [x, y, z]);
const pixels = (channels, width, ...data) =>
  encode({ width, height: data.length / channels / width, channels, data: Uint8Array.from(data) });
const erddap = (lines) => ['latitude,longitude,altitude', 'degrees_north,degrees_east,m', ...lines].join('\n');
const bil = (keys) =>
  zip({
    'a.bil': Buffer.from(Float32Array.of(1, -1).buffer),
    'a.hdr': `ncols 2\nnrows 1\nbyteorder I\nnbits 32\n${keys}`,
  });
const noQuestion = () => Promise.reject(new Error('Nothing should be asked.'));

const LINED_UP = [
  ['voids.tif', sample('untagged-voids.tif'), { edition: 1 }, NaN],
  ['depths.tif', sample('depths.tif'), { edition: 1 }, -300],
  [
    'grass.asc',
    'north: 30\nsouth: 0\neast: 40\nwest: 0\nrows: 2\ncols: 3\nnull: -99\n-99 1 2\n3 4 5',
    { edition: 1 },
    NaN,
  ],
  ['tile.png', pixels(3, 1, 128, 7, 0), { edition: 1, png: 'terrain-rgb' }, 7],
  ['refused-by-edition-1.csv', ['lon,lat,z', ...XYZ].join('\n'), { edition: 1 }, 1.5],
  ['gsi.png', pixels(3, 1, 0, 0, 50), { edition: 2 }, 0.5],
  ['r32.zip', bil('datatype R32'), { edition: 2 }, 1],
  [
    'aux.zip',
    zip({
      'a.asc': ESRI + body,
      'a.asc.aux.xml': '<PAMDataset><PAMRasterBand band="1"><Scale>2</Scale></PAMRasterBand></PAMDataset>',
    }),
    { edition: 2 },
    3,
  ],
  ['feet.csv', body, { edition: 2, unit: 'feet' }, 0.4572],
  ['a.terrain', 'local 1 1 0 5', { edition: 2 }, 5],
];

it.each(LINED_UP)('reads %s rightly, and leaves its edits where they are', async (name, content, stored, first) => {
  const { today, ...rest } = await migrate(name, Buffer.from(content), stored, noQuestion);
  expect([rest, today.edition, (await readTyped(name, content, today)).heights[0]]).toEqual([{}, undefined, first]);
});

// prettier-ignore
const MOVED = [
  ['points.xyz', XYZ.join('\n'), { edition: 1 }, XYZ, GRID],
  ['erddap.csv', erddap(['40,-74,1', '40,-73,2', '41,-74,3', '41,-73,4']), { edition: 2 }, [[2, 4], [1, 3]], [[3, 4], [1, 2]]],
  ['new-names.csv', 'N,E,H\n0,0,1\n0,1,2\n0,2,3\n1,0,4\n1,1,5\n1,2,6', { edition: 2 }, [[3, 6], [2, 5], [1, 4]], [[4, 5, 6], [1, 2, 3]]],
  ['south-up.zip', zip({ 'a.png': pixels(1, 1, 1, 2), 'a.pgw': '5\n0\n0\n5\n400000\n5600000' }), { edition: 2 }, [[1], [2]], [[2], [1]]],
];

it.each(MOVED)(
  'reads %s rightly, and keeps its old cells as an earlier version',
  async (name, content, stored, old, right) => {
    const { today, earlier } = await migrate(name, Buffer.from(content), stored, noQuestion);
    expect(gridOf(await readEarlier(name, Buffer.from(content), earlier))).toEqual(old);
    expect(gridOf(await readTyped(name, content, today))).toEqual(right);
  },
);

const swapped = Buffer.from(Int16Array.from({ length: 1201 ** 2 }, (_, cell) => 1 + (cell % 100)).buffer);
const scattered = Array.from({ length: 101 }, (_, at) => [(at * at) % 97, (at * 7) % 89, at ? 5 : -9999, 2]);

const REFUSED = [
  ['N52E004.hgt', swapped, { edition: 1 }, [256, 512], /other order/],
  [
    'picture.png',
    pixels(3, 2, 255, 0, 0, 0, 0, 255),
    { edition: 1, png: 'terrarium' },
    [32_512, -32_767.00390625],
    /picture/,
  ],
  ['scattered.csv', scattered.join('\n'), { edition: 1 }, [0, 0, -9999, 2], /list of points/],
  ['two.zip', zip({ 'a.asc': ESRI + body, 'b.xyz': XYZ.join('\n') }), { edition: 1 }, [1.5, 2], /not a single/],
  ['key.asc', `${ESRI}zfactor 2\n${body}`, { edition: 2 }, [1.5, 2], /"zfactor"/],
  ['key.zip', bil('datatype R32\ngain 2'), { edition: 2 }, [1_065_353_216, -1_082_130_432], /"gain"/],
  [
    'aux.zip',
    zip({ 'a.tif': sample('plain.tif'), 'a.tif.aux.xml': '<PAMDataset><GCPList/></PAMDataset>' }),
    { edition: 2 },
    [-300, -295],
    /"GCPList"/,
  ],
  ['names.csv', ['row,col,value', ...XYZ].join('\n'), { edition: 2 }, [1.5, 2], /"row,col,value"/],
];

it.each(REFUSED)('keeps the old heights of %s, which is now refused', async (name, content, stored, start, reason) => {
  const { today, earlier, refusal } = await migrate(name, Buffer.from(content), stored, noQuestion);
  expect([today, refusal]).toEqual([undefined, expect.stringMatching(reason)]);
  const { heights } = await readEarlier(name, Buffer.from(content), earlier);
  expect([...heights.subarray(0, start.length)]).toEqual(start);
});

it('asks what today’s reader asks, and keeps the edits if the cells stay', async () => {
  const bytes = Buffer.from(points((x, y, z) => [x, y, z - 0.5, z]).join('\n'));
  expect(await migrate('a.emo', bytes, { edition: 2 }, async () => 1)).toEqual({ today: { columns: [1, 2, 4] } });
});

it.each([
  ['a.tif', sample('rgb.tif')],
  ['a.png', pixels(3, 2, 255, 0, 0, 0, 0, 255)],
])('makes up no earlier version of %s, which a folder listed but no release opened', async (name, bytes) => {
  expect(await migrate(name, bytes, { edition: 2 }, noQuestion)).toEqual({ today: {} });
});
