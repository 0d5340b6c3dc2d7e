import { expect, it } from 'vitest';
import { compareHoles } from '../../src/check/typed/compare-holes.js';
import { HOLE_MISTAKES } from '../../src/check/typed/hole-mistakes.js';
import { plainHoles } from '../../src/core/plain-holes.js';
import { parseHoleGrid } from '../../src/formats/holes/grid.js';

const GRID = parseHoleGrid(`7 11
10111111111
11110101011
10110001111
11011111111
11111000111
01111010111
01111000111`);

it('gives the right count no diagnosis, nor one that no mistake gives', () => {
  expect(compareHoles(GRID, 7)).toEqual({ isRight: true, right: 7, causes: [] });
  expect(compareHoles(GRID, 70)).toEqual({ isRight: false, right: 7, causes: [] });
});

it.each([
  ['diagonal-holes', 6],
  ['edge-holes-skipped', 4],
  ['spaces-counted', 19],
  ['solids-counted', 2],
  ['rows-apart', 13],
  ['top-left-corners', 8],
  ['lone-spaces-missed', 3],
])('names %s for a count of %i', (id, count) => {
  expect(compareHoles(GRID, count).causes.map((cause) => cause.id)).toContain(id);
});

it.each(HOLE_MISTAKES)('has an example for each way of: $name', ({ id, ways }) => {
  for (const { count } of ways) {
    const { example } = compareHoles(GRID, count(GRID)).causes.find((cause) => cause.id === id);
    expect(example.right).toBe(plainHoles(example.grid).count);
    expect(example.mistaken).not.toBe(example.right);
  }
});
