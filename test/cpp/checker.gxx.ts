import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { reportOfLink } from '../../src/check/report/link.js';
import { readLink } from '../../src/formats/link/share-link.js';
import { useCommand } from '../cli/command.js';
import { changed, solution, writeFiles } from '../java/solutions.js';

const { folder, run } = useCommand();
const STAND_INS = resolve('test/cpp/stand-ins');
/** With all that could end a C++ string early. */
const APP = 'https://example.edu/tidés/?a="\\??/';
const right = solution('stanford/RisingTides.cpp');

const compile = (...args) =>
  execFileSync('g++', ['-std=c++11', '-pthread', `-I${STAND_INS}`, ...args], { cwd: folder });

beforeAll(async () => {
  writeFiles(folder, { 'TidesCheck.cpp': (await run('checker', '--course', 'stanford', '--app-url', APP)).stdout });
  compile('-Wall', '-Wextra', '-Werror', '-c', 'TidesCheck.cpp', join(STAND_INS, 'main.cpp'));
});

function test(source) {
  writeFiles(folder, { 'RisingTides.cpp': source });
  compile('RisingTides.cpp', 'TidesCheck.o', 'main.o', '-o', 'tests');
  const { status, stdout } = spawnSync(join(folder, 'tests'), { encoding: 'utf8' });
  const link = stdout.split('\n').find((line) => line.startsWith(`${APP}#`));
  return { status, stdout, report: link && reportOfLink(readLink(link.slice(APP.length)).extras.report) };
}

it('compiles in the older starter, whose tests have another header and name, and take no std::string', () => {
  const older = join(folder, 'older');
  cpSync(STAND_INS, older, { recursive: true, filter: (path) => !path.endsWith('GUI') });
  const macros = readFileSync(join(STAND_INS, 'GUI/SimpleTest.h'), 'utf8')
    .replace('STUDENT_TEST', 'ADD_TEST')
    .replace('logic_error(message)', 'logic_error(static_cast<const char*>(message))');
  writeFiles(older, { 'Testing/RisingTidesTests.h': macros });
  const options = ['-std=c++11', '-fsyntax-only', `-I${older}`, 'TidesCheck.cpp'];
  expect(spawnSync('g++', options, { cwd: folder, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

it('passes a right solution', () => {
  const { status, stdout } = test(right);
  expect([status, stdout.match(/^pass/gm).length]).toEqual([0, 2]);
});

it.each([
  ['stops at a tie', '> height', '>= height'],
  ['never flows west', 'todo.enqueue({here.row, here.col - 1});', ''],
  [
    'floods a high source',
    'todo.enqueue(source);',
    '{ todo.enqueue(source); }\n    #define return for (GridLocation s : sources) flooded[s.row][s.col] = true; return',
  ],
])('shows a small terrain, and links to the student’s grid, when the water %s', (_, from, to) => {
  const { status, stdout, report } = test(changed(right, from, to));
  expect(status).toBe(1);
  expect(stdout).toMatch(/Heights +Right +Yours/);
  expect(report).toMatchObject({
    course: 'stanford',
    methods: { floodedRegionsIn: 'fail' },
    findings: [{ kind: 'wrong' }],
  });
  const { flood, water } = report.findings[0].example;
  expect(flood.yours).not.toEqual(water);
  expect(water.length).toBeLessThanOrEqual(9);
});

it.each([
  ['crash', 'if (!terrain.inBounds(here.row, here.col)) continue;', '', /stopped with an error/],
  ['crash', 'Queue<GridLocation> todo;', 'Queue<GridLocation> todo; sources[0];', /stopped with an error/],
  ['endless', 'return flooded;', 'for (volatile bool again = true; again;) {} return flooded;', /never returns/],
  ['wrong', 'return flooded;', 'return Grid<bool>(999, 1);', /returned 999 rows/],
])('reports a fault of the kind %s', (kind, from, to, words) => {
  const { stdout, report } = test(changed(right, from, to));
  expect(stdout).toMatch(words);
  expect(report.findings[0].kind).toBe(kind);
});

it('fails a solution that is wrong only on a large terrain', () => {
  const { stdout } = test(
    changed(right, 'while (!todo.isEmpty())', 'for (int i = 0; i < 100000 && !todo.isEmpty(); i++)'),
  );
  expect(stdout).toMatch(/^pass.*^FAIL.*600 rows/ms);
});
