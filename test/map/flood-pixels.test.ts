import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildFloodIndex } from '../../src/core/flood-index.js';
import { findHills } from '../../src/core/hills.js';
import { cellAt } from '../../src/core/grid.js';
import { plainFlood } from '../../src/core/plain-flood.js';
import { cameraFor, locationAt } from '../../src/map/camera.js';
import { paintFlood } from '../../src/map/flood/flood-pixels.js';
import { sampleFlood } from '../../src/map/flood/flood-samples.js';
import { pixelGrid } from '../../src/map/pixel-grid.js';
import { WHOLE_MAP } from '../../src/core/framing.js';
import { sceneOf } from '../../src/core/terrain.js';
import { channelsOf, COLORS } from '../../src/map/palette.js';
import { floodOf, scenes, tellingHeights, terrainFrom } from '../arbitraries.js';
import { lookOf } from '../looks.js';

const fraction = fc.double({ min: 0, max: 1, noNaN: true });
const framings = fc.record({ x: fraction, y: fraction, zoom: fc.constantFrom(1, 1.7, 3) });

it('paints each pixel as the plain flood has the cell that hover would name there', () => {
  fc.assert(
    fc.property(scenes, framings, fc.nat(), (scene, framing, pick) => {
      const heights = tellingHeights(scene).slice(1);
      const height = heights[pick % heights.length];
      const flood = { scene, index: buildFloodIndex(scene) };
      const camera = cameraFor({ ...scene, cellAspect: 0.7 }, { width: 31, height: 17 }, framing);
      const bytes = new Uint8Array(4 * 31 * 17);
      paintFlood(flood, sampleFlood(flood, pixelGrid(camera)), { height }, new Uint32Array(bytes.buffer));

      const flooded = plainFlood(scene, height);
      const expected = Array.from({ length: 31 * 17 }, (_, pixel) => {
        const location = locationAt(camera, { x: (pixel % 31) + 0.5, y: Math.floor(pixel / 31) + 0.5 });
        if (!location) return 'nothing';
        const ground = scene.heights[cellAt(scene, location)];
        if (flooded[cellAt(scene, location)]) return 'water';
        return Number.isNaN(ground) ? 'no data' : ground <= height ? 'low but dry' : 'land';
      });
      expect(expected.map((_, pixel) => lookOf(bytes.subarray(4 * pixel, 4 * pixel + 4)))).toEqual(expected);
    }),
  );
});

it('leaves nothing stale when it paints frame after frame, with any layers, from near or far', () => {
  const frames = fc.array(fc.record({ at: fc.nat(), futureAt: fc.option(fc.nat()), hasIslands: fc.boolean() }), {
    minLength: 6,
  });
  fc.assert(
    fc.property(scenes, fc.constantFrom(2, 3, 5, 70), frames, (scene, width, frames) => {
      const flood = { scene, index: buildFloodIndex(scene) };
      const hills = findHills(flood);
      const heights = tellingHeights(scene).slice(1);
      const cellAspect = (width * scene.rows) / (9 * scene.cols);
      const grid = pixelGrid(cameraFor({ ...scene, cellAspect }, { width, height: 9 }, { x: 0.5, y: 0.5, zoom: 1 }));
      const samples = sampleFlood(flood, grid);
      const pixels = new Uint32Array(width * 9);
      for (const { at, futureAt, hasIslands } of frames) {
        const height = heights[at % heights.length];
        const water = {
          height,
          future: futureAt === null ? undefined : heights[futureAt % heights.length],
          hills: hasIslands ? hills : undefined,
        };
        const fresh = new Uint32Array(pixels.length);
        paintFlood(flood, samples, water, pixels);
        paintFlood(flood, sampleFlood(flood, grid), water, fresh);
        expect(pixels.join()).toBe(fresh.join());
      }
    }),
    { numRuns: 300 },
  );
});

/** The colours along a row of cells, ten pixels each, with the sea's source on the left. */
function paintRow(heights, height) {
  const flood = floodOf(sceneOf(terrainFrom([heights])));
  const camera = cameraFor({ ...flood.scene, cellAspect: 10 }, { width: 10 * heights.length, height: 1 }, WHOLE_MAP);
  const bytes = new Uint8Array(40 * heights.length);
  paintFlood(flood, sampleFlood(flood, pixelGrid(camera)), { height }, new Uint32Array(bytes.buffer));
  return (x) => [...bytes.subarray(4 * x, 4 * x + 3)];
}

it('sets new water apart from the sea, and draws the shoreline of 0 m between them', () => {
  const colorAt = paintRow([-1, -1, 1, 1, 9], 2);
  expect(colorAt(25)[1] - colorAt(15)[1]).toBeGreaterThan(50);
  expect(colorAt(20)).toEqual(channelsOf(COLORS.shoreline[1]));
  expect(paintRow([-1, -1, 1, 1, 9], -5)(20)).toEqual(channelsOf(COLORS.shoreline[0]));
});

it('keeps the top of a plain green, and makes only a mountain brown', () => {
  const isGreen = ([red, green]) => green > red;
  expect([3, 3000].map((top) => isGreen(paintRow([-1, 1, top], 0)(25)))).toEqual([true, false]);
});
