import fc from 'fast-check';
import { expect, it } from 'vitest';
import { heightAxis, positionOf } from '../../src/core/height-axis.js';
import { axisIn, METRIC, shownHeight, US } from '../../src/formats/units.js';

const plain = (text) => text.replaceAll('\u00a0', ' ');

it.each([
  [861_620, '861,600 km²', '332,700 sq mi'],
  [0.2787, '0.2787 km²', '0.1076 sq mi'],
  [0.0008608, '860.8 m²', '9,266 sq ft'],
  [0, '0 km²', '0 sq mi'],
])('gives %f km² in a unit that suits it', (area, metric, us) => {
  expect([METRIC.area(area), US.area(area)].map(plain)).toEqual([metric, us]);
});

it('says "about" of a height in feet only where it has rounded', () => {
  expect([3.048, 70, -1, 0].map(US.height).map(plain)).toEqual(['10 ft', 'about 230 ft', 'about −3.28 ft', '0 ft']);
});

it('shows a height typed in feet just as it was typed', () => {
  fc.assert(
    fc.property(fc.integer({ min: -4_000_000, max: 4_000_000 }), (hundredths) => {
      expect(shownHeight(US, US.toMetres(hundredths / 100))).toBe(hundredths / 100);
    }),
  );
});

it('keeps each height at its place on the slider', () => {
  const axis = heightAxis([-5580, 3902]);
  for (const height of [-120, 0, 1, 70])
    expect(positionOf(axisIn(US, axis), US.fromMetres(height))).toBeCloseTo(positionOf(axis, height), 9);
});
