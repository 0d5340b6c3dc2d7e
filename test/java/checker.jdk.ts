import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { writeChecker } from '../../src/runners/java/checker.js';
import { reportOfLink } from '../../src/check/report/link.js';
import { readLink } from '../../src/formats/link/share-link.js';
import { CLI, lineOf, NEVER_WEST, Project } from './project.js';
import { changed, solution, startingIslandsWith, STUDENTS, writeFiles } from './solutions.js';

const PARTS = 'src/runners/java/parts';
const STRICT = ['--release', '10', '-Xlint:all,-options,-overrides,-classfile', '-Werror', '-encoding', 'ascii'];
const project = new Project(solution());
afterAll(() => project.remove());

const reportAt = (link) => reportOfLink(readLink(new URL(link).hash).extras.report);

function check(source, env = process.env, path = 'lone/RisingTides.java') {
  writeFiles(project.folder, { [path]: source });
  const run = spawnSync(process.execPath, [CLI, 'check', join(project.folder, path), '--json'], {
    encoding: 'utf8',
    env,
  });
  return { ...run, ...(run.stdout && JSON.parse(run.stdout)) };
}

it('compiles for JDK 10 with no warning, and passes a right solution', () => {
  project.save(writeChecker('http://127.0.0.1:1/'), 'TidesCheck.java');
  const { status, stdout } = project.runChecker({ javac: STRICT });
  expect(stdout).toContain('7 of 7 methods pass');
  expect(status).toBe(0);
  const parts = readdirSync(PARTS).map((name) => join(PARTS, name));
  execFileSync('javac', [...STRICT, '-d', join(project.folder, 'parts'), ...parts]);
});

it('compiles itself once, and runs from a folder that cannot keep that', () => {
  const kept = () => readdirSync(join(project.folder, 'bin')).filter((name) => name !== 'tides');
  project.runChecker();
  expect(kept()).toHaveLength(1);
  execFileSync('jar', ['cf', 'all.jar', '-C', 'bin', 'tides'], { cwd: project.folder });
  const command = [`-Djava.io.tmpdir=${project.folder}`, '-cp', 'all.jar', 'tides.TidesCheck', '--no-open'];
  expect(execFileSync('java', command, { cwd: project.folder, encoding: 'utf8' })).toContain('7 of 7 methods pass');
});

it('gives the same report as check does, and says so on a Java with no compiler', () => {
  project.save(NEVER_WEST);
  const { status, link } = project.runChecker();
  const { methods, findings } = check(NEVER_WEST);
  expect(status).toBe(1);
  expect(findings).toMatchObject([
    { text: 'Your water never moves west into column 0.', line: lineOf(NEVER_WEST, 'c > 1') },
  ]);
  expect(JSON.parse(JSON.stringify(reportAt(link)))).toMatchObject({ methods, findings });

  rmSync(join(project.folder, 'bin'), { recursive: true });
  const bare = project.runChecker({ java: ['--limit-modules', 'java.se'] });
  expect([bare.status, bare.stderr]).toEqual([2, expect.stringContaining('needs a JDK')]);
});

it('tells Nifty’s shape unasked, in both checkers', () => {
  const nifty = solution('nifty/RisingTides.java');
  expect(check(nifty)).toMatchObject({ status: 0, course: 'nifty', methods: { floodedRegionsIn: 'pass' } });
  const cwd = join(project.folder, 'nifty');
  writeFiles(cwd, {
    'RisingTides.java': nifty,
    'GridLocation.java': solution('course/GridLocation.java').replace('package tides;', ''),
    'TidesCheck.java': writeChecker('http://127.0.0.1:1/', 'nifty'),
  });
  execFileSync('javac', ['TidesCheck.java', 'RisingTides.java'], { cwd });
  const output = execFileSync('java', [`-Djava.io.tmpdir=${cwd}`, 'TidesCheck', '--no-open'], {
    cwd,
    encoding: 'utf8',
  });
  expect(output).toMatch(/^PASS +floodedRegionsIn/m);
});

it('says plainly what is wrong with code that cannot be run, and writes nothing beside it', () => {
  const broken = changed(solution(), 'return land;', 'return land');
  expect(check(broken)).toMatchObject({
    status: 1,
    findings: [{ kind: 'compile', line: null, at: { line: lineOf(broken, 'return land') } }],
  });
  const renamed = check(changed(solution(), 'int landLost(', 'int lostLand('));
  expect(renamed).toMatchObject({ status: 1, findings: [{ kind: 'missing', method: 'landLost' }] });
  expect(readdirSync(join(project.folder, 'lone'))).toEqual(['RisingTides.java']);

  const { status, stderr } = check(solution(), { PATH: project.sources });
  expect([status, stderr]).toEqual([2, expect.stringContaining('javac was not found')]);
  rmSync(join(project.folder, 'lone'), { recursive: true });
});

it('reports a fault on one-row terrains last, and warns of printing without failing it', () => {
  const thin = changed(solution(), 'boolean[][] flooded =', 'System.out.print(terrain[1][0]); boolean[][] flooded =');
  const { findings, warnings } = check(changed(thin, '[cell.col] - height', '[cell.col] + height'));
  expect(findings).toMatchObject([{ method: 'heightAboveWater' }, { method: 'floodedRegionsIn', scope: 'thin' }]);
  expect(warnings).toMatchObject([{ text: expect.stringContaining('printing') }]);
});

it('names no cause from the few answers of a method that mostly crashes', () => {
  const crashing = startingIslandsWith('if (totalVisibleLand(height) == 0) return 1; throw new Error();');
  const [{ text }] = check(crashing).findings;
  expect(text).toContain('crashes');
  expect(text).not.toContain('Bodies of water');
});

const TANGLES = JSON.parse(readFileSync(join(STUDENTS, 'tangles.json'), 'utf8'));
const verdictsIn = (stdout) =>
  Object.fromEntries(
    [...stdout.matchAll(/^([A-Z]+) +(\w+)/gm)].map(([, verdict, name]) => [name, verdict.toLowerCase()]),
  );

it.each(TANGLES)('gives one verdict in the terminal, the link and check: $name', ({ edits, wrong }) => {
  const source = edits.reduce((text, { from, to }) => changed(text, from, to), solution());
  project.save(source);
  const { stdout, link } = project.runCompiled();
  const { methods } = check(source);
  expect(Object.keys(methods).filter((name) => methods[name] === 'fail')).toEqual(wrong);
  expect(reportAt(link).methods).toEqual(methods);
  expect(verdictsIn(stdout)).toEqual(methods);
});

it('leads with the verdicts and a terrain, ends with the address, and leaves no file', () => {
  project.save(NEVER_WEST);
  const before = readdirSync(project.folder);
  const { stdout, link } = project.runCompiled();
  expect(stdout.match(/^FAIL/gm)).toHaveLength(1);
  expect(stdout).toMatch(/^PASS[^]*smallest terrain[^]*Right +~ ~/);
  expect(stdout.trim().split('\n').at(-1)).toBe(link);
  expect(readdirSync(project.folder)).toEqual(before);
});

it('hands the report to a browser on loopback, and then prints no address', () => {
  const [bin, page] = [join(project.folder, 'desktop'), join(project.folder, 'desktop/page.html')];
  const browser = `fetch(process.argv[2]).then((reply) => reply.text()).then((text) => require('fs').writeFileSync(${JSON.stringify(page)}, text))`;
  writeFiles(bin, { 'xdg-open': `#!/usr/bin/env node\n${browser}` });
  execFileSync('chmod', ['+x', join(bin, 'xdg-open')]);
  const env = { ...process.env, DISPLAY: ':0', PATH: `${bin}:${process.env.PATH}` };
  const { stdout } = spawnSync('java', ['-cp', 'bin', 'tides.TidesCheck'], {
    cwd: project.folder,
    encoding: 'utf8',
    env,
  });
  expect(stdout).toMatch(/has opened in your browser\.\s*$/);
  expect(stdout).not.toContain('http');
  return expect
    .poll(() => reportAt(/href="(.*?)"/.exec(readFileSync(page, 'utf8'))[1].replaceAll('&amp;', '&')).methods, {
      timeout: 20_000,
    })
    .toMatchObject({ floodedRegionsIn: 'fail' });
});

it('never passes an old class file for a source that does not compile, however old the source', () => {
  project.save(solution());
  project.runChecker();
  project.save(changed(solution(), 'return land;', 'return land'));
  utimesSync(join(project.sources, 'RisingTides.java'), 1000, 1000);
  const { status, stdout } = project.runCompiled();
  expect([status, stdout]).toEqual([1, expect.stringMatching(/does not compile with JDK \d+ at line \d+/)]);
});

it('runs under the user’s own options for Java, and from classes that an editor marked as preview', () => {
  project.save(NEVER_WEST);
  project.runChecker();
  for (const name of readdirSync(join(project.folder, 'bin/tides'))) {
    const path = join(project.folder, 'bin/tides', name);
    writeFileSync(path, readFileSync(path).fill(0xff, 4, 6));
  }
  const env = { JAVA_TOOL_OPTIONS: '-XX:+UseG1GC -Xms512m' };
  const { link } = project.runCompiled({ java: ['--enable-preview'], env });
  expect(reportAt(link).findings).toMatchObject([{ line: lineOf(NEVER_WEST, 'c > 1') }]);
});

it('leaves every line out of the reports of an instructor’s checker that hides them', () => {
  project.save(writeChecker('http://127.0.0.1:1/', 'rutgers', true), 'TidesCheck.java');
  const { findings } = reportAt(project.runChecker().link);
  expect(findings).toMatchObject([{ text: 'Your water never moves west into column 0.', line: null }]);
});

it('checks a Hole Counter alike in both ways, and tells each thing that it assumes of its file', () => {
  const right = solution('holes/HoleCounter.java');
  const assuming = [
    ['"grid.txt"', '"grid2.txt"'],
    ['int cols = in.nextInt();', 'in.nextInt(); int cols = 10;'],
    ['return grid;', 'if (in.hasNextLine()) in.next(); return grid;'],
    ['System.out.println("Programming F', 'System.out.println("------\\nProgramming F'],
  ].reduce((text, [from, to]) => changed(text, from, to), right);
  const cwd = writeFiles(join(project.folder, 'holes'), {
    'HoleCounter.java': assuming,
    'TidesCheck.java': writeChecker('http://127.0.0.1:1/', 'holes'),
  });
  execFileSync('javac', ['TidesCheck.java', 'HoleCounter.java'], { cwd });
  const { stdout } = spawnSync('java', ['TidesCheck', '--no-open'], { cwd, encoding: 'utf8' });
  const { methods, findings } = reportAt(/^http\S+$/m.exec(stdout)[0]);
  expect(findings.map(({ text }) => /grid2|newline|ten columns|dashes/.exec(text)?.[0])).toEqual([
    'grid2',
    'newline',
    'ten columns',
    'dashes',
  ]);
  expect(verdictsIn(stdout)).toEqual(methods);

  const withComma = changed(right, 'new File(name));', 'new File(name)).useDelimiter("[,\\\\n]");');
  expect(check(withComma, process.env, 'comma/HoleCounter.java')).toMatchObject({ status: 0, course: 'holes' });
});
