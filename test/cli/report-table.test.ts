import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { heightsArgument } from '../../src/cli/arguments.js';
import { useCommand } from './command.js';

const { folder, run } = useCommand();

beforeAll(() => {
  writeFileSync(join(folder, 'bay'), 'local\n2\n4\n1\n0\n0\n0.3 -6 3 -2\n2 -1 3 0.5\n');
  writeFileSync(join(folder, '=sum'), '1 2 1 0 0 1 5');
});

it('gives a row for each file at each height', async () => {
  expect((await run('report', 'bay', '=sum', '--heights', '-7,0.1', '--future', '3')).stdout).toBe(
    [
      'File  Water  Lowest  Highest  Flooded  Above water  Land  Land lost  Islands',
      'bay      -7      -6        3     true          7.3     7          7        1',
      'bay     0.1      -6        3     true          0.2     5          5        2',
      '=sum     -7       1        5     true            8     1          0        1',
      '=sum    0.1       1        5     true          0.9     1          0        1',
      '',
      'Flooded and Above water are for (0, 0). Land lost is for a future height of 3.\n',
    ].join('\n'),
  );
});

it('keeps a name as text in CSV, and a negative number as a number', async () => {
  const { stdout } = await run('report', '=sum', '--height', '-7', '--csv');
  expect(stdout.split('\r\n')[1]).toBe(`"'=sum",-7,1,5,true,8,1,0,1`);
});

it('goes on past a file that it refuses', async () => {
  const { status, stdout, stderr } = await run('report', 'absent', 'bay', '--json');
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^absent: There is no such file.\n/) });
  expect(JSON.parse(stdout)).toMatchObject([{ file: 'bay', height: 0, totalVisibleLand: 5 }]);
});

it('still takes the last of a repeated --height', async () => {
  const { stdout } = await run('report', 'bay', '--height', '0', '--height', '3', '--json');
  expect(JSON.parse(stdout).totalVisibleLand).toBe(0);
});

it('steps through a range as on paper', () => {
  expect(heightsArgument('−1, 0:0.3:0.1; 5:6')).toEqual([-1, 0, 0.1, 0.2, 0.3, 5, 6]);
});

it.each(['', 'ten', '1,000', '5:0', '0:5:0', '0:1:1:1', '0:1e9'])('refuses the heights "%s"', (text) => {
  expect(() => heightsArgument(text)).toThrow(/Expected heights|limit/);
});
