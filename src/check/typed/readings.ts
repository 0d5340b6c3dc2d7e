import type { GridLocation } from '../../core/grid.js';
import { parseTypedNumber } from '../../formats/numbers.js';
import type { Answer } from './answers.js';

/** A number as typed. `step` is the worth of its last digit, or 0 where only the exact number will do. */
export interface Reading {
  value: number;
  step: number;
}

export type Readings = Partial<Record<Answer, Reading>>;

/** What is in the form. `isNegative` is the choice of "below" or "gain". */
export interface Entry {
  text: string;
  isNegative?: boolean;
}

/** The driver's words for a positive and a negative answer. */
export const SIGN_WORDS: Partial<Record<Answer, [string, string]>> = {
  heightAboveWater: ['above', 'below'],
  landLost: ['lose', 'gain'],
};

const HEIGHT_WORDS = /(?<![a-z])(m|meters?|metres?|sea|level|above|below)(?![a-z])/g;
const COUNT_WORDS = /(?<![a-z])(will|lose|gain|cells?|of|land|above water|islands?|holes?)(?![a-z])/g;

const isHeight = (answer: Answer): boolean => ['lowest', 'highest', 'heightAboveWater'].includes(answer);
const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—‐‑]/g, '-')
    .replace(/[\u200b-\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** The number alone, without its words and units. */
function numeralOf(text: string, words: RegExp): string {
  return tidy(text)
    .replace(words, '')
    .replace(/[\s,;]+$|\s\.$/, '')
    .trim()
    .replace(/^([-+]) /, '$1');
}

/** Whether the text itself says below or gain, by a word or a minus. Undefined if it leaves that to the choice. */
export function signInText(answer: Answer, text: string): boolean | undefined {
  const words = SIGN_WORDS[answer];
  if (!words) return undefined;
  if (tidy(text).includes(words[0])) return false;
  return tidy(text).includes(words[1]) || tidy(text).startsWith('-') || undefined;
}

/** The same answer as a bare number, with its sign in the choice if it has one. Unreadable text stays as it is. */
export function bareEntry(answer: Answer, text: string): Entry {
  if (answer === 'isFlooded' || typeof readEntry(answer, { text }) !== 'object') return { text };
  const numeral = numeralOf(text, isHeight(answer) ? HEIGHT_WORDS : COUNT_WORDS);
  return SIGN_WORDS[answer]
    ? { text: numeral.replace(/^-/, ''), isNegative: signInText(answer, text) }
    : { text: numeral };
}

/** A whole number, or what is wrong with it. A count has no fraction, so a comma or a point can only group digits. */
export function readCount(text: string): number | string {
  const numeral = numeralOf(tidy(text).replace(/^.*number of holes is/, ''), COUNT_WORDS);
  const isGrouped = /^[-+]?[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/.test(numeral);
  const count = parseTypedNumber(isGrouped ? numeral.replace(/[,. '’]/g, '') : numeral);
  return count !== undefined && Number.isSafeInteger(count) ? count : 'Type a whole number, such as 354.';
}

function readHeight(text: string): Reading | string {
  let numeral = numeralOf(text, HEIGHT_WORDS);
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(numeral)) {
    return `That comma could mean ${numeral.replace(',', '')} or ${numeral.replace(',', '.')}. Type one of those.`;
  }
  if (/^[-+]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/.test(numeral)) numeral = numeral.replace(/[, ]/g, '');
  if (/^[-+]?(infinity|∞)$/.test(numeral)) return { value: numeral.startsWith('-') ? -Infinity : Infinity, step: 0 };
  const value = parseTypedNumber(numeral);
  if (value === undefined) return 'Type a height in metres, such as 209 or 12.5.';
  const [digits, exponent = '0'] = numeral.split('e');
  const places = (digits.split(/[.,]/)[1]?.length ?? 0) - Number(exponent);
  return { value, step: Number(`1e${-Math.max(places, 0)}`) };
}

/** What a student means by an entry, or what is wrong with it. Undefined if it is empty. */
export function readEntry(answer: Answer, { text, isNegative }: Entry): Reading | string | undefined {
  if (!tidy(text)) return undefined;
  if (tidy(text).startsWith('error')) return 'The driver says that when a method throws. TidesCheck.java shows where.';
  if (answer === 'isFlooded') {
    const value = ['false', 'true'].indexOf(tidy(text));
    return value < 0 ? 'Choose True or False.' : { value, step: 0 };
  }

  const number = isHeight(answer) ? readHeight(text) : readCount(text);
  if (typeof number === 'string') return number;
  const { value, step } = typeof number === 'number' ? { value: number, step: 0 } : number;

  const words = SIGN_WORDS[answer];
  const said = ['above', 'below', 'lose', 'gain'].filter((word) =>
    tidy(text).replace('above water', '').includes(word),
  );
  const stray = said.find((word) => !words?.includes(word));
  if (stray) return `This answer has no “${stray}”. Type the number alone, with its minus if it has one.`;
  if (!words) return { value, step };
  if (said.length + Number(value < 0) > 1)
    return `Give the sign once: by a minus, or by “${words[0]}” or “${words[1]}”.`;
  return { value: (signInText(answer, text) ?? isNegative) ? -Math.abs(value) : Math.abs(value), step };
}

/** Whether a number, rounded at the last digit typed or cut off after a decimal, reads as typed. */
export function agrees(answer: Answer, { value, step }: Reading, truth: number): boolean {
  if (answer === 'heightAboveWater' && truth !== 0 && truth < 0 !== (value < 0 || Object.is(value, -0))) return false;
  if (value === truth) return true;
  if (step === 0 || !Number.isFinite(truth)) return false;
  const noise = Math.abs(truth) * 1e-12;
  if (Math.abs(truth - value) <= step / 2 + noise) return true;
  const cut = Math.abs(truth) - Math.abs(value);
  return step < 1 && truth * value >= 0 && cut > 0 && cut < step - noise;
}

const PLACE = String.raw`\( ?(\d+) ?, ?(\d+) ?\)`;
const LABEL_BY_ANSWER: Record<Answer, string> = {
  lowest: '(?:elevation extrema(?::? ?lowest point)?|lowest point)',
  highest: 'highest point',
  isFlooded: `is (?:${PLACE}|\\(x, y\\)) flooded`,
  heightAboveWater: `height at (?:${PLACE}|\\(x, y\\))`,
  totalVisibleLand: 'total land',
  landLost: 'land lost',
  numOfIslands: 'number of islands',
};

export interface DriverLines {
  textByAnswer: Partial<Record<Answer, string>>;
  /** The cell that the lines name. */
  cell?: GridLocation;
}

/** Splits text at the driver's labels, with or without its line breaks. Undefined if it has none. */
export function readDriverLines(pasted: string): DriverLines | undefined {
  const text = tidy(pasted);
  const labels = Object.entries(LABEL_BY_ANSWER)
    .flatMap(([answer, label]) =>
      [...text.matchAll(new RegExp(`${label} ?:?`, 'g'))].map((match) => ({ answer, match })),
    )
    .sort((a, b) => a.match.index - b.match.index);
  if (labels.length === 0) return undefined;

  const lines: DriverLines = { textByAnswer: {} };
  labels.forEach(({ answer, match }, at) => {
    const rest = text
      .slice(match.index + match[0].length, labels[at + 1]?.match.index)
      .replace(/[\s,;/]+$/, '')
      .trim();
    lines.textByAnswer[answer as Answer] = rest;
    if (match[1]) lines.cell = { row: Number(match[2]), col: Number(match[1]) };
  });
  return lines;
}
