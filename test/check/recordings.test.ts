import { unzlibSync, zlibSync } from 'fflate';
import { expect, it } from 'vitest';
import { MOST_LINKED_SOURCE, reportOfLink } from '../../src/check/report/link.js';
import recordings from '../samples/recordings.json';

it.each(Object.entries(recordings))('opens a version %s recording, with its code, lines and steps', (_, payload) => {
  const { methods, findings, source } = reportOfLink(payload);
  expect(new Set(Object.values(methods))).toEqual(new Set(['fail']));
  expect(source).toContain('package tides;');
  expect(findings.slice(0, 3)).toMatchObject([
    { method: 'floodedRegionsIn', text: 'Your water never leaves the sources.', line: null },
    { method: 'heightAboveWater', text: 'heightAboveWater subtracts the wrong way round.', line: 23 },
    { method: 'totalVisibleLand' },
  ]);
  expect(findings.slice(3).map(({ kind }) => kind)).toEqual(Array(4).fill('stub'));
  const { steps, gridName } = findings[0].example.trace;
  expect([gridName, steps.at(-1).line, steps.at(-1).grid]).toEqual(['wet', 17, findings[0].example.flood.yours]);
});

it('leaves out a source that is past the limit, and says so', () => {
  const text = Buffer.from(unzlibSync(Buffer.from(recordings[2].slice(1), 'base64url'))).toString();
  const longer = text.replace(/end$/, `${'source|// more\n'.repeat(MOST_LINKED_SOURCE.lines)}end`);
  const { source, notes, findings } = reportOfLink(
    `z${Buffer.from(zlibSync(Buffer.from(longer))).toString('base64url')}`,
  );
  expect([source, notes]).toEqual([undefined, [expect.stringContaining('over 3,000 lines')]]);
  expect(findings[0].text).toBe('Your water never leaves the sources.');
});
