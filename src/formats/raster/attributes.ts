import { notUnderstood, type Input } from '../files/input.js';
import { quote } from '../text/places.js';
import type { Declared } from './raster.js';
import { declaredUnit } from './vertical.js';

const UNIT = /^((z|vertical|elevation|height)_?)?units?$/i;
const NO_DATA = /^no_?data(_?values?)?$/i;
const SCALE = /^(z_?)?(scale(_?factor)?|factor|multiplier|gain)$/i;
const OFFSET = /^(z_?|add_?)?offset$/i;

/**
 * Adds the free-form attributes of a TIFF, an `.aux.xml` or a NetCDF grid to what its format declares. Most are labels.
 * A scale among them may have been applied already, so one that the format does not declare too is asked about.
 */
export function withAttributes<Own extends Declared>(own: Own, attributes: Record<string, unknown>, input: Input): Own {
  const declared = { ...own };
  const { scale = 1, offset = 0 } = own;
  for (const [name, value] of Object.entries(attributes)) {
    const text = String(value).replaceAll('\0', '').trim();
    const [number, ...others] = new Set(text.split(/[\s,]+/).map(Number));
    const differsFrom = (applied: number) => Math.abs(number - applied) > 1e-6 * Math.abs(applied);
    if (UNIT.test(name)) declared.unit ??= declaredUnit(text, input);
    else if (/^positive$/i.test(name)) declared.isDepth ||= /^down/i.test(text);
    else if (NO_DATA.test(name) && text && others.length === 0) declared.noData = [...(declared.noData ?? []), number];
    else if (
      (NO_DATA.test(name) && text) ||
      (SCALE.test(name) && differsFrom(scale)) ||
      (OFFSET.test(name) && differsFrom(offset))
    ) {
      notUnderstood(input, `The attribute ${quote(`${name} = ${text}`)}`);
    }
  }
  return declared;
}
