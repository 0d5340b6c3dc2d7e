import type { GridSize } from '../../core/grid.js';
import { addsUpAsTerrain } from '../terrain/header.js';

/** What may stand between digits: white space, and what a spreadsheet adds. */
export const GAP = /[\s,;|"]/;

/** A line is judged by this much of it, as a row may have millions of cells. */
const JUDGED_LENGTH = 4096;
const GAPS = new RegExp(`${GAP.source}+`);
const HEADER = new RegExp(`^(\\d+)(?:${GAP.source}+|\\s*[x×]\\s*)(\\d+)${GAP.source}*$`, 'i');
/** How a `.terrain` or an ESRI ASCII grid starts. */
const TERRAIN_KEYWORD = /^(local|terrain|ncols):?$/i;

interface Line {
  at: number;
  text: string;
  tokens: string[];
}

export interface Head {
  title: Line[];
  /** `colsAt` is where the columns are, which may be a line of their own. */
  header?: GridSize & Line & { colsAt: number };
  /** Where the first row starts. */
  end: number;
}

/** The lines that hold more than gaps. */
function* linesOf(text: string): Generator<Line, undefined> {
  for (const { 0: line, index } of text.matchAll(new RegExp(`(?!${GAP.source})[^\\r\\n]+`, 'g'))) {
    const judged = line.slice(0, JUDGED_LENGTH);
    yield { at: index, text: judged, tokens: judged.split(GAPS).filter(Boolean) };
  }
}

const strayCount = (text: string): number => text.replace(/[01]/g, '').length;
const widthOf = ({ tokens }: Line): number => tokens.join('').length;
const spacingOf = ({ tokens }: Line): string => tokens.map(({ length }) => length).join();

/** Words, or a rule under them. A row with a slip in it, such as 1O1 or lOOl, must not pass for a title. */
function isTitle({ tokens }: Line, followsTitle: boolean): boolean {
  const text = tokens.join('');
  if (/^[-=_*#~]+$/.test(text)) return followsTitle;
  const letters = text.replace(/\P{L}/gu, '');
  return (
    letters.length > 1 && /[^oli]/i.test(letters) && !(/^[01\p{L}]+$/u.test(text) && letters.length <= text.length / 2)
  );
}

/** The rows and the columns, each on its own line. Two rows of the grid, even with a slip, are as wide as the third. */
function isSplitHeader(first: Line, second: Line, third: Line): boolean {
  if (![first, second].every(({ tokens }) => /^[1-9]\d{0,7}$/.test(tokens.join(' ')))) return false;
  const hasStray = strayCount(first.tokens[0] + second.tokens[0]) > 0;
  const areNarrower = Math.max(widthOf(first), widthOf(second)) < widthOf(third);
  return Number(second.tokens[0]) === widthOf(third)
    ? hasStray || widthOf(first) !== widthOf(third) || widthOf(second) !== widthOf(third)
    : hasStray && areNarrower;
}

/** Finds the title and the header, either of which may be missing. */
export function readHead(text: string): Head {
  const lines = linesOf(text);
  const title: Line[] = [];
  let first = lines.next().value;
  for (; first && isTitle(first, title.length > 0); first = lines.next().value) title.push(first);
  if (!first) return { title, end: text.length };

  const size = HEADER.exec(first.text);
  const second = lines.next().value;
  if (!size) {
    const third = lines.next().value;
    if (!second || !third || !isSplitHeader(first, second, third)) return { title, end: first.at };
    const tokens = [...first.tokens, ...second.tokens];
    const header = { ...first, tokens, rows: Number(tokens[0]), cols: Number(tokens[1]), colsAt: second.at };
    return { title, header, end: third.at };
  }
  // "1 1" and "10 11" may be rows. They are if the next row is spaced alike, which under that header it cannot be.
  const isRow = strayCount(first.tokens.join('')) === 0 && spacingOf(first) === (second ? spacingOf(second) : '1,1');
  if (isRow) return { title, end: first.at };
  const header = { ...first, rows: Number(size[1]), cols: Number(size[2]), colsAt: first.at };
  return { title, header, end: second?.at ?? text.length };
}

/** The assignment's output is a grid between a title and this line. */
const COUNT_LINE = /(?<=[\r\n])[ \t]*(the )?number of holes\b.{0,40}\s*$/i;

export function withoutCount(text: string): string {
  const tail = Math.max(text.trimEnd().length - 100, 0);
  const at = text.slice(tail).search(COUNT_LINE);
  return at < 0 ? text : text.slice(0, tail + at);
}

/** Shorter runs of 0s and 1s are likely heights or counts. */
const UNMISTAKABLE_RUN = 5;

/** Whether the first few kilobytes are those of a `grid.txt`, even one with a slip in it, and not of a terrain. */
export function looksLikeHoleGrid(text: string): boolean {
  const start = withoutCount(text).slice(0, JUDGED_LENGTH);
  const { title, header, end } = readHead(start);
  const rows = [...linesOf(start.slice(end))];
  if (rows.length === 0 || title.some(({ tokens }) => TERRAIN_KEYWORD.test(tokens[0]))) return false;

  const tokens = rows.flatMap((row) => row.tokens);
  if (addsUpAsTerrain([...(header?.tokens ?? []), ...tokens].map(Number))) return false;

  const usual = rows.toSorted((a, b) => widthOf(a) - widthOf(b))[rows.length >> 1];
  const width = widthOf(usual);
  const digits = tokens.join('');
  const isPacked = usual.tokens.every((token) => token.length >= UNMISTAKABLE_RUN && !/[.-]/.test(token));
  if (isPacked) return strayCount(digits) <= digits.length / 3;
  if (strayCount(digits) > Math.max(digits.length / 20, 1) || /[.-]/.test(digits)) return false;

  // What is left could be heights of 0 and 1. A terrain's counts and sources make its first lines unlike the rest.
  if (usual.tokens.length === 1) {
    return header ? header.cols === width && widthOf(rows[0]) > width / 2 : rows.every((row) => widthOf(row) === width);
  }
  const slack = width >= UNMISTAKABLE_RUN ? 1 : 0;
  return (
    tokens.filter(({ length }) => length > 1).length <= (header ? 1 : 0) &&
    (header !== undefined || strayCount(rows[0].tokens.join('').replace(/\D/g, '')) === 0) &&
    Math.abs(widthOf(rows[0]) - width) <= slack
  );
}
