import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildRuntime, RUNTIMES } from '../../scripts/runtimes/build.js';
import { checkCode } from '../../src/check/engine/check.js';
import { faultOf } from '../../src/check/engine/fault.js';
import { nodeHost } from '../../src/cli/host/node-host.js';
import { assignmentOf } from '../../src/core/assignments/list.js';
import { seededRandom } from '../../src/core/seeded-random.js';
import { pythonRunner } from '../../src/runners/python/runner.js';

// No solution belongs here, so the plan asks for less than the assignment: the cells that are no higher than the water.
const random = seededRandom('python');
const groundOf = (rows, cols) => ({
  ...{ rows, cols, sources: [rows * cols - 1] },
  heights: Array.from({ length: rows * cols }, () => Math.floor(random() * 8) / 2),
});
const small = Array.from({ length: 30 }, (_, at) => groundOf(2 + (at % 2), 3 + (at % 3)));
const cases = [...small.map((ground) => ({ ground, scale: 1 })), { ground: small[0], scale: 30 }].map((each) => ({
  ...each,
  ...{ height: 1.5, future: 3, cell: 0 },
}));
const lowCells = ({ heights }, height) => heights.map((each) => Number(each <= height)).join('');
const key = small.map((ground) => lowCells(ground, 1.5));
const plan = { assignment: assignmentOf('python'), cases, key: { floodedRegionsIn: key } };
const [ALL, LARGE] = [[...small.keys()], small.length];

const HEAD = 'def flooded_regions_in(terrain, sources, height):\n';
const LOW = `def mark(low, todo, terrain, height):
    while todo:
        r, c = todo.pop(0)
        if terrain[r][c] <= height:
            low[r][c] = True

${HEAD}    rows, cols = len(terrain), len(terrain[0])
    grid = [[False] * cols for _ in range(rows)]
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    mark(grid, cells, terrain, height)
    return grid
`;

let runner;
beforeAll(async () => {
  await buildRuntime('python');
  runner = pythonRunner(nodeHost('python', { runtimes: RUNTIMES }), true);
}, 120_000);
afterAll(() => runner.close());

async function using(code, work) {
  const program = await runner.load(typeof code === 'string' ? { source: code } : code, plan);
  return work(program).finally(() => program.close());
}
const order = (more) => ({
  method: 'floodedRegionsIn',
  cases: ALL,
  how: 'first',
  standIns: [],
  seconds: 5,
  totalSeconds: 60,
  ...more,
});
const ask = (code, more) => using(code, (program) => program.ask(order(more)));
const answers = async (code, more) => (await ask(code, more)).map(({ answer }) => answer);
const inquire = (code) =>
  using(code, (program) => program.inquire({ method: 'floodedRegionsIn', standIns: [], cases: ALL }));

describe('loading', () => {
  test('a file with a byte-order mark, Windows line ends and a main block answers as a clean one does', async () => {
    expect(await answers(`\uFEFF${LOW}if __name__ == "__main__":\n    input()\n`.replaceAll('\n', '\r\n'))).toEqual(
      key,
    );
  });

  test('a test at the foot of the file may crash, unless the function needs what follows it', async () => {
    expect(await answers(`${LOW}height = float(input())\nprint(height)`)).toEqual(key);
    const needy = `${LOW.replace('True', 'WET')}assert False\nWET = True`;
    expect(await runner.load({ source: needy }, plan)).toMatchObject({ line: 13, message: 'AssertionError' });
  });

  test('a file may import another, and gets its latest text', async () => {
    const source = 'from helper import flooded_regions_in';
    await answers({ source, others: { 'helper.py': `${HEAD}    pass` } });
    expect(await answers({ source, others: { 'helper.py': LOW } })).toEqual(key);
  });

  test.each([
    [`${HEAD}    if height\n        pass`, 2, "SyntaxError: expected ':'"],
    [`${HEAD}    a = 1\n      b = 2`, 3, 'IndentationError: unexpected indent'],
    ['\nimport numpy', 2, "No module named 'numpy'. Only Python's standard library"],
    [`input()\n${LOW}`, 1, 'if __name__ == "__main__"'],
  ])('an error is told at its line: %#', async (source, line, words) => {
    expect(await runner.load({ source }, plan)).toEqual({
      file: 'rising_tides.py',
      line,
      message: expect.stringContaining(words),
    });
  });
});

describe('faults', () => {
  test.each([
    ['return terrain[9]', { kind: 'crash', line: 2, words: 'IndexError: list index out of range' }],
    ['pass', { kind: 'null' }],
    ['return [[True]]', { kind: 'shape', words: '1 by 1' }],
    ['return set(sources)', { kind: 'shape', words: 'a value of type set' }],
    ['return terrain', { kind: 'shape', words: expect.stringContaining('a grid that holds') }],
    ['sources.pop(); return []', { kind: 'changed', words: 'sources' }],
    ['return flooded_regions_in(terrain, sources, height)', { kind: 'overflow', line: 2 }],
    ['raise SystemExit', { kind: 'exit', line: 2 }],
    ['while True: pass', { kind: 'endless', line: 2 }],
    ['while True: print("x" * 1000)', { kind: 'endless', line: 2 }],
    ['import time; time.sleep(99)', { kind: 'waits', line: 2 }],
    ['return [0] * 400_000_000', { kind: 'memory', line: 2 }],
  ])('%s', async (body, fault) => {
    const [answer] = await answers(`${HEAD}    ${body}`, { cases: [0], seconds: 0.3 });
    expect(faultOf(answer)).toMatchObject(fault);
  });

  test.each(['def flood(a, b, c): pass', 'def flooded_regions_in(a, b): pass'])(
    '%s is not the function',
    async (code) => {
      expect(faultOf((await answers(code))[0]).kind).toBe('missing');
    },
  );

  test('an endless loop is told at its head, not in the helper that was running', async () => {
    const helper = 'def busy():\n    for _ in range(1000):\n        pass\n';
    const source = `${helper}${HEAD}    while True:\n        busy()`;
    const [answer] = await answers(source, { cases: [0], seconds: 0.1 });
    const { counted } = await inquire(source);
    for (const each of [answer, counted[0]]) expect(faultOf(each)).toMatchObject({ kind: 'endless', line: 5 });
  });

  test('a loop that Python cannot interrupt is stopped, and the next order starts afresh', async () => {
    const source = LOW.replace('    rows, cols', '    if len(terrain) == 3: sum(range(10**15))\n    rows, cols');
    await using(source, async (program) => {
      const replies = await program.ask(order({ seconds: 0.1 }));
      expect(replies.map(({ answer }) => faultOf(answer)?.kind)).toEqual([undefined, 'endless']);
      expect(await program.ask(order({ cases: [2] }))).toMatchObject([{ answer: key[2] }]);
    });
  });

  test('code that allows itself deep recursion gets it, and a crash at the bottom keeps its line', async () => {
    const down = 'def down(n):\n    return down(n - 1) if n else 1 / 0\n';
    const source = `${down}import sys\nsys.setrecursionlimit(10**6)\n${HEAD}    down(len(terrain) ** 2 * 14)`;
    expect(faultOf((await answers(source, { cases: [LARGE] }))[0])).toMatchObject({ kind: 'crash', line: 2 });
  });

  test('what is kept between calls shows in one run, and not when each case is alone', async () => {
    const source = `calls = []\n${HEAD}    calls.append(1)\n    return [[len(calls) > 1] * len(row) for row in terrain]`;
    expect(await answers(source, { cases: [0, 0] })).toEqual(['000000', '111111']);
    expect(await answers(source, { cases: [0, 0], how: 'alone' })).toEqual(['000000', '000000']);
  });

  test('an aborted program rejects what waits on it', async () => {
    const stopping = new AbortController();
    const program = await runner.load({ source: `${HEAD}    while True: pass` }, plan, stopping.signal);
    const asking = program.ask(order({ seconds: 0.5 }));
    stopping.abort();
    await expect(asking).rejects.toThrow('closed');
  });
});

test('the line that prints, and the line where the time goes', async () => {
  const source = LOW.replace(
    '        if terrain',
    '        seen = (-1, -1) in todo + todo\n        print(r)\n        if terrain',
  );
  expect(await ask(source, { cases: [LARGE], seconds: 30 })).toMatchObject([{ hotLine: 4, printedAt: 5 }]);
});

test('a terrain of any size is flooded at one height after another', async () => {
  const ground = groundOf(60, 70);
  const request = { ...ground, heights: Float64Array.from(ground.heights), sourceCells: [0] };
  await using(LOW, async (program) => {
    for (const height of [1, 2.5]) expect(await program.flood({ ...request, height })).toBe(lowCells(ground, height));
  });
});

describe('edits', () => {
  test.each([
    ['<= height', '< height', 4],
    ['<= height', '<= int(height)', 4],
    ['r, c = todo', 'c, r = todo', 3],
    ['] = True', '] == True', 5],
    ['len(terrain[0])', 'len(terrain)', 8],
    ['[[False] * cols for _ in range(rows)]', '[[False] * cols] * rows', 9],
    ['c in range(cols)]', 'c in range(1, cols)]', 10],
    ['todo.pop(0)', 'todo[0]', 3],
    ['while todo', 'if todo', 2],
  ])('%s written as %s is mended at its line', async (right, wrong, line) => {
    const { leads } = await inquire(LOW.replace(right, wrong));
    expect(leads).toMatchObject([{ isWhole: true }]);
    expect(leads[0].edits[0].line).toBe(line);
  });

  test.each([
    ['0 <= r < rows', 'r < rows', 2],
    ['0 <= r < rows', '0 <= r', 2],
    [' if terrain[r][c] <= height}', '}', 5],
  ])('a missing test, %s written as %s, is mended at its own line', async (right, wrong, line) => {
    const source = `def inside(rows):
    return [r for r in range(-1, rows + 1) if 0 <= r < rows]
${HEAD}    rows, cols = len(terrain), len(terrain[0])
    low = {(r, c) for r in range(rows) for c in range(cols) if terrain[r][c] <= height}
    return [[(r, c) in low for c in range(cols)] for r in inside(rows)]`;
    const { leads } = await inquire(source.replace(right, wrong));
    expect(leads[0].edits[0].line).toBe(line);
  });

  test('two mistakes are two leads', async () => {
    const { leads } = await inquire(
      LOW.replace('<= height', '< height').replace('c in range(cols)]', 'c in range(1, cols)]'),
    );
    expect(leads.map(({ edits }) => edits[0].line).sort((a, b) => a - b)).toEqual([4, 10]);
  });

  test('a trace follows the grid and the list into a helper, and keeps what was printed', async () => {
    const { leads } = await inquire(
      LOW.replace('<= height', '< height').replace('    return grid', '    print("done", rows)\n    return grid'),
    );
    const [{ trace, caseAt }] = leads;
    const { rows, cols, heights } = small[caseAt];
    const { frames, objects } = trace.steps[trace.parting];
    const [outer, inner] = frames.map(({ variables }) => Object.fromEntries(variables));
    const cell = heights.indexOf(1.5);
    expect(frames).toMatchObject([
      { name: 'flooded_regions_in', line: 11 },
      { name: 'mark', line: 4 },
    ]);
    expect(inner).toMatchObject({
      low: outer.grid,
      todo: outer.cells,
      r: `${Math.floor(cell / cols)}`,
      c: `${cell % cols}`,
      height: '1.5',
    });
    expect(objects[inner.low]).toBe(`g${key[caseAt].slice(0, cell).padEnd(rows * cols, '0')}`);
    const waiting = [...heights.keys()].slice(cell + 1).map((at) => `${Math.floor(at / cols)},${at % cols}`);
    expect(objects[inner.todo]).toBe(`q${waiting.join(' ')}`);
    expect(trace).toMatchObject({ ending: 'returned', printed: `done ${rows}\n` });
  });

  test('a run that never ends is cut', async () => {
    const { leads } = await inquire(`${HEAD}    while True:\n        height += 1`);
    expect(leads[0].trace.ending).toBe('cut');
  });
});

test.each([
  ['stub', '    pass'],
  ['stub', '    return None\n\nif __name__ == "__main__":\n    for turn in range(2):\n        pass'],
  ['wrong', '    for source in sources:\n        height += 1'],
])('code that returns nothing is not started only if it has no loop of its own: %s', async (kind, body) => {
  const { findings } = await checkCode(runner, plan.assignment, { source: HEAD + body }, { findLines: false });
  expect(findings).toMatchObject([{ kind }]);
});
