import { expect, it } from 'vitest';
import { firstDifference } from '../../src/check/typed/hole-output.js';
import { parseHoleGrid } from '../../src/formats/holes/grid.js';

const GRID = parseHoleGrid('111\n101\n111');
const RIGHT =
  'Programming Fundamentals\nNAME: Ada\nPROGRAMMING ASSIGNMENT 3\n\n111\n101\n111\n\nNumber of holes is 1\n';

it.each([RIGHT, RIGHT.trimEnd(), `${RIGHT}\n`, RIGHT.replaceAll('\n', '\r\n')])('finds none in %j', (printed) => {
  expect(firstDifference(printed, GRID, 1)).toBeUndefined();
});

it.each([
  [`---\n${RIGHT}`, 1, '---', 'Programming Fundamentals'],
  [RIGHT.replace('NAME', 'Name'), 2, 'Name: Ada', 'NAME: < name >'],
  [RIGHT.replace('\n\n', '\n'), 4, '111', ''],
  [RIGHT.replace('101', '101 '), 6, '101 ', '101'],
  [RIGHT.replace(' is 1', ' is 2'), 9, 'Number of holes is 2', 'Number of holes is 1'],
  [RIGHT.split('\nNumber')[0], 9, '', 'Number of holes is 1'],
  [`${RIGHT}---\n`, 10, '---', ''],
])('finds the first line that differs in %j', (printed, line, yours, right) => {
  expect(firstDifference(printed, GRID, 1)).toEqual({ line, yours, right });
});
