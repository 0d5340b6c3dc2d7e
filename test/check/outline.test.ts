import { expect, it } from 'vitest';
import { JavaOutline } from '../../src/check/report/outline.js';

const NAMES = ['make', 'use'];
const outlineOf = (make, use) =>
  new JavaOutline(`class A {
    private double[][] given;
    boolean[][] kept;
    void make() { ${make} }
    int use() { ${use} }
    private int helper() { return kept.length; }
  }`);

it.each([
  ['kept = null;', 'return kept.length;', true],
  ['this.kept[0][0] = true;', 'return helper();', true],
  ['kept = null;', 'boolean[][] kept = null; return kept.length;', false],
  ['boolean[][] kept = null; kept[0][0] = true;', 'return kept.length;', false],
  ['kept = null;', 'make(); return 1; /* kept */', false],
  ['double low = given[0][0] + given.length;', 'return given.length;', false],
])('tells whether { %s } hands a field to { %s }', (make, use, shares) => {
  expect(outlineOf(make, use).sharesField('use', 'make', NAMES)).toBe(shares);
});

it('reads code, and neither comments nor strings', () => {
  const outline = outlineOf('String text = "System.exit(0); use()"; /* helper(); */', '/* To do. */ return -1;');
  expect(outline.lineOfCall(/^System\.exit/)).toBeNull();
  expect([...outline.reach('make')]).toEqual(['make']);
  expect([outline.lineOfBareReturn('use', '-1'), outline.lineOfField('kept')]).toEqual([5, 3]);
  expect(outline.methodAt(6, NAMES)).toBe('use');
});
