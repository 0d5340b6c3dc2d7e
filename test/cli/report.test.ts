import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { useCommand } from './command.js';

const { folder, start, run } = useCommand();
const answers = async (...args) => JSON.parse((await run('report', 'bay', '--json', ...args)).stdout);

beforeAll(() => {
  writeFileSync(join(folder, 'bay'), 'local\n2\n4\n1\n0\n0\n1 -6 3 -2\n2 -1 3 0.5\n');
  writeFileSync(join(folder, 'dry'), '1 1 0 5');
  writeFileSync(join(folder, 'cut'), '2 2 0 5');
  writeFileSync(join(folder, 'huge'), '');
  truncateSync(join(folder, 'huge'), 600e6);
});

it("prints the driver's six lines, with every input at 0", async () => {
  expect(await run('report', 'bay')).toEqual({
    status: 0,
    stderr: expect.stringMatching(
      /^bay: A source is above the water.*Rutgers, where it floods anyway.*--course stanford/,
    ),
    stdout: [
      'Elevation Extrema: Lowest Point -6 meters, Highest Point 3 meters',
      'Is (0, 0) Flooded: True',
      'Height at (0, 0): 1 meters above sea level',
      'Total Land: 5 cells of land above water',
      'Land Lost: Will lose 0 cells of land',
      'Number of Islands: 2 islands\n',
    ].join('\n'),
  });
});

it('takes a negative height and a cell as x,y, and prints signed JSON', async () => {
  expect(await answers('--height', '-5', '--future', '-7', '--cell', '1,0', '--offline')).toEqual({
    rows: 2,
    cols: 4,
    elevationExtrema: [-6, 3],
    isFlooded: true,
    heightAboveWater: -1,
    totalVisibleLand: 6,
    landLost: -1,
    landArea: null,
    numOfIslands: 1,
  });
});

it("replaces the file's sources with every --source", async () => {
  expect(await answers('--source', '3,0', '--source', '0,1')).toMatchObject({ isFlooded: false, totalVisibleLand: 4 });
});

it('leaves a high source dry under the reached rule', async () => {
  expect(await answers('--source-rule', 'reached')).toMatchObject({ isFlooded: false, totalVisibleLand: 8 });
});

it('follows the course’s rule, and names it only where the other would give other answers', async () => {
  expect(await answers('--course', 'stanford')).toMatchObject({ isFlooded: false, totalVisibleLand: 8 });
  expect(await answers('--course', 'stanford', '--source-rule', 'always')).toMatchObject({ isFlooded: true });
  expect((await run('report', 'bay', '--course', 'stanford')).stderr).toMatch(/Stanford, where it stays dry/);
  for (const inputs of ['--height 1 --future 1', '--height 1', '--future 2', '--heights 2,0 --future 3']) {
    const [rutgers, stanford] = await Promise.all(
      ['rutgers', 'stanford'].map((course) => run('report', 'bay', '--course', course, ...inputs.split(' '))),
    );
    expect(rutgers.stderr.includes('Rutgers'), inputs).toBe(rutgers.stdout !== stanford.stdout);
  }
});

it('says why nothing floods when there are no sources', async () => {
  expect(await run('report', 'dry')).toMatchObject({ status: 0, stderr: expect.stringContaining('no sources') });
});

it.each([
  ['absent', /^absent: There is no such file/],
  ['app', /^app: This is a folder/],
  ['huge', /^huge: A file of 600 MB/],
  ['cut', /^cut: The header promises/],
  ['bay --cell 4,0', /--cell 4,0 is off the map\. x runs from 0 to 3, and y from 0 to 1/],
  ['bay --source 0,-1', /--source 0,-1 is off the map/],
  ['bay --cell 1.5,0', /'1\.5,0'.*whole numbers/],
  ['bay --height ten', /'ten'/],
  ['bay --future 1,000', /thousands/],
  ['bay --source-rule never', /always, reached/],
])('refuses "report %s" with no stack trace', async (args, message) => {
  const { status, stdout, stderr } = await run('report', ...args.split(' '));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it('ends quietly when its reader has gone', async () => {
  const { child, finished } = start(['report', 'bay', '--source-rule', 'always']);
  child.stdout.destroy();
  expect(await finished).toMatchObject({ status: 0, stderr: '' });
});
