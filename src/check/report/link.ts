import { unzlibSync } from 'fflate';
import { Refusal } from '../../core/refusal.js';
import { formatCount } from '../../formats/numbers.js';
import { readRecording } from '../engine/recording-text.js';
import { upgradeRecording } from '../engine/recording-v1.js';
import { FLOOD, METHODS } from '../solution.js';
import { JavaOutline } from './outline.js';
import { reportOf } from './report.js';
import type { Report } from './types.js';

const MAX_UNPACKED_BYTES = 4_000_000;
/** A longer source is left out of a report. A solution has a few hundred lines. */
export const MOST_LINKED_SOURCE = { lines: 3000, characters: 200_000 };

/** The report in a link from TidesCheck: "z" and a zlib stream, or "t" and plain text, in base64url. */
export function reportOfLink(payload: string): Report {
  try {
    const binary = atob(payload.slice(1).replace(/-/g, '+').replace(/_/g, '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const plain = payload[0] === 't' ? bytes : unzlibSync(bytes, { out: new Uint8Array(MAX_UNPACKED_BYTES) });
    const lines = new TextDecoder().decode(plain).split('\n');
    if (lines.pop() !== 'end') throw new Error('The recording has no end.');
    return reportOfLines(lines);
  } catch (cause) {
    throw new Refusal(
      'This report cannot be read: its link was cut short or changed. Copy the whole link, or run the checker again.',
      { cause },
    );
  }
}

function reportOfLines(all: string[]): Report {
  const isSource = (line: string): boolean => line.startsWith('source|');
  const source = all.filter(isSource).map((line) => line.slice('source|'.length));
  const isTooLong = source.length > MOST_LINKED_SOURCE.lines || source.join('').length > MOST_LINKED_SOURCE.characters;
  const lines = isTooLong ? all.filter((line) => !isSource(line)) : all;
  const isVersion1 = lines[0].startsWith('recording|1|');
  const report = reportOf(
    readRecording(isVersion1 ? upgradeRecording(lines, calleesIn(isTooLong ? [] : source)) : lines),
  );
  const { lines: mostLines, characters } = MOST_LINKED_SOURCE;
  const text = `Your code is not shown, as it has over ${formatCount(mostLines)} lines or ${formatCount(characters)} characters.`;
  return isTooLong ? { ...report, notes: [...(report.notes ?? []), text] } : report;
}

/** With no source, the methods that are usually built on the flood are taken to be. */
function calleesIn(source: string[]): (method: string) => string[] {
  if (source.length === 0) return (method) => (/^(elevationExtrema|heightAboveWater)$/.test(method) ? [] : [FLOOD]);
  const outline = new JavaOutline(source.join('\n'));
  return (method) => METHODS.filter((other) => other !== method && outline.reach(method).has(other));
}
