import { expect, it } from 'vitest';
import { SMALL_TERRAINS } from '../../src/check/small-terrains.js';
import { writeChecker } from '../../src/runners/java/checker.js';
import { javaString } from '../../src/runners/java/join.js';
import { MISTAKES } from '../../src/check/mistakes.js';
import { useCommand } from '../cli/command.js';

const { run } = useCommand();

it('escapes what Java would read as code', () => {
  expect(javaString('"\\u0022\n\r1*/é')).toBe(String.raw`"\"\\u0022\n\0151*/\u00e9"`);
});

it('writes ASCII only, and an address that looks like a placeholder stays an address', () => {
  const source = writeChecker('https://example.org/é/$&"@PLAN@"#/check');
  expect(source).toMatch(/^[\n -~]+$/);
  expect(source).toContain(String.raw`"https://example.org/\u00e9/$&\"@PLAN@\"#/check?`);
});

it('keeps each mistake’s words fit for a record and a plain terminal', () => {
  for (const { name, hint } of MISTAKES) expect(name + hint).toMatch(/^[ -{]+$/);
  expect(new Set(MISTAKES.map(({ id }) => id)).size).toBe(MISTAKES.length);
});

it('asks nothing about a terrain with no source, or with one twice', () => {
  for (const { scene } of SMALL_TERRAINS) {
    expect(scene.sourceCells.length).toBeGreaterThan(0);
    expect(new Set(scene.sourceCells).size).toBe(scene.sourceCells.length);
  }
});

it('prints the file, with links to serve’s address or to the one given', async () => {
  expect(await run('checker')).toEqual({ status: 0, stdout: writeChecker('http://127.0.0.1:4817/'), stderr: '' });
  expect((await run('checker', '--app-url', 'https://example.org/tides/')).stdout).toContain(
    '"https://example.org/tides/#/check?',
  );
});

it('refuses an address that no browser would open', async () => {
  const { status, stdout, stderr } = await run('checker', '--app-url', 'example.org');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('starting with http:// or https://');
});
