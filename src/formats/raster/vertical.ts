import { notUnderstood, type Input } from '../files/input.js';
import { quote } from '../text/places.js';
import type { Declared } from './raster.js';

/** A fraction, so that 100 feet are 30.48 m and not 30.480000000000004. */
export type Unit = readonly [metres: number, per: number, plural: string];
export const METRE: Unit = [1, 1, 'metres'];
export const FOOT: Unit = [3048, 10_000, 'feet'];
const US_SURVEY_FOOT: Unit = [1200, 3937, 'US survey feet'];
const BRITISH_FOOT: Unit = [3_048_007_491, 1e10, 'British feet'];

/** Each with its EPSG code and its spellings. */
const UNITS: [Unit, code: number, name?: RegExp][] = [
  [METRE, 9001, /^(m|met(er|re)s?|masl)(\b|_)(?![/*^]|[ .]s\b)/i],
  [US_SURVEY_FOOT, 9003, /^(us.?(survey.?)?f(oo|ee)?t|f(oo|ee)?t.?us)$/i],
  [FOOT, 9002, /^(international.)?f(oo|ee)?t\b/i],
  [BRITISH_FOOT, 9095],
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

// The vertical systems of the EPSG registry. A test holds these lists to the `epsg-index` package.
// prettier-ignore
const SYSTEMS: [Unit, heights: number[], depths: number[]][] = [
  [FOOT, [6130, 6131, 6132, 8050, 8228], [5614, 8051, 8897]],
  [US_SURVEY_FOOT, [5702, 6360, 8052], [6358, 6359, 8053]],
  [BRITISH_FOOT, [5754], []],
  [METRE, [
    3855, 3886, 3900, 4440, 4458, 5193, 5195, 5214, 5237, 5317, 5597, 5600, 5601, 5602, 5603, 5604, 5605, 5606, 5607,
    5608, 5609, 5610, 5611, 5613, 5615, 5616, 5617, 5618, 5619, 5620, 5621, 5701, 5703, 5705, 5709, 5710, 5711, 5712,
    5713, 5714, 5716, 5717, 5718, 5719, 5720, 5721, 5722, 5723, 5724, 5725, 5726, 5727, 5728, 5729, 5730, 5731, 5732,
    5733, 5735, 5736, 5737, 5738, 5740, 5741, 5742, 5743, 5744, 5745, 5746, 5747, 5748, 5749, 5750, 5751, 5752, 5753,
    5755, 5756, 5757, 5758, 5759, 5760, 5761, 5762, 5763, 5764, 5765, 5766, 5767, 5768, 5769, 5770, 5771, 5772, 5773,
    5774, 5775, 5776, 5777, 5778, 5779, 5780, 5781, 5782, 5783, 5784, 5785, 5786, 5787, 5788, 5790, 5791, 5792, 5793,
    5794, 5795, 5796, 5797, 5798, 5799, 5829, 5843, 5868, 5869, 5870, 5871, 5872, 5874, 5941, 6178, 6179, 6180, 6181,
    6182, 6183, 6184, 6185, 6186, 6187, 6638, 6639, 6640, 6641, 6642, 6643, 6644, 6647, 6693, 6694, 6695, 6916, 7446,
    7447, 7651, 7652, 7699, 7700, 7707, 7832, 7837, 7839, 7841, 7888, 7889, 7890, 7962, 7968, 7979, 8089, 8266, 8267,
    8357, 8434, 8675, 8690, 8691, 8841, 8881, 8904, 8911, 9130, 9245, 9255, 9274, 9279, 9303, 9335, 9351, 9389, 9390,
    9392, 9393, 9394, 9395, 9396, 9397, 9398, 9399, 9400, 9401, 9402, 9451, 9458, 9471, 9650, 9651, 9663, 9666, 9669,
    9675, 9681, 9721, 9722, 9923, 9927, 20000, 20034, 20035, 20036,
  ], [
    5336, 5612, 5706, 5715, 5734, 5739, 5789, 5831, 5861, 5862, 5863, 5864, 5865, 5866, 5867, 5873, 6357, 7976, 8358,
    8378, 9287, 9288, 9672,
  ]],
];

export function verticalOfSystem(code: number): Declared | undefined {
  const found = SYSTEMS.find(([, heights, depths]) => heights.includes(code) || depths.includes(code));
  return found && { unit: found[0], isDepth: found[2].includes(code) };
}

/** The registry's names follow a pattern: "NAVD88 height", "MSL depth (ftUS)". Where they give no unit, it is metres. */
export function verticalOfName(name: string): Declared {
  const words = [...name.matchAll(/\(([^)]*)\)|\bUS[ _]survey[ _]f\w+|[^\W_]{2,}/gi)];
  const unit = words.map(([word, inner]) => unitNamed(inner ?? word)).find(Boolean);
  const isDepth = /depth/i.test(name);
  return { unit: unit ?? (isDepth || /height/i.test(name) ? METRE : undefined), isDepth };
}

/** From a `.prj`: well-known text in any dialect, or ArcInfo's list of keys. */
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
