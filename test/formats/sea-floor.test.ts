import { afterEach, expect, it, vi } from 'vitest';
import { addSeaFloor } from '../../src/formats/place/sea-floor.js';
import { cornerOf, projectionOf } from '../../src/geo/window-cells.js';
import { makeTile, tileIn } from '../tiles.js';

afterEach(() => vi.unstubAllGlobals());

/** Sea at 0 m on the left, a dike, and land at 0 m behind it. */
async function deepened(window, depthAt) {
  const asked = [];
  vi.stubGlobal('fetch', async (address) => (asked.push(address), new Response(makeTile(tileIn(address), depthAt))));
  const { rows, cols } = window;
  const heights = new Float32Array(rows * cols).map((_, cell) => (cell % cols === cols - 2 ? 3 : 0));
  heights[1] = -1;
  const place = { rows, cols, heights, seaCells: Int32Array.of(0) };
  const isWhole = await addSeaFloor({ ...window, corner: cornerOf(window) }, place, 'http://127.0.0.1/{z}/{x}/{y}.png');
  return { heights, isWhole, asked };
}

it.each([
  [49.3, -123.18, 12],
  [-16.8, 179.99, 11],
  [-16.8, -179.999, 15],
])(
  'puts each depth at its own place round %d, %d at zoom %d, and leaves all else',
  async (latitude, longitude, zoom) => {
    const window = { latitude, longitude, zoom, rows: 90, cols: 120 };
    const depthAt = (north, east) =>
      -3000 + 10_000 * (north - latitude) + 4000 * (((east - longitude + 540) % 360) - 180);
    const { heights, isWhole } = await deepened(window, depthAt);
    const project = projectionOf(window);
    const errors = Array.from(heights, (height, cell) => {
      const [x, y] = [cell % 120, Math.floor(cell / 120)];
      const kept = cell === 1 ? -1 : x === 118 ? 3 : x === 119 ? 0 : undefined;
      return Math.abs(height - (kept ?? depthAt(...project({ x: x + 0.5, y: y + 0.5 }))));
    });
    expect(isWhole).toBe(true);
    expect(Math.max(...errors)).toBeLessThan(0.02);
  },
);

it('never raises the sea', async () => {
  const { heights } = await deepened({ latitude: 10, longitude: 10, zoom: 12, rows: 1, cols: 5 }, () => 4);
  expect([...heights]).toEqual([0, -1, 0, 3, 0]);
});

it('asks for nothing where the tiles are coarse already', async () => {
  const { asked } = await deepened({ latitude: 10, longitude: 10, zoom: 9, rows: 1, cols: 5 }, () => -4);
  expect(asked).toEqual([]);
});
