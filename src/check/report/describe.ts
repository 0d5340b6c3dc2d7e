import type { MethodVerdict } from '../engine/judge.js';
import type { Example, Finding, Report } from './types.js';

const NOTE_BY_VERDICT: Record<MethodVerdict, string> = {
  pass: '',
  fail: '',
  slow: ' (right, but over a minute on Miami)',
  inherited: ' (fails only because a method that it calls does)',
};

export function describeScore({ methods }: Pick<Report, 'methods'>): string {
  const verdicts = Object.values(methods);
  const passes = verdicts.filter((verdict) => verdict === 'pass').length;
  if (verdicts.length === 1) return passes === 1 ? 'Your code passes.' : 'Your code does not pass yet.';
  return `${passes} of ${verdicts.length} methods ${passes === 1 ? 'passes' : 'pass'}.`;
}

/** A report as plain text. */
export function describeReport(report: Report): string {
  const { methods } = report;
  const verdicts = Object.entries(methods);
  const blocks = [
    verdicts
      .map(([method, verdict]) => `${verdict.toUpperCase().padEnd(11)}${method}${NOTE_BY_VERDICT[verdict]}`)
      .join('\n'),
    ...describeFaults(report),
    describeScore({ methods }),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** A paragraph for each finding, note and warning. */
export function describeFaults({ findings, warnings, notes = [], source }: Report): string[] {
  return [
    ...findings.map((finding, at) => `${at + 1}. ${describeFinding(finding, source)}`),
    ...notes,
    ...warnings.map(({ text, line }) => `Warning${line ? `, line ${line}` : ''}: ${text}`),
  ];
}

const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** With the source, the line of the mistake is quoted. */
function describeFinding(
  { method, alsoFails, kind, text, hint, line, otherLines, at, example }: Finding,
  source = '',
): string {
  const sourceLines = source.split(/\r\n?|\n/);
  const quote = (number: number): string => {
    const code = withoutControls(sourceLines[number - 1] ?? '').trim();
    return code ? `line ${number}: ${code.slice(0, 200)}` : `line ${number}`;
  };
  const lines = [
    text,
    hint,
    ...(line === null || kind === 'stub' ? [] : [line, ...otherLines]).map(
      (number, place) => `${place ? 'And at' : 'Look at'} ${quote(number)}`,
    ),
    at && at.line !== line && `It ${at.verb} ${quote(at.line)}`,
    alsoFails.length > 0 && kind !== 'compile' && `This also fails ${alsoFails.join(', ')}.`,
    ...(example && kind !== 'stub' ? ['', ...drawExample(example)] : []),
    ...(example?.printed && !example.holes
      ? ['', 'It printed:', ...example.printed.split(/\r?\n/).slice(0, 10).map(withoutControls)]
      : []),
  ].filter((each) => typeof each === 'string');
  return [kind === 'compile' ? 'Compiling' : method, ...lines.map((each) => `   ${each}`.trimEnd())].join('\n');
}

function drawExample({ rows, cols, heights, sources, water, flood, islands, holes, call, caption }: Example): string[] {
  const rowsOf = (cells: (string | number)[], gap: string): string[] =>
    Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(gap));
  if (holes) return [`${rows} ${cols}`, ...rowsOf(heights, ''), caption];
  const wet = (cells: number[]): string[] => cells.map((isWet) => (isWet ? '~' : '.'));
  const numbered = (cells: number[]): string[] => cells.map((group) => String(group || '~'));
  const isAboutHeights = /^(elevationExtrema|heightAboveWater)/.test(call);
  const grids: [string, string[] | undefined][] = [
    ['Heights, [source]', heights.map((height, cell) => (sources.includes(cell) ? `[${height}]` : `${height} `))],
    islands ? ['Islands', numbered(islands.right)] : ['Water (~)', isAboutHeights ? undefined : wet(water)],
    ['Yours', flood && wet(flood.yours)],
    ['Your groups', islands?.yours && numbered(islands.yours)],
  ];
  const columns = grids.flatMap(([title, cells]) => {
    if (!cells) return [];
    const width = Math.max(...cells.map((cell) => cell.length));
    const padded = cells.map((cell) => cell.padStart(width));
    const lines = [title, ...rowsOf(padded, ' ')];
    return [lines.map((line) => line.padEnd(Math.max(title.length, lines[1].length) + 4))];
  });
  return [call, ...columns[0].map((_, row) => columns.map((lines) => lines[row]).join('')), caption];
}
