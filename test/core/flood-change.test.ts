import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stepAt } from '../../src/core/curve.js';
import { changedScene } from '../../src/core/edits.js';
import { DRIES, floodChanges, FLOODS } from '../../src/core/flood-change.js';
import { levelsOf } from '../../src/core/flood-index.js';
import { plainFlood } from '../../src/core/plain-flood.js';
import { floodOf, scenes, tellingHeights } from '../arbitraries.js';

const strokes = scenes.chain((scene) => {
  const height = fc.constantFrom(...tellingHeights(scene).slice(1));
  const cells = fc.array(fc.nat(scene.heights.length - 1), { maxLength: 12 });
  return fc.tuple(fc.constant(scene), height, fc.record({ kind: fc.constantFrom('wall', 'channel'), cells, height }));
});

it('marks the cells on which the plain floods before and after an edit differ, and leaves the heights', () => {
  fc.assert(
    fc.property(strokes, ([scene, height, edit]) => {
      const { index } = floodOf(scene);
      const heights = scene.heights.slice();
      const [before, after] = [scene, changedScene(scene, { ...scene, edits: [edit] })].map((each) =>
        plainFlood(each, height),
      );
      const expected = after.map((isWet, cell) =>
        isWet === before[cell] || edit.cells.includes(cell) ? 0 : isWet ? FLOODS : DRIES,
      );
      const changeOf = floodChanges(scene, { ...index, height, step: stepAt(index, height) });
      changeOf({ ...edit, cells: [0] });
      const found = changeOf(edit);
      expect(found).toEqual(expected.some(Boolean) ? expected : undefined);
      expect(scene.heights).toEqual(heights);
    }),
    { numRuns: 1000 },
  );
});

it('finds the index’s levels again from its cells', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const { stepByCell, levelByStep } = floodOf(scene).index;
      const unsigned = (levels) => levels.map((level) => level + 0);
      expect(unsigned(levelsOf(scene, stepByCell, levelByStep.length))).toEqual(unsigned(levelByStep));
    }),
  );
});
