import { FLOOD } from '../solution.js';
import { RECORDING_VERSION } from './recording-text.js';

/**
 * The lines of a version 1 recording, in today's form. It had no stand-ins, so each method gets a second run with no
 * answers, which has it judged against the student's own flood. `calleesOf` gives the methods that one calls.
 */
export function upgradeRecording(lines: string[], calleesOf: (method: string) => string[]): string[] {
  const rows = lines.map((line) => line.split('|'));
  const all = (kind: string, method?: string): string[][] =>
    rows.filter((row) => row[0] === kind && (!method || row[1] === method)).map((row) => row.slice(1));
  const cases = [...all('case').keys()].join(' ');
  const printedAt = all('printed')[0]?.[0] ?? '';

  function linesOf([method]: string[]): string[] {
    const replies = ['answers', 'again', 'alone'].map((kind) =>
      ['replies', '', printedAt, '', '', ...(all(kind, method)[0] ?? []).slice(1)].join('|'),
    );
    const called = method === FLOOD ? '' : calleesOf(method).join(' ');
    return [
      ...[`run|${method}|`, ...replies],
      ...(called ? [`run|${method}|${called}`, `replies|${called}||||`] : []),
      `clues|${method}`,
      ...(method === 'numOfIslands' ? all('unions').map((unions) => ['unions', ...unions].join('|')) : []),
      ...all('lead', method).slice(0, 1).flatMap(leadLines),
    ];
  }

  return [
    `recording|${RECORDING_VERSION}|${rows[0][2]}`,
    ...lines.filter((line) => /^(terrain|case|members|source)\|/.test(line)),
    ...['once', 'again', 'alone'].map((how) => `batch|${how}|${cases}`),
    ...all('answers').flatMap(linesOf),
  ];
}

/** Its lines were sure already, and its steps had one frame, whose grids and lists had no names of their own. */
function leadLines([method, caseAt, lines, parting, ending, ...steps]: string[]): string[] {
  const [line] = lines.split(' ');
  const upgraded = steps.filter(Boolean).map((step) => {
    const [at, ...changes] = step.split(';');
    const named = changes.map((change) => {
      const [name, value] = change.split('=');
      if (name === '*') return change;
      return /^[gq]/.test(value) ? `0.${name}=#${name};#${change}` : `0.${change};#${name}=`;
    });
    return [`0=${method} ${at}`, ...named].join(';');
  });
  return [
    `lead|${caseAt}|true|0||${line && `${line} 0 sure`}`,
    ...(upgraded.length > 0 ? [['trace', parting, '', ending, ...upgraded].join('|')] : []),
  ];
}
