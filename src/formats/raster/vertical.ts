import { notUnderstood, type Input } from '../files/input.js';
import { quote } from '../text/places.js';
import type { Declared } from './raster.js';

/** A fraction, so that 100 feet are 30.48 m and not 30.480000000000004. */
export type Unit = readonly [metres: number, per: number, plural: string];
export const METRE: Unit = [1, 1, 'metres'];
export const FOOT: Unit = [3048, 10_000, 'feet'];

/** Each with its EPSG code and its spellings. */
const UNITS: [Unit, code: number, name?: RegExp][] = [
  [METRE, 9001, /^(m|met(er|re)s?|masl)(\b|_)(?![/*^]|[ .]s\b)/i],
  [[1200, 3937, 'US survey feet'], 9003, /^(us.?(survey.?)?f(oo|ee)?t|f(oo|ee)?t.?us)$/i],
  [FOOT, 9002, /^(international.)?f(oo|ee)?t\b/i],
  [[3_048_007_491, 1e10, 'British feet'], 9095],
  [[3_047_972_654, 1e10, 'Clarke’s feet'], 9005],
  [[1, 10, 'decimetres'], NaN, /^(dm|decimet(er|re)s?)$/i],
  [[1, 100, 'centimetres'], 1033, /^(cm|centimet(er|re)s?)$/i],
  [[1, 1000, 'millimetres'], 1025, /^(mm|millimet(er|re)s?)$/i],
  [[1000, 1, 'kilometres'], 9036, /^(km|kilomet(er|re)s?)$/i],
  [[254, 10_000, 'inches'], NaN, /^inch(es)?$/i],
  [[9144, 10_000, 'yards'], 9096, /^(yd|yards?)$/i],
  [[18_288, 10_000, 'fathoms'], 9014, /^fathoms?$/i],
];

export const unitNamed = (text = ''): Unit | undefined => UNITS.find(([, , name]) => name?.test(text.trim()))?.[0];
export const unitWithCode = (code: number): Unit | undefined => UNITS.find(([, own]) => own === code)?.[0];

/** For a field that is meant to hold the unit of the heights. */
export function declaredUnit(text: string | undefined, input: Input): Unit | undefined {
  const unit = unitNamed(text);
  const isBlank = /^\s*(no|none|unknown|undefined|unspecified|1)?\s*$/i.test(text ?? '');
  if (!unit && !isBlank && !input.options.unit) notUnderstood(input, `The unit ${quote(text!)}`);
  return unit;
}

/** The registry's names follow a pattern: "NAVD88 height", "MSL depth (ftUS)". Where they give no unit, it is metres. */
export function verticalOfName(name: string): Declared {
  const words = [...name.matchAll(/\(([^)]*)\)|\bUS[ _]survey[ _]f\w+|[^\W_]{2,}/gi)];
  const unit = words.map(([word, inner]) => unitNamed(inner ?? word)).find(Boolean);
  const isDepth = /depth/i.test(name);
  return { unit: unit ?? (isDepth || /height/i.test(name) ? METRE : undefined), isDepth };
}

/** From well-known text in any dialect, or the list of keys that ArcInfo writes in a `.prj`. */
export function verticalOfPrj(prj: string, input: Input): Declared {
  const system = /VERT(_?CS|CRS)\[.*/is.exec(prj)?.[0];
  if (!system) return { unit: declaredUnit(/^\s*zunits[ \t]+(.*)/im.exec(prj)?.[1], input) };
  const metres = Number(/UNIT\["[^"]*",\s*([\d.e+-]+)/i.exec(system)?.[1]);
  const known = UNITS.find(([[whole, per]]) => Math.abs((metres * per) / whole - 1) < 1e-7)?.[0];
  return {
    unit: known ?? (metres > 0 ? [metres, 1, `units of ${metres} m`] : undefined),
    isDepth: /AXIS\["[^"]*",\s*down|"Direction",\s*-1/i.test(system),
  };
}
