import { expect, it } from 'vitest';
import { parseDegrees } from '../../src/geo/degrees.js';
import { degreesAt, locationAtDegrees } from '../../src/geo/geography.js';
import { roughMetres } from '../../src/formats/numbers.js';

it.each([
  '52.37, -4.9',
  '52.37 −4.9',
  '(52.37,-4.9)',
  '52.37°N 4.9°W',
  ' 52.37 n; 4.9 w ',
  '52,37 -4,9',
  'N52.37 W4.9',
  'n 52,37; w 4,9',
  'N52.37W4.9',
  '52.37N4.9W',
  '(N 52° 22.2′, W 004° 54′)',
  '52°22′12″N 4°54′W',
])('reads %s', (text) => {
  expect(parseDegrees(text)).toEqual([expect.closeTo(52.37, 9), expect.closeTo(-4.9, 9)]);
});

it.each([
  '52.37',
  '4.9E 52.37N',
  '52.37N -4.9W',
  '52°62′N 4°54′E',
  '91, 4',
  '52,37,4,9',
  'N52.37 E-4.9',
  'N52.37 4.9',
  'E4.9 N52.37',
  '',
])('does not guess at “%s”', (text) => {
  expect(parseDegrees(text)).toBeUndefined();
});

it('finds each cell from its own position, across the date line too', () => {
  const geography = { unit: 'degrees', west: 178, north: 1, cellWidth: 0.5, cellHeight: 0.25 };
  for (let col = 0; col < 8; col++) {
    expect(locationAtDegrees(geography, { rows: 8, cols: 8 }, degreesAt(geography, { row: 7 - col, col }))).toEqual({
      row: 7 - col,
      col,
    });
  }
});

it.each([
  [2.8096604347229004, 'about 2.81 m'],
  [-0.00123456789, 'about −0.0012 m'],
  [1552.2392, '1552.2392 m'],
])('says where it rounds a height: %d', (height, text) => {
  expect(roughMetres(height).replace('\u00a0', ' ')).toBe(text);
});
