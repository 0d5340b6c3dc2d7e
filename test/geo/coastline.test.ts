import fc from 'fast-check';
import { expect, it } from 'vitest';
import { COAST_STEPS_PER_DEGREE, seaMask } from '../../src/geo/coastline.js';
import { wrapLongitude } from '../../src/geo/globe.js';
import { projectionOf } from '../../src/geo/window-cells.js';

const offset = fc.integer({ min: -400, max: 400 });
const islands = fc.array(fc.array(fc.tuple(offset, offset), { minLength: 3, maxLength: 7 }), { maxLength: 3 });

/** Counts the coasts due north of a point, one edge after another. */
function isAtSea(outlines, [east, north]) {
  const edges = outlines.flatMap((points) => points.map((to, at) => [points.at(at - 1), to]));
  const crossed = edges.filter(
    ([[x1, y1], [x2, y2]]) => x1 > east !== x2 > east && y1 + ((y2 - y1) * (east - x1)) / (x2 - x1) > north,
  );
  return crossed.length % 2 === 0;
}

it('marks as sea the cells that lie in no outline, also across 180°', () => {
  const longitudes = fc.constantFrom(0, 4.9, -123, 179.9, 180, -179.9, -180);
  fc.assert(
    fc.property(islands, longitudes, fc.integer({ min: 4, max: 7 }), (outlines, longitude, zoom) => {
      const window = { latitude: 50, longitude, zoom, rows: 9, cols: 14 };
      const coastline = outlines.flatMap((offsets) => {
        const points = [...offsets, offsets[0]].map(([east, north]) =>
          [wrapLongitude(longitude + east / COAST_STEPS_PER_DEGREE), 50 + north / COAST_STEPS_PER_DEGREE].map((angle) =>
            Math.round(angle * COAST_STEPS_PER_DEGREE),
          ),
        );
        const steps = points.flatMap((point, at) => point.map((angle, axis) => angle - (points[at - 1]?.[axis] ?? 0)));
        return [points.length, ...steps];
      });
      const project = projectionOf(window);
      const expected = Array.from({ length: 9 * 14 }, (_, cell) => {
        const [north, east] = project({ x: (cell % 14) + 0.5, y: Math.floor(cell / 14) + 0.5 });
        const point = [wrapLongitude(east - longitude), north - 50].map((angle) => angle * COAST_STEPS_PER_DEGREE);
        return Number(isAtSea(outlines, point));
      });
      expect([...seaMask(Int32Array.from(coastline), window)]).toEqual(expected);
    }),
  );
});
