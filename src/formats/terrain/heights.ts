import type { GridSize } from '../../core/grid.js';
import { Refusal } from '../../core/refusal.js';
import { laidOutForDecimalCommas, possibleDecimalCommas, refuseUnclearMarks } from '../text/decimal-commas.js';
import { MINUS_SIGNS, NumberScanner, type DecimalCommas } from '../text/number-scanner.js';
import { countOf, formatCount } from '../numbers.js';
import { roomForNumbers, type Header } from './header.js';
import { lineAt, notANumber } from '../text/places.js';

const NUMBERS_PER_BATCH = 1 << 14;
const CUT_NUMBER = new RegExp(`^[+${MINUS_SIGNS}]?(\\.|[\\d.,]+e[+${MINUS_SIGNS}]?)?$`, 'i');

/** How the heights come out under one meaning of their commas. */
interface Tally {
  count: number;
  /** Where something that is no number stopped it. */
  faultAt?: number;
}

/** Reads exactly the heights that the header promises. Commas separate them, unless only decimal commas fit. */
export function readHeights(text: string, header: Header, onProgress?: (fraction: number) => void): Float64Array {
  const promised = header.rows * header.cols;
  const heights = new Float64Array(Math.min(promised, roomForNumbers(text, header.end)));
  const fits = ({ count, faultAt }: Tally) => count === promised && faultAt === undefined;
  let furthest = 0;

  function read(commas: DecimalCommas): Tally {
    const scanner = new NumberScanner(text, header.end, commas);
    const surplus = new Float64Array(Math.min(NUMBERS_PER_BATCH, heights.length + 1));
    for (let count = 0; ;) {
      const batch = count < heights.length ? heights.subarray(count, count + NUMBERS_PER_BATCH) : surplus;
      const found = scanner.read(batch);
      count += found;
      const percent = Math.floor((100 * scanner.at) / text.length);
      if (percent > furthest) onProgress?.((furthest = percent) / 100);
      if (found < batch.length) return { count, faultAt: scanner.atEnd ? undefined : scanner.at };
    }
  }

  const body = text.slice(header.end);
  const commas = possibleDecimalCommas(body);
  const asDecimal = commas === 'none' ? undefined : read(commas);
  if (asDecimal && fits(asDecimal)) {
    refuseUnclearMarks(text, header.end, commas);
    return heights;
  }
  if (asDecimal && commas === 'quoted') throw new Refusal(describeMisfit(text, header, asDecimal));

  const asSeparators = read('none');
  const decimalIsSound = asDecimal !== undefined && asDecimal.faultAt === undefined;
  if (fits(asSeparators) && !(decimalIsSound && laidOutForDecimalCommas(body, header.cols))) return heights;
  if (decimalIsSound) throw new Refusal(describeBoth(header, asSeparators, asDecimal));
  throw new Refusal(describeMisfit(text, header, asSeparators));
}

export function promiseOf({ rows, cols }: GridSize): string {
  return `The header promises ${formatCount(rows)} × ${formatCount(cols)} = ${countOf(rows * cols, 'height')}`;
}

function describeMisfit(text: string, header: Header, { count, faultAt }: Tally): string {
  const promised = header.rows * header.cols;
  if (faultAt !== undefined && !(count < promised && CUT_NUMBER.test(text.slice(faultAt, faultAt + 100)))) {
    return notANumber(text, faultAt, count < promised ? 'a height' : 'the end of the file');
  }
  if (count > promised) {
    return (
      `${promiseOf(header)}, but the file holds ${formatCount(count)}. ` +
      'Check the numbers of rows, columns and sources, and that no height has a thousands separator.'
    );
  }
  return (
    `${promiseOf(header)}, but the file ends after ${formatCount(count)}, on ${lineAt(text, text.trimEnd().length)}. ` +
    'It may be an unfinished download.'
  );
}

function describeBoth(header: Header, asSeparators: Tally, asDecimal: Tally): string {
  return (
    `${promiseOf(header)}, but the file holds ${formatCount(asDecimal.count)} if its commas are decimal marks, ` +
    `and ${formatCount(asSeparators.count)} if they separate heights. ` +
    'Check that no row is missing, and write fractions with a point.'
  );
}
