import { MINUS_SIGNS } from './number-scanner.js';

const LEAD = `[${MINUS_SIGNS}]?[1-9]\\d{0,2}`;
/** The Swiss apostrophe, and no-break spaces. Not a plain space, which may as well part two heights. */
const SURE_MARK = "[\\u00a0\\u202f'’]";

/** A table without its thousands separators, if some cell shows what they are. A bare 1,250 may be a fraction. */
export function ungrouped(text: string, delimiter: string): string {
  if (!text.includes(delimiter)) return text;
  const cells = (number: string, mayHoldComma = true): RegExp => {
    // Between commas, only a quoted cell can hold one.
    const edges = delimiter === ',' && mayHoldComma ? '"' : `"\\n${delimiter}`;
    return new RegExp(`(?<![^${edges}])${LEAD}${number}(?![^${edges}])`, 'g');
  };
  const without = (mark: string, fraction: string, mayHoldComma: boolean): string =>
    text.replace(cells(`(?:${mark}\\d{3})+(?:${fraction}\\d+)?`, mayHoldComma), (cell) =>
      cell.replace(new RegExp(mark, 'g'), ''),
    );

  // A second group shows what the first mark is, and so does a fraction after it. A number in a title shows nothing.
  const numbers = delimiter === ' ' ? text.slice(text.search(/^[^\p{L}\n]*\d[^\p{L}\n]*$/mu)) : text;
  const has = (number: string, mayHoldComma = true) => cells(number, mayHoldComma).test(numbers);
  if (/[.,]\d{3}[.,]\d/.test(numbers)) {
    if (has('(?:,\\d{3})+(?:,\\d{3}|\\.\\d+)')) return without(',', '\\.', true);
    if (has('(?:\\.\\d{3})+,\\d+') || has('(?:\\.\\d{3}){2,}', false)) return without('\\.', ',', false);
  }
  return new RegExp(SURE_MARK).test(text)
    ? without(delimiter === ' ' ? "['’]" : `(?:${SURE_MARK})`, '[.,]', false)
    : text;
}
