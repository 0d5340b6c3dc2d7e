import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { writeChecker } from '../../src/runners/java/checker.js';
import { reportOfLink } from '../../src/check/report/link.js';
import { readLink } from '../../src/formats/link/share-link.js';
import { CLI, lineOf, NEVER_WEST, Project } from './project.js';
import { changed, solution, startingIslandsWith, writeFiles } from './solutions.js';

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
  const { status, stdout } = project.runChecker({
    javac: ['--release', '10', '-Xlint:all,-options,-overrides', '-Werror', '-encoding', 'ascii'],
  });
  expect(stdout).toContain('7 of 7 methods pass');
  expect(status).toBe(0);
});

it('gives the same report as check does, and its verdicts with no compiler module', () => {
  project.save(NEVER_WEST);
  const { status, link } = project.runChecker();
  const { methods, findings } = check(NEVER_WEST);
  expect(status).toBe(1);
  expect(findings).toMatchObject([
    { text: 'Your water never moves west into column 0.', line: lineOf(NEVER_WEST, 'c > 1') },
  ]);
  expect(JSON.parse(JSON.stringify(reportAt(link)))).toMatchObject({ methods, findings });

  const bare = project.runChecker({ java: ['--limit-modules', 'java.base'] });
  expect(bare.status).toBe(1);
  expect(reportAt(bare.link)).toMatchObject({ methods, findings: [{ text: findings[0].text, line: null }] });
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
