import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANSWERS, METHOD_BY_ANSWER, shownBy } from '../../src/check/typed/answers.js';
import { SMALL_TERRAINS, smallCases } from '../../src/check/small-terrains.js';
import { compare } from '../../src/check/typed/compare.js';
import { sceneOfCase } from '../../src/check/engine/case.js';
import { callOf, writeAnswer } from '../../src/check/engine/key.js';
import { makeCases } from '../../src/check/engine/cases.js';
import { assignmentOf } from '../../src/core/assignments/list.js';
import { MISTAKES, MODELS } from '../../src/check/mistakes.js';
import { canAffect, METHODS, Solution } from '../../src/check/solution.js';
import { buildFloodIndex } from '../../src/core/flood-index.js';
import { cellsAround, edgeCells, locationOf } from '../../src/core/grid.js';
import { resultsOf } from '../../src/core/results.js';
import { sceneOf } from '../../src/core/terrain.js';
import { readTerrainFile } from '../../src/formats/files/read-file.js';
import { Engine } from '../../src/workspace/worker/engine.js';
import { scenes, tellingHeights, terrainFrom } from '../arbitraries.js';

const faultsOf = (id, way = 0) => MISTAKES.find((mistake) => mistake.id === id).ways[way];
const exactly = (values) =>
  Object.fromEntries(Object.entries(values).map(([answer, value]) => [answer, { value, step: 0 }]));
const judge = (scene, inputs, values, sourceRule = scene.sourceRule) =>
  compare(scene, { inputs, sourceRule, readings: exactly(values) });
const causesOf = (verdict) => verdict.causes.map(({ id }) => id);

/** What the driver of a student with these faults shows, but for the lines that crash. */
function driverOf(scene, inputs, faults) {
  const solution = new Solution(scene).with(faults);
  const shown = ANSWERS.map((answer) => [answer, shownBy(solution, answer, inputs)]);
  return Object.fromEntries(shown.filter(([, value]) => !Number.isNaN(value)));
}

const questions = fc
  .tuple(scenes, fc.nat(), fc.nat(), fc.nat())
  .filter(([{ heights }]) => heights.every((height) => Math.abs(height) < 1e100))
  .map(([scene, a, b, cell]) => {
    const heights = tellingHeights(scene).slice(1, -1);
    const [height, future] = [a, b].map((at) => heights[at % heights.length]);
    return { scene, inputs: { height, future, cell: locationOf(scene, cell % scene.heights.length) } };
  });

it('marks the answers of the core right, with no diagnosis, under both rules', () => {
  fc.assert(
    fc.property(questions, ({ scene, inputs }) => {
      const { elevationExtrema, ...rest } = resultsOf({ scene, index: buildFloodIndex(scene) }, inputs);
      const [lowest, highest] = elevationExtrema;
      const values = { lowest, highest, ...rest, isFlooded: Number(rest.isFlooded) };
      for (const verdict of Object.values(judge(scene, inputs, values))) {
        expect(verdict).toMatchObject({ isRight: true, causes: [] });
      }
    }),
    { numRuns: 400 },
  );
});

it('names any one mistake wherever it shows, with an example that shows it in the same answer', () => {
  fc.assert(
    fc.property(questions, ({ scene, inputs }) => {
      for (const { mistake, faults } of MODELS) {
        const verdicts = judge(scene, inputs, driverOf(scene, inputs, faults));
        for (const [answer, verdict] of Object.entries(verdicts).filter(([, { isRight }]) => !isRight)) {
          expect(verdict.causes.find(({ id }) => id === mistake.id)?.example?.answer, mistake.id).toBe(answer);
        }
      }
    }),
    { numRuns: 25 },
  );
});

const PLAN = makeCases(assignmentOf('rutgers'));

it.each([
  [
    'a queue that takes flooded cells again',
    (scene, isLow, cell) => isLow(cell) && cellsAround(scene, cell).some(isLow),
  ],
  ['code that needs a second row', (scene) => scene.rows === 1],
])('has a case that stops %s', (_, stops) => {
  const isStopped = PLAN.some((each) => {
    const scene = sceneOfCase(each, 'always');
    const water = new Solution(scene).waterAt(each.height);
    const isLow = (cell) => water[cell] === 1 && scene.heights[cell] <= each.height;
    return water.some((_, cell) => stops(scene, isLow, cell));
  });
  expect(isStopped).toBe(true);
});

it('has water and land on an edge, for a missing bound, and a flood that is too large for recursion', () => {
  const floods = PLAN.map((each) => new Solution(sceneOfCase(each, 'always')).waterAt(each.height));
  const onEdges = PLAN.flatMap((each, at) =>
    [...edgeCells(sceneOfCase(each, 'always'))].map((cell) => floods[at][cell]),
  );
  expect(new Set(onEdges)).toEqual(new Set([0, 1]));
  expect(floods.at(-1).filter(Boolean).length).toBeGreaterThan(10_000);
});

describe.each(MISTAKES)('$name', ({ id, ways }) => {
  const sourceRule = id === 'high-sources-too' ? 'reached' : 'always';

  it('is exposed by the terrains, in every way that it is made', () => {
    for (const faults of ways) {
      const isExposed = METHODS.filter((method) => canAffect(faults, method)).some((method) =>
        PLAN.some((each) => {
          const right = new Solution(sceneOfCase(each, sourceRule));
          const call = { ...callOf(each), earlier: [each.future] };
          return writeAnswer(right.with(faults).answer(method, call)) !== writeAnswer(right.answer(method, call));
        }),
      );
      expect(isExposed).toBe(true);
    }
  });

  it('is named from what the driver shows', () => {
    for (const faults of ways) {
      const isNamed = smallCases('isFlooded').some(({ scene, inputs }) => {
        const ruled = { ...scene, sourceRule };
        return Object.values(judge(ruled, inputs, driverOf(ruled, inputs, faults)))
          .flatMap(causesOf)
          .includes(id);
      });
      expect(isNamed).toBe(true);
    }
  });
});

describe('a cause must fit all that is typed', () => {
  const scene = sceneOf(
    terrainFrom([
      [0, 2, 9, 0, 9],
      [9, 1, 1, 9, 9],
      [9, 9, 2, 1, 2],
      [1, 1, 1, 9, 1],
    ]),
  );
  const inputs = { height: 2, future: 9, cell: { row: 0, col: 0 } };

  it('lists several causes, and drops one that a right answer rules out', () => {
    expect(causesOf(judge(scene, inputs, { landLost: -9 }).landLost)).toEqual(['loss-reversed', 'water-counted']);
    expect(causesOf(judge(scene, inputs, { landLost: -9, totalVisibleLand: 9 }).landLost)).toEqual(['loss-reversed']);
  });

  it('drops one that another wrong answer does not bear out', () => {
    const verdicts = judge(scene, inputs, { landLost: -9, totalVisibleLand: 77 });
    expect(causesOf(verdicts.landLost)).toEqual(['loss-reversed']);
    expect(verdicts.totalVisibleLand).toEqual({ isRight: false, right: 9, causes: [] });
  });

  it('finds a mistake that is made on top of another', () => {
    const both = driverOf(scene, inputs, { ...faultsOf('diagonal-water'), ...faultsOf('loss-reversed') });
    const verdicts = judge(scene, inputs, both);
    expect(causesOf(verdicts.totalVisibleLand)).toContain('diagonal-water');
    expect(verdicts.landLost.causes).toMatchObject([
      { id: 'loss-reversed', alongWith: 'Water spreads in eight directions' },
    ]);
  });

  it('offers the smallest terrain that shows the mistake', () => {
    const { example } = judge(scene, inputs, { landLost: -9, totalVisibleLand: 9 }).landLost.causes[0];
    expect(example.scene.heights).toHaveLength(SMALL_TERRAINS[0].scene.heights.length);
    expect(example.mistaken).toBe(-example.right);
  });
});

it.each([
  // Water from the corner at height 2.
  ['strictly-below', 0, 'totalVisibleLand', 15],
  ['diagonal-water', 0, 'totalVisibleLand', 7],
  ['all-low-ground', 0, 'totalVisibleLand', 7],
  ['edge-skipped', 0, 'numOfIslands', 1],
  ['edge-skipped', 2, 'numOfIslands', 4],
  ['water-roots', 0, 'numOfIslands', 8],
])('%s, way %i, gives the %s that its Java would', (id, way, answer, expected) => {
  const scene = sceneOf(
    terrainFrom([
      [0, 2, 2, 2],
      [9, 2, 9, 2],
      [9, 2, 9, 9],
      [9, 9, 0, 0],
    ]),
  );
  const inputs = { height: 2, future: 2, cell: { row: 0, col: 0 } };
  expect(canAffect(faultsOf(id, way), METHOD_BY_ANSWER[answer])).toBe(true);
  expect(driverOf(scene, inputs, faultsOf(id, way))[answer]).toBe(expected);
});

it('else-if misses a highest point that was also the lowest so far', () => {
  const inputs = { height: 0, future: 0, cell: { row: 0, col: 0 } };
  expect(driverOf(sceneOf(terrainFrom([[9, 2, 5]])), inputs, faultsOf('else-if')).highest).toBe(5);
});

it('judges by the file as opened, whatever was done to the map', async () => {
  const file = await readTerrainFile('a.terrain', new TextEncoder().encode('local\n1\n3\n1\n0 0\n5 1 1\n'), {});
  const engine = new Engine(file, { edits: [{ kind: 'wall', cells: [1], height: 9 }], sourceRule: 'reached' });
  const comparison = {
    inputs: { height: 2, future: 2, cell: { row: 0, col: 0 } },
    readings: exactly({ totalVisibleLand: 0 }),
  };
  expect((await engine.compare({ ...comparison, sourceRule: 'always' })).totalVisibleLand.isRight).toBe(true);
  const stanford = await engine.compare({ ...comparison, sourceRule: 'reached' });
  expect(stanford.totalVisibleLand.right).toBe(3);
  expect(causesOf(stanford.totalVisibleLand)).toContain('high-sources-too');
});
