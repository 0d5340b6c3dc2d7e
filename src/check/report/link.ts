import { unzlibSync } from 'fflate';
import { Refusal } from '../../core/refusal.js';
import { readRecording } from '../engine/recording.js';
import { reportOf } from './report.js';
import type { Report } from './types.js';

const MAX_UNPACKED_BYTES = 4_000_000;

/** The report in a link from TidesCheck: "z" and a zlib stream, or "t" and plain text, in base64url. */
export function reportOfLink(payload: string): Report {
  try {
    const binary = atob(payload.slice(1).replace(/-/g, '+').replace(/_/g, '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const plain = payload[0] === 't' ? bytes : unzlibSync(bytes, { out: new Uint8Array(MAX_UNPACKED_BYTES) });
    const lines = new TextDecoder().decode(plain).split('\n');
    if (lines.pop() !== 'end') throw new Error('The recording has no end.');
    return reportOf(readRecording(lines));
  } catch (cause) {
    throw new Refusal(
      'This report cannot be read: its link was cut short or changed. Copy the whole link, or run the checker again.',
      { cause },
    );
  }
}
