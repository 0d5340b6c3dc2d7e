import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { Checker } from '../../src/cli/check/checker.js';
import { nifty } from '../../src/core/assignments/nifty.js';
import { rutgers } from '../../src/core/assignments/rutgers.js';
import { lineOf } from './project.js';
import { changed, solution } from './solutions.js';

const checker = new Checker();
afterAll(() => checker.close());

/** With so many, every nth pair is tried. PAIRS=1 tries them all. */
const STRIDE = Number(process.env.PAIRS ?? 5);

it('finds the line of one of two mistakes in a method three times in four, and never a wrong line', async () => {
  const mistakes = JSON.parse(solution('mistakes.json'))
    .filter(({ to, hasLine = true }) => hasLine && !/isFlooded|return false/.test(to))
    .map((mistake) => ({ ...mistake, line: lineOf(solution(), mistake.from) }));
  const pairs = mistakes
    .flatMap((a) => mistakes.filter((b) => b.method === a.method && b.line > a.line + 1).map((b) => [a, b]))
    .filter((_, at) => at % STRIDE === 0);
  let found = 0;
  for (const pair of pairs) {
    const source = pair.reduce((text, { from, to }) => changed(text, from, to), solution());
    const { findings } = await checker.check({ assignment: rutgers, source });
    const lines = findings.flatMap(({ line, otherLines }) => (line === null ? [] : [line, ...otherLines]));
    const wrong = lines.filter((line) => pair.every((mistake) => Math.abs(mistake.line - line) > 1));
    expect(wrong, pair.map(({ name }) => name).join(' + ')).toEqual([]);
    if (lines.length > 0) found++;
  }
  console.log(`${found} of ${pairs.length} pairs got a line`);
  expect(found / pairs.length).toBeGreaterThanOrEqual(0.75);
}, 1_800_000);

const findingsWith = async (...edits) => {
  const source = edits.reduce((text, [from, to]) => changed(text, from, to), solution());
  return { source, findings: (await checker.check({ assignment: rutgers, source })).findings };
};

it('marks no line whose edit only switches the work off, and so gives the commonest answer', async () => {
  const { source, findings } = await findingsWith(
    ['if (wet[r][c]) continue;', 'int far = (new int[0])[r] + (new int[0])[c];'],
    ['return roots.size();', 'return uf.getSize(new GridLocation(0, 0));'],
  );
  expect([null, lineOf(source, 'int far')]).toEqual(
    expect.arrayContaining([...new Set(findings.map(({ line }) => line))]),
  );
});

it('says of the unions only what holds in every case, when the count is wrong too', async () => {
  const { findings } = await findingsWith(
    ['c > 0 && !wet[r + 1][c - 1]', 'c > 0 && wet[r][c]'],
    [' && !roots.contains(root)', ''],
  );
  expect(findings.map(({ text }) => text).sort()).toEqual([
    'Every cell of land is counted as an island, whatever your unions have joined.',
    'Your unions never join two cells of land on a diagonal from north-east to south-west.',
  ]);
});

it('tells a mistake in the unions that never shows without one in the count', async () => {
  const { findings } = await findingsWith(['c > 0 && !wet', 'c > 1 && !wet'], ['!wet[i][j] && ', '']);
  expect(findings.map(({ text }) => text)).toEqual([
    'Flooded cells are counted as islands too.',
    expect.stringMatching(/^Your unions .* north-east to south-west/),
  ]);
});

it('says so when the unions join the water in place of the land', async () => {
  const source = solution()
    .replace('if (wet[r][c])', 'if (!wet[r][c])')
    .replaceAll('!wet[r + 1]', 'wet[r + 1]')
    .replace('!wet[r][c + 1]', 'wet[r][c + 1]')
    .replace(
      'wet = floodedRegionsIn(height);',
      'wet = new boolean[terrain.length][terrain[0].length]; for (int r = 0; r < wet.length; r++) for (int c = 0; c < wet[0].length; c++) wet[r][c] = terrain[r][c] <= height;',
    );
  const { findings } = await checker.check({ assignment: rutgers, source });
  expect(findings.map(({ text }) => text)).toContain('Your unions join only cells that are no higher than the water.');
});

it('gives an unwritten numOfIslands an example with spreading water and two islands', async () => {
  const source = solution().replace(/(int numOfIslands\(double height\) \{)[^]*/, '$1 return -1; } }');
  const [{ kind, example }] = (await checker.check({ assignment: rutgers, source })).findings;
  expect(kind).toBe('stub');
  expect(parseInt(example.right)).toBeGreaterThan(1);
  expect(example.water.filter(Boolean).length).toBeGreaterThan(example.sources.length + 1);
});

it('opens the steps in the statement that holds the mistake, when that is wrapped, and keeps what was printed', async () => {
  const wrapped = changed(
    solution(),
    '!flooded[r][c - 1] && terrain[r][c - 1] <= height',
    '!flooded[r][c - 1]\n\n&& terrain[r][c - 1] < height',
  );
  const source = changed(wrapped, 'return flooded;', 'System.out.println("done é"); return flooded;');
  const [{ line, example }] = (await checker.check({ assignment: rutgers, source })).findings;
  expect(line).toBe(lineOf(source, '&& terrain[r][c - 1]'));
  expect(example.trace.steps[example.trace.keyStep].line).toBe(line - 2);
  expect(example.printed).toBe('done é\n');
});

/** No flood: it flips cells and fills a list, in a recursive helper and a second one that sees only the list. */
const walker = ({ depth, stride, drops }) => `import java.util.*;
public class RisingTides {
  public static boolean[][] floodedRegionsIn(double[][] terrain, GridLocation[] sources, double height) {
    boolean[][] grid = new boolean[terrain.length][terrain[0].length];
    List<GridLocation> list = new ArrayList<>();
    walk(grid, list, ${depth});
    return grid;
  }
  static void walk(boolean[][] marks, List<GridLocation> trail, int left) {
    if (left == 0) return;
    int at = left * ${stride} % (marks.length * marks[0].length);
    marks[at / marks[0].length][at % marks[0].length] ^= true;
    trail.add(new GridLocation(at / marks[0].length, at % marks[0].length));
    walk(marks, trail, left - 1);
    drop(trail, left);
  }
  static void drop(List<GridLocation> cells, int turn) {
    boolean drops = turn % ${drops} == 0;
    cells.subList(0, drops ? 1 : 0).clear();
  }
}`;

/** The same program, which writes down its own state before each line. */
function statesOf({ depth, stride, drops }, { rows, cols }) {
  const [states, callers] = [[], []];
  let [grid, list] = [];
  const at = (line) => states.push({ lines: [...callers, line], grid: grid && [...grid], queue: list && [...list] });
  const call = (line, run) => (at(line), callers.push(line), run(), callers.pop());
  function walk(left) {
    at(10);
    if (left === 0) return at(10);
    at(11);
    const cell = (left * stride) % grid.length;
    at(12);
    grid[cell] ^= 1;
    at(13);
    list.push([Math.floor(cell / cols), cell % cols]);
    call(14, () => walk(left - 1));
    call(15, () => (at(18), at(19), list.splice(0, left % drops === 0 ? 1 : 0)));
  }
  at(4);
  grid = Array(rows * cols).fill(0);
  at(5);
  list = [];
  call(6, () => walk(depth));
  at(7);
  return states;
}

it('draws at each step the program’s real grid, list and call stack, through helpers and recursion', async () => {
  const walks = fc.record({
    depth: fc.integer({ min: 1, max: 12 }),
    stride: fc.integer({ min: 1, max: 7 }),
    drops: fc.integer({ min: 1, max: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(walks, async (walk) => {
      const { example } = (await checker.check({ assignment: nifty, source: walker(walk) })).findings[0];
      const shown = example.trace.steps.map(({ frames, grid, queue }) => ({
        lines: frames.map(({ line }) => line),
        grid,
        queue,
      }));
      expect(shown).toEqual(statesOf(walk, example));
      expect([example.trace.gridName, example.trace.queueName]).toEqual(['grid', 'list']);
    }),
    { seed: 1, numRuns: 6, endOnFailure: true },
  );
});
