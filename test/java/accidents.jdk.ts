import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { Checker } from '../../src/cli/check/checker.js';
import { openJdk } from '../../src/cli/java/jdk.js';
import { rutgers } from '../../src/core/assignments/rutgers.js';
import { CLI, lineOf } from './project.js';
import { changed, solution, writeFiles } from './solutions.js';

const folder = mkdtempSync(join(tmpdir(), 'accidents-'));
const checker = new Checker();
afterAll(() => (checker.close(), rmSync(folder, { recursive: true })));

const check = (source, options = { findLines: false }) => checker.check({ assignment: rutgers, source }, options);
const atFault = ({ methods }) => Object.keys(methods).filter((name) => /fail|slow/.test(methods[name]));
const inLoop = (statement) => changed(solution(), 'int r = here.row;', `int r = here.row; ${statement}`);
const withMember = (source, member) =>
  changed(source, 'private double[][] terrain;', `private double[][] terrain; ${member}`);
const SLEEPS = inLoop('try { Thread.sleep(10); } catch (InterruptedException stopped) {}');

function command(source, env) {
  const path = join(writeFiles(join(folder, 'code'), { 'RisingTides.java': source }), 'RisingTides.java');
  return spawnSync(process.execPath, [CLI, 'check', path], { encoding: 'utf8', env: { ...process.env, ...env } });
}

it('blames a wrong heightAboveWater, and not the flood that calls it', async () => {
  const calling = changed(
    solution(),
    'terrain[r - 1][c] <= height',
    'heightAboveWater(height, new GridLocation(r - 1, c)) <= 0',
  );
  const report = await check(
    changed(calling, 'terrain[cell.row][cell.col] - height', 'height - terrain[cell.row][cell.col]'),
  );
  expect([atFault(report), report.methods.floodedRegionsIn]).toEqual([['heightAboveWater'], 'inherited']);
});

it('never makes a caller pay for the time of a flood that searches a list, and tells how that time grows', async () => {
  const listed = changed(
    solution(),
    'while (!todo.isEmpty()) {',
    'List<GridLocation> seen = new ArrayList<>();\nwhile (!todo.isEmpty()) {',
  );
  const source = changed(listed, 'int r = here.row;', 'if (!seen.contains(here)) seen.add(here);\nint r = here.row;');
  const { methods, growth, timings } = await check(source);
  // Whether the flood itself is within the minute depends on the computer.
  expect(atFault({ methods }).filter((name) => name !== 'floodedRegionsIn')).toEqual([]);
  expect(growth.floodedRegionsIn).toBeGreaterThan(growth.elevationExtrema);
  expect(timings.floodedRegionsIn.hotLine).toBe(lineOf(source, 'seen.contains'));
});

it('charges a stand-in as a plain flood, so a flood for each cell is slow whatever else is wrong', async () => {
  const eachCell = changed(solution(), 'if (!water[y][x])', 'if (!isFlooded(height, new GridLocation(y, x)))');
  const { methods } = await check(changed(eachCell, 'return flooded;', 'return null;'));
  expect(methods).toMatchObject({ floodedRegionsIn: 'fail', totalVisibleLand: 'slow', landLost: 'inherited' });
});

it('stops a flood that sleeps', async () => {
  expect(atFault(await check(SLEEPS))).toEqual(['floodedRegionsIn']);
});

it('charges a leak to the flood alone, and calls it that', async () => {
  const leaking = withMember(inLoop('kept.add(new byte[200_000]);'), 'static List<byte[]> kept = new ArrayList<>();');
  const report = await check(leaking, {});
  expect(atFault(report)).toEqual(['floodedRegionsIn']);
  expect(report.findings).toMatchObject([{ text: 'floodedRegionsIn runs out of memory.' }]);
});

it.each([
  [
    'The constructor never returns.',
    changed(solution(), 'this.terrain =', 'while (terrain != null) {} this.terrain ='),
  ],
  [
    'The code that sets up your static fields never returns.',
    withMember(solution(), 'static { while (Math.PI > Math.random()) {} }'),
  ],
  [
    'The code that sets up your static fields crashes with ArithmeticException.',
    withMember(solution(), 'static int zero, n = 1 / zero;'),
  ],
])('says once: %s', async (text, source) => {
  expect((await check(source, {})).findings).toMatchObject([{ text, at: { line: expect.any(Number) } }]);
});

it('judges a method that reads a wrong flood from a field against that flood, and says when it cannot', async () => {
  const { edits } = JSON.parse(solution('tangles.json')).find(({ name }) => name.includes('in a field'));
  const handing = edits.reduce((text, { from, to }) => changed(text, from, to), solution());
  const strict = await check(handing.replaceAll('<= height', '< height'));
  expect([atFault(strict), strict.unproven]).toEqual([['floodedRegionsIn'], []]);
  const dry = await check(changed(handing, 'i < sources.length', 'i < 0'));
  expect([dry.unproven, dry.notes]).toEqual([['numOfIslands'], [expect.stringContaining('could not be tried')]]);
});

it('stops an endless loop on a Java that tells no process’s processor time, behind a stub', async () => {
  const { home } = await openJdk();
  const empty = (name) => `public java.util.Optional ${name}() { return java.util.Optional.empty(); }`;
  const info = ['command', 'commandLine', 'arguments', 'startInstant', 'totalCpuDuration', 'user'].map(empty).join('');
  const java = (target) => `#!/bin/sh\nexec ${target} "$@"\n`;
  const mac = writeFiles(join(folder, 'mac'), {
    'src/java/lang/Blind.java': `package java.lang; class ProcessHandleImpl$Info implements ProcessHandle.Info { ${info}
      public static ProcessHandle.Info info(long pid, long start) { return new ProcessHandleImpl$Info(); } }`,
    'jdk/bin/java': java(`${home}/bin/java --patch-module java.base=${join(folder, 'mac/patch')}`),
    'jdk/bin/javac': java(`${home}/bin/javac`),
    'stub/java': java(`${home}/bin/java`),
    'stub/javac': java(`${home}/bin/javac`),
  });
  execFileSync('javac', ['--patch-module', 'java.base=src', '-d', 'patch', 'src/java/lang/Blind.java'], {
    cwd: mac,
    stdio: 'ignore',
  });
  for (const path of ['jdk/bin/java', 'jdk/bin/javac', 'stub/java', 'stub/javac']) chmodSync(join(mac, path), 0o755);
  symlinkSync(join(home, 'lib'), join(mac, 'jdk/lib'));

  const endless = changed(solution(), 'double lowest =', 'while (terrain != null) {} double lowest =');
  expect(command(endless, { PATH: join(mac, 'jdk/bin') }).stdout).toContain('elevationExtrema never returns');
  expect(command(solution(), { PATH: join(mac, 'stub') }).status).toBe(0);

  writeFiles(mac, { 'jdk/bin/java': '#!/bin/sh\necho "Could not reserve enough space for object heap"; exit 1\n' });
  const { status, stderr } = command(solution(), { PATH: join(mac, 'jdk/bin') });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Could not reserve enough space')]);
});

it('runs under the user’s options for Java, and with an accent in its folders in the C locale, and leaves nothing', () => {
  const TMPDIR = join(folder, 'Zoë');
  mkdirSync(TMPDIR);
  const env = { TMPDIR, XDG_CACHE_HOME: join(folder, 'caché'), LC_ALL: 'C', JAVA_TOOL_OPTIONS: '-XX:+UseG1GC -Xms2g' };
  expect(command(solution(), env)).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(TMPDIR)).toEqual([]);
});

it('drops a check that is no longer wanted', async () => {
  await expect(check(SLEEPS, { signal: AbortSignal.timeout(500) })).rejects.toThrow();
});

it('leaves no Java running when Node is killed', async () => {
  writeFiles(join(folder, 'code'), { 'RisingTides.java': SLEEPS });
  const node = spawn(process.execPath, [CLI, 'check', join(folder, 'code')], {
    env: { ...process.env, TMPDIR: folder },
  });
  const children = () => readFileSync(`/proc/${node.pid}/task/${node.pid}/children`, 'utf8').trim().split(' ');
  await expect.poll(() => children().length, { timeout: 60_000 }).toBe(2);
  const javas = children().join();
  node.kill('SIGKILL');
  const states = () => spawnSync('ps', ['-o', 'stat=', '-p', javas], { encoding: 'utf8' }).stdout.replace(/Z.*\n/g, '');
  await expect.poll(states, { timeout: 30_000 }).toBe('');
});
