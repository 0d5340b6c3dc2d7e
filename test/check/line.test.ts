import { expect, it } from 'vitest';
import { COSTS } from '../../src/check/engine/costs.js';
import { sureEditOf } from '../../src/check/engine/line.js';

const lineAmong = (...edits) => {
  const lead = { caseAt: 0, isWhole: true, mended: 50, edits: edits.map(([line, cost]) => ({ line, cost, kind: '' })) };
  return sureEditOf(lead, [lead])?.line;
};

it('blames the second of two copied lines, where a change to either would do', () => {
  expect(lineAmong([31, COSTS.otherName], [32, COSTS.otherName])).toBe(32);
});

it('names no line where a distant one would do as well, unless one edit is clearly likelier', () => {
  expect(lineAmong([10, COSTS.common], [20, COSTS.otherName])).toBeUndefined();
  expect(lineAmong([10, COSTS.usual], [20, COSTS.fair])).toBe(10);
});
