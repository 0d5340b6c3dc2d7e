import type { GridLocation } from '../core/grid.js';
import { addHeights } from '../core/height-axis.js';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** 1,000 is one thousand to some and one to others. */
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** A number as people type one into a field or a flag, or undefined if the text is not plainly that. */
export function parseTypedNumber(text: string): number | undefined {
  const typed = text.trim().replace(/^[−–]/, '-');
  const plain = typed.replace(',', '.');
  if (MAYBE_THOUSANDS.test(typed) || !DECIMAL.test(plain)) return undefined;
  const number = Number(plain);
  return Number.isFinite(number) ? number + 0 : undefined;
}

const counts = new Intl.NumberFormat('en');

/** 12,408 */
export function formatCount(count: number): string {
  return counts.format(count);
}

/** "1 cell", "12,408 cells" */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** How far apart two heights are, as on paper: 0.3 and 0.1 are 0.2 apart, not 0.19999999999999998. */
export function distanceBetween(a: number, b: number): number {
  return Math.abs(addHeights(a, -b));
}

/** A height in running text, with every digit: "−12.5 m". */
export function metres(height: number): string {
  return `${withMinus(height)}\u00a0m`;
}

/** As `metres`, but a height with more digits than anyone could take in is given as "about 2.81 m". */
export function roughMetres(height: number): string {
  if (Number(height.toPrecision(8)) === height) return metres(height);
  return `about ${metres(Number(Math.abs(height) < 1 ? height.toPrecision(2) : height.toFixed(2)))}`;
}

/** A height cut to fit a cell of the map. A whole number keeps every digit. */
export function shortHeight(height: number, digits = 4): string {
  return withMinus(Number.isInteger(height) ? height : Number(height.toPrecision(digits)));
}

/** "(x, y)", which never breaks across lines. */
export const placeText = ({ row, col }: GridLocation): string => `(${col},\u00a0${row})`;

export function withMinus(number: number): string {
  return String(number).replace(/^-/, '−');
}

const fourFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });

/** For a legend or a scale: "−1,235". */
export const roundNumber = (number: number): string => fourFigures.format(number).replace(/^-/, '−');
