import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sceneOf } from '../../src/core/terrain.js';
import { townsAtRisk } from '../../src/features/flood/towns-at-risk.js';
import { spreadLabels } from '../../src/features/flood/views/spread-labels.js';
import { cameraFor, coveringFraming, withBleed } from '../../src/map/camera.js';
import { markersFor } from '../../src/map/flood/flood-marks.js';
import { isDrowned } from '../../src/map/town-marks.js';
import { floodOf, terrainFrom } from '../arbitraries.js';

const between = (min, max) => fc.integer({ min, max });

it('covers a frame with a map, and crops it one way only', () => {
  const shapes = fc.record({ rows: between(100, 900), cols: between(100, 900), cellAspect: fc.constantFrom(0.5, 1) });
  const viewports = fc.record({ width: between(300, 2000), height: between(150, 1000) });
  const bleeds = fc.record({ top: between(0, 100), bottom: between(0, 200) });
  fc.assert(
    fc.property(shapes, viewports, bleeds, (shape, viewport, bleed) => {
      const { left, top } = withBleed(cameraFor(shape, viewport, coveringFraming(shape, viewport, bleed)), bleed);
      expect(Math.max(left, top)).toBeCloseTo(0, 6);
    }),
  );
});

it('spreads labels so that none overlaps the next, and leaves those with room where they belong', () => {
  const labels = fc.array(fc.record({ at: between(0, 40), width: between(1, 8) }), { maxLength: 5 });
  fc.assert(
    fc.property(labels, (unsorted) => {
      const sorted = unsorted.toSorted((a, b) => a.at - b.at);
      const middles = spreadLabels(sorted, 40);
      sorted.forEach(({ width }, at) => {
        const next = at + 1 < sorted.length ? middles[at + 1] - sorted[at + 1].width / 2 : 40;
        expect(middles[at] + width / 2).toBeLessThanOrEqual(next + 1e-9);
      });
    }),
  );
  const spread = spreadLabels(
    [5, 20, 21].map((at) => ({ at, width: 4 })),
    40,
  );
  expect(spread).toEqual([5, 18.5, 22.5]);
});

it('never lets source markers run together', () => {
  const row = (count, gap) => Array.from({ length: count }, (_, at) => ({ x: at * gap, y: 0 }));
  expect(markersFor(row(50, 30), 6)).toHaveLength(50);
  expect(markersFor(row(3, 2), 6)).toHaveLength(1);
  expect(markersFor(row(50, 8), 6)).toBeUndefined();
});

it('floods a town with its centre, or with the nearest land, and never one that is far out at sea', () => {
  const flood = floodOf(sceneOf(terrainFrom([[-9, -9, -9, -9, -9, 4, 2, 7]])));
  const towns = townsAtRisk(
    flood,
    [0.5, 4.5, 6.5, 7.5].map((x) => ({ name: '', population: 1, x, y: 0.5 })),
  );
  expect(towns.slice(1).map(({ level }) => level)).toEqual([4, 4, 7]);
  expect(towns.map((town) => isDrowned(town, 4))).toEqual([false, true, true, false]);
  expect(towns.some((town) => isDrowned(town, 0))).toBe(false);
});
