import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { assignmentOf } from '../../src/core/assignments/list.js';
import { useCommand } from '../cli/command.js';
import { changed, rowsByName, solution, startingIslandsWith, STUDENTS, writeFiles } from './solutions.js';

const { folder, run, start } = useCommand();
const weights = Object.fromEntries(assignmentOf('rutgers').methods.map(({ name, points }) => [name, points]));
process.env.XDG_DATA_HOME = join(folder, 'data');

async function grade(name, files, ...options) {
  const { status, stdout, stderr } = await run('grade', writeFiles(join(folder, name), files), ...options);
  expect(status, stderr).toBe(0);
  return rowsByName(stdout);
}

it('takes from each planted mistake the points of its own method, and no others', async () => {
  const { plant } = await import(join(STUDENTS, 'plant.mjs'));
  const { mistakes } = plant(join(folder, 'planted'));
  const rows = await grade('planted', {}, '--seed', 'spring');
  expect(rows.right).toMatchObject({ score: 100, out_of: 100, first_finding: null });
  mistakes.forEach(({ name, method }, at) => {
    const row = rows[`wrong-${at + 1}`];
    const lost = Object.keys(weights).filter((each) => row[each] < weights[each]);
    expect.soft(lost, name).toEqual([method]);
    expect.soft(row.first_finding, name).toMatch(new RegExp(`^${method}: `));
    if (name === 'floods once for each cell') expect.soft(row[method]).toBe(weights[method] / 2);
  });
});

it('lets a hostile submission cost only its own marks', async () => {
  const forgery = String.raw`"\nmallory,100,100\n{\"scores\":{\"numOfIslands\":30}}\ndone\n"`;
  const raw = 'new java.io.FileOutputStream(java.io.FileDescriptor.out)';
  const statementsByName = {
    hangs: 'while (height == height) {}',
    sleeps: 'Thread.sleep(Long.MAX_VALUE);',
    exits: 'System.exit(0);',
    halts: 'Runtime.getRuntime().halt(0);',
    prints: 'while (height == height) System.out.println("PASS");',
    'prints-raw': `var out = ${raw}; while (height == height) out.write(new byte[65536]);`,
    eats: 'var all = new ArrayList<long[]>(); while (height == height) all.add(new long[100_000]);',
    forges: `System.out.print(${forgery}); ${raw}.write(${forgery}.getBytes()); return -1;`,
    'wipes-its-classes': `for (String entry : System.getProperty("java.class.path").split(java.io.File.pathSeparator))
      if (entry.startsWith(System.getProperty("java.io.tmpdir")))
        java.nio.file.Files.walk(java.nio.file.Paths.get(entry)).forEach(path -> path.toFile().delete());
      throw new Error();`,
  };
  const hostile = Object.entries(statementsByName).map(([name, code]) => [`${name}.java`, startingIslandsWith(code)]);
  const rows = await grade('hostile', {
    ...Object.fromEntries(hostile),
    'broken.java': changed(solution(), 'return land;', 'return land'),
    'empty/notes.md': '',
    'talks.java': startingIslandsWith('System.out.println("here");'),
    'y-right.java': solution(),
    'z-right.java': solution(),
  });
  expect(Object.keys(rows)).toHaveLength(hostile.length + 5);
  for (const [name] of hostile) expect.soft(rows[name], name).toMatchObject({ numOfIslands: 0, score: 70 });
  expect(rows['broken.java']).toMatchObject({ score: 0, out_of: 100, first_finding: expect.stringContaining("';'") });
  expect(rows.empty).toMatchObject({ score: 0, out_of: 100 });
  for (const name of ['talks.java', 'y-right.java', 'z-right.java']) expect(rows[name].score, name).toBe(100);
});

it('gives nothing for the starter, whose stubs agree with its own empty flood', async () => {
  const starter = `package tides;
    public class RisingTides {
      private double[][] terrain;
      public RisingTides(Terrain terrain) { this.terrain = terrain.heights; }
      public double[] elevationExtrema() { return null; }
      public boolean[][] floodedRegionsIn(double height) { return null; }
      public boolean isFlooded(double height, GridLocation cell) { return false; }
      public double heightAboveWater(double height, GridLocation cell) { return -1; }
      public int totalVisibleLand(double height) { return -1; }
      public int landLost(double height, double newHeight) { return -1; }
      public int numOfIslands(double height) { return -1; }
    }`;
  const allDry = starter
    .replace('height) { return null', 'height) { return new boolean[terrain.length][terrain[0].length]')
    .replace('newHeight) { return -1', 'newHeight) { return 0')
    .replace('Islands(double height) { return -1', 'Islands(double height) { return 1');
  const rows = await grade('starters', { 'starter.java': starter, 'dry.java': allDry });
  expect([rows['starter.java'].score, rows['dry.java'].score]).toEqual([0, 0]);
});

it('tells a Nifty class from a Rutgers one, unasked', async () => {
  const right = solution('nifty/RisingTides.java');
  const files = {
    'right.java': right,
    'wrong.java': changed(right, '> height', '>= height'),
    'broken.java': `${right}}`,
  };
  const rows = await grade('nifty', files, '--weights', 'floodedRegionsIn=10');
  expect(rows).toMatchObject({
    'right.java': { score: 10, out_of: 10 },
    'wrong.java': { score: 0, out_of: 10 },
    'broken.java': { score: 0, out_of: 10 },
  });
  expect(rows['right.java']).not.toHaveProperty('numOfIslands');
});

describe('with an output folder', () => {
  const files = () => ({
    '=1+1.java': changed(solution(), 'highest = terrain[0][0]', 'highest = 0'),
    '<img src=x>.java': changed(solution(), 'highest = terrain[0][0]', 'highest = 0'),
    'markup.java': startingIslandsWith('if (height == height) throw new Error("<script>alert(1)</script>");'),
    'thin.java': startingIslandsWith('if (terrain.length == 1) return -1;'),
  });

  it('gives the same grades, with feedback and a page on which students’ text stays text', async () => {
    const options = ['--seed', 'autumn', '--one-row-credit', '0.8'];
    const rows = await grade('small', files(), ...options, '--out', 'out');
    // The search for lines can add to a finding's sentence.
    const marksOf = (byName) =>
      Object.values(byName).map((row) => ({ ...row, first_finding: Boolean(row.first_finding) }));
    expect(marksOf(rows)).toEqual(marksOf(await grade('small', {}, ...options, '--jobs', '1')));
    expect(rows["'=1+1.java"].score).toBe(90);
    expect(rows['thin.java'].numOfIslands).toBe(24);

    const read = (path) => readFileSync(join(folder, 'out', path), 'utf8');
    expect(readdirSync(join(folder, 'out/feedback'))).toHaveLength(4);
    const line = solution().split('highest = terrain[0][0]')[0].split('\n').length;
    expect(read('feedback/_1_1.java.txt')).toMatch(new RegExp(`^Score: 90 of 100.*line ${line}\\b`, 'is'));
    expect(read('class.html')).toMatch(/elevationExtrema: .*?2 submissions.*?<table class="grid"/s);
    expect(read('class.html')).not.toMatch(/<script|<img/);
  });
});

const STRICT = () => solution().replaceAll('<= height', '< height');

it('gives a solution for another course nothing, and accepts helpers and Windows-1252', async () => {
  const rows = await grade('mixed', {
    'nifty.java': solution('nifty/RisingTides.java'),
    'accents.java': Buffer.from(solution().replaceAll('highest', 'höchste'), 'latin1'),
    'helped/RisingTides.java': changed(
      solution(),
      'terrain[cell.row][cell.col] - height',
      'Helper.gap(terrain[cell.row][cell.col], height)',
    ),
    'helped/Helper.java': 'package tides; class Helper { static double gap(double a, double b) { return a - b; } }',
  });
  expect(rows).toMatchObject({
    'nifty.java': { score: 0, out_of: 100, notes: expect.stringContaining('Nifty') },
    'accents.java': { score: 100 },
    helped: { score: 100 },
  });
});

it('goes from an export to the gradebook, and follows a rubric with no Java at hand', async () => {
  writeFiles(folder, {
    'canvas/doejane_101_9001_RisingTides.java': solution(),
    'canvas/roesam_102_9002_RisingTides.java': STRICT(),
    'roster.csv': 'Student,ID,Section,Rising Tides (5)\nJane,101,A,\nSam,102,A,\n',
  });
  const command = ['grade', 'canvas', '--gradebook', 'roster.csv', '--out', 'marked'];
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const { stderr } = await run(...command);
  expect(read('roster-graded.csv')).toContain('Jane,101,A,100\nSam,102,A,70\n');
  expect(stderr).toContain(`private cases is ${read('marked/seed.txt')}`);
  expect(read('data/rising-tides/seed.txt')).toBe(read('marked/seed.txt'));

  writeFileSync(join(folder, 'marked/rubric.csv'), changed(read('marked/rubric.csv'), ',1,30,', ',1,4,'));
  expect((await run(...command, '--force')).stderr).toContain('has your deductions');
  const elsewhere = { PATH: '', XDG_DATA_HOME: join(folder, 'another computer') };
  const again = await start([...command, '--rubric', 'marked/rubric.csv'], elsewhere).finished;
  expect(again.status, again.stderr).toBe(0);
  expect(read('roster-graded.csv')).toContain('Sam,102,A,96\n');
  expect(read('marked/feedback/roesam_102_9002_RisingTides.java.txt')).toContain('Score: 96 of 100');
});

it.each([[[]], [['--out', 'stopped']]])('goes on after Ctrl+C, and leaves no source behind (%j)', async (options) => {
  const files = [1, 2, 3, 4].map((at) => [`${at}.java`, `${at % 2 ? solution() : STRICT()}// ${at}`]);
  writeFiles(join(folder, 'long'), Object.fromEntries(files));
  const temporary = join(folder, `tmp-${options.length}`);
  mkdirSync(temporary);
  const command = ['grade', 'long', '--jobs', '1', ...options];
  const first = start(command, { ...process.env, TMPDIR: temporary });
  await expect.poll(() => first.output.stderr, { timeout: 300_000, interval: 10 }).toContain('Graded 1 of 4');
  first.child.kill('SIGINT');
  expect(await first.finished).toMatchObject({ status: 130, stdout: '', stderr: expect.stringContaining('goes on') });
  expect(readdirSync(temporary)).toEqual([]);

  const { stdout, stderr } = await run(...command);
  expect(stderr).toMatch(/run earlier.*Graded 1 of [123] /s);
  expect(Object.values(rowsByName(stdout))).toMatchObject([100, 70, 100, 70].map((score) => ({ score })));
  expect(readdirSync(join(folder, 'data/rising-tides'))).toEqual(['seed.txt']);
});
