import { notUnderstood, type Input } from '../files/input.js';
import { parseTypedNumber, withMinus } from '../numbers.js';
import { quote } from '../text/places.js';
import { mentionsHeight } from './column-names.js';
import type { Declared } from './raster.js';
import { declaredUnit, unitNamed } from './vertical.js';

const NO_DATA = /\b(?:no[ _-]?data|missing|null|fill)(?:[ _]?value)?[ \t:=",;]+([-−]?[\d.]+(?:e[+-]?\d+)?)/i;
const UNIT =
  /\b(?:heights?|elevations?|altitudes?|depths?|values|(?:z|vertical)[ _]?units?|^\W*units?)(?: are| given| in)*[ \t:=,;"([]+(US survey f\w+|\p{L}+)/gimu;
/** "Units: furlongs" is surely meant as a unit, where "Heights in spring" is not. */
const STATED_UNIT = /(?:\b(?:z|vertical)[ _]?|^\W*)units?[ \t]*[:=][ \t"]*(\p{L}+)/imu;
/** Not a map's "Scale 1:24000". */
const SCALE =
  /(?:\b(?:scale[ _]?factor|z[ _]?(?:factor|scale|offset)|multiplier|add[ _]?offset)|(?<=^\W*)(?:scale|offset|gain))[ \t:=",;]+[-−\d.]+(?![\d.]*[ \t]*:)/im;
const DEPTHS = /^\W*depths?\W*$|\bdepths? *(?:[([]|(?:in|are|below|under)\b)/i;

/** Adds what the lines above a grid of numbers say of them, such as "Heights in feet, no data = -99". */
export function withTitle<Own extends Declared>(own: Own, lines: string, input: Input): Own {
  // A title that was pasted from a page may have no-break spaces.
  const title = lines.replace(/\p{Zs}/gu, ' ');
  const scale = SCALE.exec(title);
  if (scale) notUnderstood(input, `The title’s ${quote(scale[0])}`);
  const mark = parseTypedNumber(NO_DATA.exec(title)?.[1] ?? '');
  if (mark !== undefined) input.notes.push({ text: `${withMinus(mark)} is taken for no data, as the title says.` });
  // A spreadsheet may repeat the unit above each column.
  const repeated = /^"?(\p{L}+)"?(?:[ \t,;]+"?\1"?)+\s*$/mu.exec(title)?.[1];
  const names = [...title.matchAll(UNIT)].map(([, name]) => name);
  const unit = [...names, repeated].map(unitNamed).find(Boolean) ?? declaredUnit(STATED_UNIT.exec(title)?.[1], input);
  const namesDepths = (line: string) => DEPTHS.test(line) && !mentionsHeight(line) && !/\bz\b/i.test(line);
  return {
    ...own,
    noData: mark === undefined ? own.noData : [...(own.noData ?? []), mark],
    unit: own.unit ?? unit,
    isDepth: /\bpositive[ \t:="]+down/i.test(title),
    isNamedDepth: own.isNamedDepth || title.split(/[\r\n]/).some(namesDepths),
  };
}
