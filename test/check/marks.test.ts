import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sceneOfCase } from '../../src/check/engine/case.js';
import { makeCases } from '../../src/check/engine/cases.js';
import { examine } from '../../src/check/engine/exam.js';
import { judge } from '../../src/check/engine/judge.js';
import { planOf } from '../../src/check/engine/plan.js';
import { levelTable } from '../../src/check/engine/stand-ins.js';
import { countGroups, inverse } from '../../src/check/masks.js';
import { reportOf } from '../../src/check/report/report.js';
import { METHODS } from '../../src/check/solution.js';
import { rutgers } from '../../src/core/assignments/rutgers.js';
import { plainFlood } from '../../src/core/plain-flood.js';
import { modelRunner, Stop } from './model-runner.js';

const plan = planOf(rutgers, makeCases(rutgers, '', 40));
const cellsOf = (self) => [...self.scene.heights.keys()];
const dryIn = (flood) => flood.filter((isWet) => !isWet).length;

/** Right ways to write each method. No choice among them calls in a circle. */
const STYLES = {
  elevationExtrema: [
    ({ scene }) => [Math.min(...scene.heights), Math.max(...scene.heights)],
    (self) => [Math.min, Math.max].map((pick) => pick(...cellsOf(self).map((cell) => self.heightAboveWater(0, cell)))),
  ],
  floodedRegionsIn: [
    ({ scene }, height) => plainFlood(scene, height),
    (self, height) =>
      plainFlood(
        { ...self.scene, heights: self.scene.heights.map((_, cell) => self.heightAboveWater(height, cell)) },
        0,
      ),
    (self, height) => plainFlood(self.scene, Math.min(height, self.elevationExtrema()[1])),
  ],
  isFlooded: [
    (self, height, cell) => self.floodedRegionsIn(height)[cell] === 1,
    ({ scene }, height, cell) => plainFlood(scene, height)[cell] === 1,
  ],
  heightAboveWater: [({ scene }, height, cell) => scene.heights[cell] - height],
  totalVisibleLand: [
    (self, height) => dryIn(self.floodedRegionsIn(height)),
    (self, height) => cellsOf(self).filter((cell) => !self.isFlooded(height, cell)).length,
  ],
  landLost: [
    (self, height, future) => self.totalVisibleLand(height) - self.totalVisibleLand(future),
    (self, height, future) => dryIn(self.floodedRegionsIn(height)) - dryIn(self.floodedRegionsIn(future)),
  ],
  numOfIslands: [
    (self, height) => countGroups(self.scene, inverse(self.floodedRegionsIn(height)), 8),
    (self, height) =>
      self.totalVisibleLand(height) && countGroups(self.scene, inverse(self.floodedRegionsIn(height)), 8),
  ],
};

const spoilt = (answer, by) =>
  typeof answer === 'number' ? by(answer) : typeof answer === 'boolean' ? by(Number(answer)) === 1 : answer.map(by);
const stop = (kind) => () => () => {
  throw new Stop(kind);
};

/** Each makes a right method wrong. Some cancel out when one method is built on another. */
const MISTAKES = {
  constant:
    (right) =>
    (...given) =>
      spoilt(right(...given), () => 1),
  nothing:
    (right) =>
    (...given) =>
      spoilt(right(...given), () => 0),
  opposite:
    (right) =>
    (...given) =>
      spoilt(right(...given), (value) => 1 - value),
  onlyWhenWide:
    (right) =>
    (self, ...given) =>
      spoilt(right(self, ...given), (value) => (self.scene.cols > self.scene.rows ? 1 - value : value)),
  unwritten: () => () => null,
  crashes: stop('crash'),
  hangs: stop('endless'),
  leaks: stop('memory'),
  slow: stop('slow'),
};

async function recordingOf(methods) {
  return examine(await modelRunner(methods).load({}, plan), plan);
}

async function verdictsOf(methods, readsField = () => false) {
  const judged = judge(plan, await recordingOf(methods), readsField);
  return Object.fromEntries(METHODS.map((name) => [name, judged[name].isUnproven ? 'unproven' : judged[name].verdict]));
}

const byMethod = (arbitraryOf) => fc.record(Object.fromEntries(METHODS.map((name) => [name, arbitraryOf(name)])));
const plain = Object.fromEntries(METHODS.map((name) => [name, STYLES[name][0]]));

it('never lets a mistake in one method change the mark of another', async () => {
  const styles = byMethod((name) => fc.constantFrom(...STYLES[name]));
  const mistakes = byMethod(() => fc.option(fc.constantFrom(...Object.keys(MISTAKES)), { freq: 2 }));
  await fc.assert(
    fc.asyncProperty(styles, mistakes, async (right, made) => {
      const verdicts = await verdictsOf(
        Object.fromEntries(METHODS.map((name) => [name, made[name] ? MISTAKES[made[name]](right[name]) : right[name]])),
      );
      for (const name of METHODS) {
        const own = made[name] === null ? /^(pass|inherited)$/ : made[name] === 'slow' ? /^slow$/ : /^fail$/;
        expect(verdicts[name], name).toMatch(own);
      }
      if (Object.values(made).every((mistake) => !mistake)) expect(Object.values(verdicts)).not.toContain('inherited');
    }),
    { numRuns: 100 },
  );
});

it('fails the first method in a circle of calls, and says so', async () => {
  const floodedRegionsIn = (self, height) => Uint8Array.from(cellsOf(self), (cell) => self.isFlooded(height, cell));
  const { methods, findings } = reportOf(await recordingOf({ ...plain, floodedRegionsIn }), plan);
  expect(methods).toMatchObject({ floodedRegionsIn: 'fail', isFlooded: 'inherited', numOfIslands: 'inherited' });
  expect(findings).toMatchObject([{ text: 'floodedRegionsIn and isFlooded call each other in a circle.' }]);
});

it('holds a method that reads the flood from a field to that flood, unless it proves nothing', async () => {
  const islandsOn = async (flood, count = (self) => countGroups(self.scene, inverse(self.latest), 8)) => {
    const methods = {
      ...plain,
      floodedRegionsIn: (self, height) => (self.latest = flood(self.scene, height)),
      numOfIslands: (self, height) => (self.floodedRegionsIn(height), count(self)),
    };
    return (await verdictsOf(methods, (name) => name === 'numOfIslands')).numOfIslands;
  };
  const strict = (scene, height) => plainFlood(scene, height - 1e-6);
  const dry = (scene) => new Uint8Array(scene.heights.length);
  expect(await islandsOn(plainFlood)).toBe('pass');
  expect(await islandsOn(strict)).toBe('inherited');
  expect(await islandsOn(strict, (self) => countGroups(self.scene, inverse(self.latest), 4))).toBe('fail');
  expect(await islandsOn(dry)).toBe('unproven');
  expect(await islandsOn(() => null)).toBe('unproven');
});

it('records for a stand-in the plain flood at any height', () => {
  fc.assert(
    fc.property(fc.constantFrom(...plan.cases), fc.double({ min: -10, max: 10, noNaN: true }), (each, height) => {
      const scene = sceneOfCase(each, 'always');
      const { starts, firstWet, land } = levelTable(scene);
      const level = starts.filter((start) => start <= height).length;
      expect(firstWet.map((first) => Number(first <= level))).toEqual([...plainFlood(scene, height)]);
      expect(land[level]).toBe(dryIn(plainFlood(scene, height)));
    }),
  );
});
