import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readTerrainFile } from '../../src/formats/files/read-file.js';
import { geographyOfSystem } from '../../src/geo/coordinate-system.js';
import { degreesAt, isOnEarth, locationAtDegrees, middleCellSize } from '../../src/geo/geography.js';
import { directionOf, minus } from '../../src/geo/globe.js';
import { landAreaAt } from '../../src/geo/land-area.js';
import { floodOf } from '../arbitraries.js';
import { readSample } from '../formats/samples.js';
import { uprightAt } from '../../src/geo/transform.js';

const geographyFromPrj = (prj, { rows, cols, west, north, cellWidth, cellHeight }) =>
  geographyOfSystem(prj, { rows, cols, ...uprightAt(west, north, cellWidth, cellHeight) });
const sample = (name) => readFileSync(new URL(`../samples/projected/${name}`, import.meta.url));
const byProj = JSON.parse(sample('expected.json').toString());
const LAST_CELL = { row: 5, col: 7 };
const metresApart = (a, b) => 6.4e6 * Math.hypot(...minus(directionOf(a), directionOf(b)));

describe.each(Object.entries(byProj))('%s', (name, { grid, prj, lastCell, km2 }) => {
  const read = () => readTerrainFile(name, sample(`${name}.tif`));

  it.each([
    ['GeoTIFF', async () => (await read()).geography],
    ['.prj', () => geographyFromPrj(prj, grid)],
  ])('has the place and the area that PROJ gives, from its %s', async (_, geographyOf) => {
    const geography = await geographyOf();
    // A datum's shift is good to a few metres.
    const allowed = 5 + middleCellSize(grid, geography).width / 100;
    expect(metresApart(degreesAt(geography, LAST_CELL), lastCell)).toBeLessThan(allowed);
    expect(locationAtDegrees(geography, grid, degreesAt(geography, LAST_CELL))).toEqual(LAST_CELL);
    expect(locationAtDegrees(geography, grid, [-lastCell[0], lastCell[1] + 180])).toBeUndefined();
    expect(landAreaAt(floodOf(await read()), geography, 0) / km2).toBeCloseTo(1, 2);
    expect(isOnEarth(geography)).toBe(!name.startsWith('mars'));
  });
});

it.each([
  ['utm.tif', 30, 20],
  ['state-plane-feet.tif', 3.048, 3.048],
  ['web-mercator.tif', 50.1, 50.1],
])('knows the cells of %s', async (name, width, height) => {
  const file = await readSample(name);
  const cell = middleCellSize(file, file.geography);
  expect([cell.width / width, cell.height / height]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
});

it('reads ArcInfo’s list of keys', async () => {
  const { grid, lastCell } = byProj['utm-south'];
  const prj = 'Projection UTM\r\nZone 56\r\nDatum WGS84\r\nUnits METERS\r\nYshift 10000000.0\r\n';
  expect(metresApart(degreesAt(await geographyFromPrj(prj, grid), LAST_CELL), lastCell)).toBeLessThan(1);
});

it.each(['', 'hello', 'PROJCS["Cut off",GEOGCS[', 'LOCAL_CS["Site",UNIT["metre",1]]'])(
  'gives no place for “%s”',
  async (prj) => {
    expect(isOnEarth(await geographyFromPrj(prj, byProj.dutch.grid))).toBe(false);
  },
);
