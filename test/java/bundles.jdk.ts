import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, copyFileSync, lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { useCommand } from '../cli/command.js';
import { changed, rowsByName, solution, startingIslandsWith, writeFiles } from './solutions.js';

const { folder, run, start } = useCommand();
const shell = (command, cwd, env = {}) =>
  promisify(execFile)('bash', ['-c', command], { cwd, env: { ...process.env, ...env } });
const OPTIONS = ['--seed', 'a private seed', '--weights', 'landLost=0,numOfIslands=40'];

const wrong = changed(solution(), 'if (c > 0 && !flooded', 'if (c > 1 && !flooded');
let row, feedback;

beforeAll(async () => {
  // The student's code must be able to reach the tools, as it can on the services.
  chmodSync(folder, 0o755);
  writeFiles(folder, { 'class/wrong.java': wrong });
  row = rowsByName((await run('grade', 'class', ...OPTIONS, '--out', 'graded')).stdout)['wrong.java'];
  feedback = readFileSync(join(folder, 'graded/feedback/wrong.java.txt'), 'utf8');
  expect(row.score).toBe(70);
  // The tests install nothing, so the bundles name the JDK that CI has.
  for (const service of ['gradescope', 'autolab']) await run('autograder', service, ...OPTIONS, '--jdk', '17');
});

/** Right, unless it can read the file. */
const failingIfItReads = (path) =>
  startingIslandsWith(`new java.io.FileInputStream(${JSON.stringify(path)}).close(); return -1;`);

describe('Gradescope', () => {
  const home = join(folder, 'autograder');
  beforeAll(async () => {
    mkdirSync(home);
    await shell(
      'unzip -q ../gradescope/autograder.zip -d source && cp source/run_autograder . && bash source/setup.sh',
      home,
    );
  });

  async function submit(files) {
    await shell('rm -rf submission results && mkdir submission results', home);
    writeFiles(join(home, 'submission'), files);
    await shell('./run_autograder', home);
    return JSON.parse(readFileSync(join(home, 'results/results.json'), 'utf8'));
  }

  it('gives the marks and the feedback that grade gives', async () => {
    const { score, output, output_format, tests } = await submit({ 'src/tides/RisingTides.java': wrong });
    expect({ score, output_format }).toEqual({ score: row.score, output_format: 'text' });
    const scored = tests.filter((test) => 'score' in test);
    expect(scored).toHaveLength(7);
    for (const test of scored) expect(test).toMatchObject({ score: row[test.name], visibility: 'after_published' });
    expect(tests.at(-1)).toMatchObject({ output: feedback, visibility: 'after_published' });

    // Until then a student sees only what the public cases show.
    const shown = tests.filter(({ visibility }) => visibility === 'visible');
    expect(shown.filter(({ status }) => status === 'failed')).toMatchObject([
      { name: 'floodedRegionsIn (public cases)' },
    ]);
    expect(output).toContain('Score: 70 of 100');
    expect(output).not.toContain(feedback);
  });

  it('tells a student who handed in no code', async () => {
    expect(await submit({ 'RisingTides.class': '' })).toMatchObject({
      score: 0,
      output: expect.stringMatching(/hand in the .java/),
    });
  });

  it.runIf(process.getuid?.() === 0)('keeps the seed from the student’s code', async () => {
    const source = failingIfItReads(join(home, 'source/grading.json'));
    expect((await submit({ 'RisingTides.java': source })).score).toBe(100);
  });
});

describe('Autolab', () => {
  // On a busy machine the usual limit would cut the search for lines short.
  async function submit(name, source, command = 'GRADER_SECONDS=550 make') {
    const job = writeFiles(join(folder, name), { 'RisingTides.java': source });
    copyFileSync(join(folder, 'autolab/autograde.tar'), join(job, 'autograde.tar'));
    copyFileSync(join(folder, 'autolab/autograde-Makefile'), join(job, 'Makefile'));
    // Autolab reads both streams as one, and takes the scores from the last line.
    const { stdout } = await shell(`${command} 2>&1`, job);
    const [, text, last] = /^(.*)\n(.*)$/s.exec(stdout.trimEnd());
    return { text, scores: JSON.parse(last).scores };
  }

  it('gives the marks and the feedback that grade gives, and no score for a method worth nothing', async () => {
    const { text, scores } = await submit('job-1', wrong);
    expect(text).toBe(feedback);
    expect(row).toMatchObject(scores);
    expect(Object.keys(scores)).toHaveLength(6);
  });

  it('keeps the seed from the student’s code', async () => {
    const { scores } = await submit('job-2', failingIfItReads(join(folder, 'job-2/rising-tides/grading.json')));
    expect(scores.numOfIslands).toBe(40);
  });

  it.each([
    [
      'has no JDK',
      `tar -xf autograde.tar && PATH= JAVA_HOME= "${process.execPath}" rising-tides/node/grader.mjs autolab`,
    ],
    ['runs out of time', 'GRADER_SECONDS=0.5 make'],
  ])('gives no score, and never 0, when it %s', async (name, command) => {
    const { text, scores } = await submit(name, wrong, command);
    expect(text).toContain('no score yet');
    expect(Object.values(scores)).toEqual(Array(6).fill(null));
  });
});

it('installs the pinned Node.js where the image’s own is too old, and refuses any other download', async () => {
  const name = `node-v22.22.0-linux-${process.arch}`;
  const archive = gzipSync(
    createTar([{ name: `${name}/bin/node`, data: '#!/bin/sh\necho fresh\n', attrs: { mode: '755' } }]),
  );
  const server = createServer(({ url }, response) => response.end(url === `/v22.22.0/${name}.tar.gz` ? archive : ''));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const script = readFileSync(join(folder, 'autolab/install.sh'), 'utf8');
  const trusting = script.replace(/[\da-f]{64}/g, createHash('sha256').update(archive).digest('hex'));
  const image = writeFiles(join(folder, 'image'), {
    'old/node': '#!/bin/sh\nexit 1\n',
    'real.sh': script,
    'trusting.sh': trusting,
  });
  chmodSync(join(image, 'old/node'), 0o755);
  const env = {
    PATH: `${join(image, 'old')}:${process.env.PATH}`,
    NODEJS_ORG_MIRROR: `http://127.0.0.1:${server.address().port}`,
    no_proxy: '127.0.0.1',
  };
  await expect(shell('bash real.sh tools', image, env)).rejects.toThrow(/checksum did NOT match/);
  expect(lstatSync(join(image, 'tools/node'), { throwIfNoEntry: false })).toBeUndefined();
  expect((await shell('bash trusting.sh tools', image, env)).stdout).toContain('fresh');
});

it('gives both bundles the same private seed unasked, and the newest long-term JDK', async () => {
  const env = { ...process.env, XDG_DATA_HOME: join(folder, 'data') };
  for (const service of ['gradescope', 'autolab']) {
    const { stdout } = await start(['autograder', service, '--out', `plain-${service}`], env).finished;
    expect(stdout).toContain(readFileSync(join(folder, 'data/rising-tides/seed.txt'), 'utf8'));
  }
  const { stdout } = await shell('tar -xOf plain-autolab/autograde.tar rising-tides/grading.json', folder);
  expect(JSON.parse(stdout).seed).toMatch(/^[\da-f]{16}$/);
  expect(readFileSync(join(folder, 'plain-autolab/install.sh'), 'utf8')).toContain('version=25');
});
