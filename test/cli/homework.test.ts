import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { parseTerrain, RisingTides } from '../../src/index.js';
import { useCommand } from './command.js';

const { folder, run } = useCommand();
const read = (path) => readFileSync(join(folder, path), 'utf8');
const keyIn = (out) => Papa.parse(read(`${out}/key/answers.csv`).trim(), { header: true, dynamicTyping: true }).data;

it.each([
  ['rutgers', 'always'],
  ['stanford', 'reached'],
])("writes a key that agrees with report on the handed-out file, by %s's rule", async (course, rule) => {
  await run('homework', '--seed', 'week 3', '--count', '2', '--course', course, '--out', course);
  const { file, height, future, row, col, seed, lowest, highest, ...answers } = keyIn(course)[1];
  const flags = ['--height', height, '--future', future, '--cell', `${col},${row}`, '--source-rule', rule].map(String);
  const { stdout } = await run('report', `${course}/handout/${file}`, '--json', ...flags);
  expect(JSON.parse(stdout)).toMatchObject({ rows: 8, cols: 10, elevationExtrema: [lowest, highest], ...answers });
  expect(seed).toBe('week 3-2');
  expect(read(`${course}/key/answer-key.html`).match(/class="wet/g)).toHaveLength(
    keyIn(course).reduce((wet, { totalVisibleLand }) => wet + 80 - totalVisibleLand, 0),
  );
});

it.each(['rutgers', 'stanford'])('asks for traces that a student of %s can work from the handout', async (course) => {
  await run(
    'homework',
    '--seed',
    'trace',
    '--count',
    '12',
    '--tracing',
    '--course',
    course,
    '--out',
    `traced-${course}`,
  );
  for (const { file, height, taken, queue, visited, parents } of keyIn(`traced-${course}`)) {
    const terrain = parseTerrain(read(`traced-${course}/handout/${file}`));
    const { rows, cols, heights, sources } = terrain;
    const isLow = (row, col) => row >= 0 && row < rows && col >= 0 && col < cols && heights[row * cols + col] <= height;
    const queued = sources
      .filter(({ row, col }) => course === 'rutgers' || isLow(row, col))
      .map(({ row, col }) => [row, col]);
    for (let front = 0; front < taken; front++) {
      const [row, col] = queued[front];
      for (const next of [
        [row - 1, col],
        [row, col + 1],
        [row + 1, col],
        [row, col - 1],
      ]) {
        if (isLow(...next) && !queued.some((old) => old.join() === next.join())) queued.push(next);
      }
    }
    expect(queue).toBe(
      queued
        .slice(taken)
        .map((at) => `(${at.join(', ')})`)
        .join(' '),
    );
    if (course !== 'rutgers') {
      expect(parents).toBeUndefined();
      continue;
    }

    const land = new RisingTides(terrain)
      .floodedRegionsIn(height)
      .flat()
      .flatMap((isWet, cell) => (isWet ? [] : cell));
    const [parent, size] = [{}, {}];
    const find = (cell) => ((parent[cell] ??= cell) === cell ? cell : find(parent[cell]));
    const touch = (a, b) =>
      Math.abs((a % cols) - (b % cols)) <= 1 && Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) <= 1;
    for (const a of land.slice(0, visited)) {
      for (const b of land.filter((b) => touch(a, b))) {
        const [large, small] = [find(a), find(b)].sort((x, y) => (size[y] ?? 1) - (size[x] ?? 1));
        if (large !== small) [parent[small], size[large]] = [large, (size[large] ?? 1) + (size[small] ?? 1)];
      }
    }
    expect(parents).toBe(
      Object.entries(parent)
        .map((pair) => pair.join('>'))
        .join(' '),
    );
  }
  const { queue } = keyIn(`traced-${course}`)[0];
  const answer = queue.replaceAll(') (', '), (');
  expect(read(`traced-${course}/key/answer-key.html`)).toContain(answer);
  expect(read(`traced-${course}/handout/worksheet.html`)).not.toContain(answer);
});

it('keeps the seed and the flood off the worksheet, and the seed as text in the key', async () => {
  await run('homework', '--seed', '=<b>secret', '--out', 'marked');
  expect(read('marked/handout/worksheet.html')).not.toMatch(/secret|class="wet/);
  expect(read('marked/key/answer-key.html')).toContain('=&#60;b&#62;secret');
  expect(keyIn('marked')[0].seed).toBe("'=<b>secret");
});

it('draws a large terrain as a picture, and replaces it only when told to', async () => {
  const args = ['homework', '--size', '40x60', '--traps', 'Basin, ties'];
  await run(...args);
  const first = read('homework/handout/terrain-1.terrain');
  expect(read('homework/handout/worksheet.html')).toContain('data:image/png');
  expect(await run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining('not empty') });
  await run(...args, '--force');
  expect(read('homework/handout/terrain-1.terrain')).not.toBe(first);
});

it.each([
  ['--size 8,10', /such as 8x10/],
  ['--size 6000', /limit is 25 million/],
  ['--size 40x60 --tracing', /fit on paper/],
  ['--size 2x2', /no room/],
  ['--traps basin,moat', /bridge, ties/],
])('refuses %s', async (args, message) => {
  const result = await run('homework', '--out', 'refused', ...args.split(' '));
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
