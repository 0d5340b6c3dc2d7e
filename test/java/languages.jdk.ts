import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { buildRuntime, RUNTIMES } from '../../scripts/runtimes/build.js';
import { useCommand } from '../cli/command.js';
import { changed, rowsByName, solution, writeFiles } from './solutions.js';

const { folder, run } = useCommand();
beforeAll(() => symlinkSync(RUNTIMES, join(folder, 'app/runtimes'), 'junction'));

describe.each([
  ['python', 'python', 'rising_tides.py'],
  ['stanford', 'cpp', 'RisingTides.cpp'],
] as const)('the course %s', (course, language, file) => {
  const right = () => solution(`${language}/${file}`);

  it('is told unasked, and graded in the sandbox', async () => {
    await buildRuntime(language);
    const [{ from, to }] = JSON.parse(solution(`${language}/mistakes.json`));
    writeFiles(join(folder, course), {
      [`ada_1_11_${file}`]: right(),
      [`ben_2_12_${file}`]: changed(right(), from, to),
    });
    const { stdout, stderr } = await run('grade', course, '--seed', 'spring');
    expect(Object.values(rowsByName(stdout)), stderr).toMatchObject([{ score: 30 }, { score: 0, out_of: 30 }]);
  });

  it('has an autograder that brings its own runtime', async () => {
    await run('autograder', 'gradescope', '--course', course, '--seed', 'spring', '--out', `${course}-bundle`);
    const home = writeFiles(join(folder, `${course}-bundle`), { [`submission/${file}`]: right() });
    // The student's code must be able to reach the runtime, as it can on the service.
    chmodSync(folder, 0o755);
    const script = 'unzip -q autograder.zip -d source && cp source/run_autograder . && bash source/setup.sh';
    execFileSync('bash', ['-c', `${script} && ./run_autograder`], { cwd: home });
    expect(JSON.parse(readFileSync(join(home, 'results/results.json'), 'utf8')).score).toBe(30);
  });
});

it('grades the Hole Counter, and draws its grid for the class', async () => {
  const right = solution('holes/HoleCounter.java');
  const { from, to } = JSON.parse(solution('holes/mistakes.json')).find(({ method }) => method === 'count');
  writeFiles(join(folder, 'holes'), { 'ada.java': right, 'ben.java': changed(right, from, to) });
  const { stdout, stderr } = await run('grade', 'holes', '--seed', 'spring', '--out', 'holes-graded');
  expect(Object.values(rowsByName(stdout)), stderr).toMatchObject([{ score: 100 }, { count: 0, output: 30 }]);
  expect(readFileSync(join(folder, 'holes-graded/class.html'), 'utf8')).toMatch(/<caption>\s*grid.txt/);
});
