import { describe, expect, test, vi } from 'vitest';
import { sceneOfCase, scopeOf } from '../../src/check/engine/case.js';
import { makeCases } from '../../src/check/engine/cases.js';
import { assignmentOf } from '../../src/core/assignments/list.js';
import { faultOf } from '../../src/check/engine/fault.js';
import { writeFlood } from '../../src/check/engine/key.js';
import { stanford } from '../../src/core/assignments/stanford.js';
import { inquiryFor, orderFor, useClang } from './clang.js';

vi.setConfig({ testTimeout: 180_000 });

// The project holds no solution, so the exercise here is an easier one: mark every cell that is low enough.
const cases = makeCases(assignmentOf('stanford'));
const lowCells = (each) => Uint8Array.from(sceneOfCase(each, 'reached').heights, (height) => +(height <= each.height));
const key = cases.map((each) => writeFlood(lowCells(each)));
const load = useClang({ assignment: stanford, cases, key: { floodedRegionsIn: key } });
const all = [...cases.keys()];
const small = all.filter((at) => scopeOf(cases[at]) !== 'large');
const largest = all.at(-1);

const HEAD =
  'Grid<bool> floodedRegionsIn(const Grid<double>& terrain, const Vector<GridLocation>& sources, double height)';
const LOW = `#include "RisingTides.h"
#include "Queue.h"
using namespace std;
void mark(Grid<bool>& low, GridLocation cell, double ground, double level) {

    low[{cell.row, cell.col}] = ground <= level;
}
${HEAD} {
    Grid<bool> low(terrain.numRows(), terrain.numCols());
    Queue<GridLocation> todo;
    for (GridLocation cell : terrain.locations()) todo.enqueue(cell);
    while (not todo.isEmpty()) {
        GridLocation next = todo.dequeue();
        mark(low, next, terrain[next], height);
    }
    return low;
}
#include "GUI/SimpleTest.h"
PROVIDED_TEST("It compiles {") {
    Grid<bool> low;
    EXPECT_COMPLETES_IN(0.1, low = floodedRegionsIn({{1, 2}}, {{0, 0}}, 1););
    EXPECT_EQUAL(low, {{true, false}});
}`;
const answersOf = async (program, ...order) => (await program.ask(orderFor(...order))).map(({ answer }) => answer);

test('right code gives every answer, its times, and the flood of any terrain', async () => {
  const program = await load(LOW);
  const replies = await program.ask(orderFor(all, { seconds: 30 }));
  expect(replies.map(({ answer }) => answer)).toEqual(key);
  expect(replies[largest].seconds).toBeGreaterThan(0);

  const heights = Float64Array.from({ length: 1e6 }, (_, cell) => (cell === 0 ? NaN : cell));
  for (const height of [3, 999_997]) {
    const flood = await program.flood({ rows: 1000, cols: 1000, heights, sourceCells: [], height });
    expect([flood.length, flood.indexOf('1'), flood.lastIndexOf('1')]).toEqual([1e6, 1, height]);
  }
});

test.each([
  ['a slip', 'todo.dequeue();', 'todo.dequeu();', 13, /^no member named 'dequeu' in 'Queue<GridLocation>'/],
  ['a missing return', 'return low;', '', 17, /^non-void function does not return a value$/],
  ['a slip in a test', 'EXPECT_EQUAL(low,', 'EXPECT_EQUAL(lwo,', 22, /undeclared identifier 'lwo'/],
  [
    'a misuse of a header',
    'return low;',
    'Set<Queue<exception>> set; set.add({}); return low;',
    16,
    /invalid operands/,
  ],
  [
    'a helper with no body',
    'return low;',
    'void tidy(int);\ntidy(1); return low;',
    16,
    /^undefined symbol: tidy\(int\)/,
  ],
])('%s is a compile error at its line', async (_, from, to, line, words) => {
  expect(await load(LOW.replace(from, to))).toEqual({
    file: 'RisingTides.cpp',
    line,
    message: expect.stringMatching(words),
  });
});

test('the student’s own headers are used, and their copy of the library is not', async () => {
  const others = {
    'RisingTides.h': '#include "grid.h"\n#include "mine.h"',
    'grid.h': '#error',
    'mine.h': '\nint x = y;',
  };
  expect(await load(LOW, others)).toMatchObject({ file: 'mine.h', line: 2 });
});

test('a helper in a file of its own is linked in', async () => {
  const others = {
    'low.h': 'bool isLow(double, double);',
    'low.cpp': 'bool isLow(double a, double b) { return a <= b; }',
    'main.cpp': '#error',
  };
  const program = await load(`#include "low.h"\n${LOW.replace('ground <= level', 'isLow(ground, level)')}`, others);
  expect(await answersOf(program, small)).toEqual(small.map((at) => key[at]));
});

test('a function with other parameters is missing', async () => {
  expect(await answersOf(await load(LOW.replace('double height', 'int height')), [0])).toEqual(['!missing 0 - ']);
});

describe('a fault has its kind and its line', () => {
  const FAULTS = [
    ['crash', 'terrain[-1][0];', /^ErrorException: \(-1, 0\) is outside a Grid of 1 by 1/],
    ['crash', 'if (one() && sources[5].row) {}', /index 5 is outside a Vector of size 0/],
    ['crash', 'Vector<int> list = {1}; for (int each : list) list.add(each);', /changed while a loop/],
    ['crash', 'vector<int>(2)[height + 2] = 1;', /index out of bounds/],
    ['crash', 'vector<int>().at(height);', /^out_of_range/],
    ['crash', 'int ways[4] = {}; height = ways[int(height) + 4]; return Grid<bool>(height, 1);', /outside its array/],
    ['crash', 'return Grid<bool>(1, 1 / sources.size() + int(height) / sources.size());', /divided by zero/],
    ['overflow', '{ auto down = [](auto self) -> int { return self(self); }; down(down); }', /^$/],
    ['endless', 'while (one()) cout << "still here" << endl;', /prints without end/],
    ['memory', '{ Queue<Vector<int>> all; while (true) all.enqueue(Vector<int>(100000)); }', /^$/],
    ['exit', 'exit(0);', /^$/],
  ] as const;
  const source = [
    `#include "grid.h"\nusing namespace std; int one() { return 1; } ${HEAD} {`,
    ...FAULTS.map(([, code], at) => `if (height == ${at}) { ${code} }`),
    'return Grid<bool>(1, height == -1 ? 1 : 2, true); }',
  ].join('\n');
  let program;
  const flood = async (height) =>
    (await (program ??= load(source))).flood({
      rows: 1,
      cols: 1,
      heights: Float64Array.of(0),
      sourceCells: [],
      height,
    });

  test.each(FAULTS.map((fault, at) => [...fault, at] as const))('%s: %s', async (kind, _, words, at) => {
    expect(faultOf(await flood(at))).toMatchObject({ kind, line: at + 3, words: expect.stringMatching(words) });
    expect(await flood(-1)).toBe('1');
  });

  test('a grid of the wrong size', async () => expect(await flood(-2)).toMatch(/^!shape .* 2 columns, not 1 and 1/));
});

test('an endless loop ends the order, and one with no steps in it is stopped too', async () => {
  const program = await load(`#define spin() for (;;)\n${HEAD} {
    if (terrain.size() == 1) spin();
    for (;;);
  }`);
  const single = all.find((at) => cases[at].ground.heights.length === 1);
  expect(await answersOf(program, [single, 0], { seconds: 0.2 })).toEqual(['!endless 0 - ']);
  expect(await answersOf(program, [0, 1], { seconds: 0.2 })).toEqual(['!endless 4 - ']);
});

test('an endless loop is told at its head, not in the helper that was running', async () => {
  const program = await load(LOW.replace('todo.dequeue()', 'todo.peek()'));
  for (const at of small.slice(0, 4))
    expect(await answersOf(program, [at], { seconds: 0.05 })).toEqual(['!endless 12 - ']);
  const { counted } = await program.inquire(inquiryFor(small.slice(0, 8)));
  expect(new Set(counted.filter(Boolean))).toEqual(new Set(['!endless 12 - ']));
});

test('slow code is stopped, with the line of a helper where its time goes', async () => {
  const slow = LOW.replace(
    '{\n\n',
    '{\n    static Vector<GridLocation> seen; if (!seen.contains(cell)) seen.add(cell);\n',
  );
  const [reply] = await (await load(slow)).ask(orderFor([largest], { seconds: 60, totalSeconds: 0.5 }));
  expect(reply).toMatchObject({ answer: expect.stringMatching(/^!slow/), hotLine: 5 });
});

test('statics last from call to call, until the code is loaded afresh', async () => {
  const program = await load(
    `int calls;\n${HEAD} {\nstd::cout << 1;\nreturn Grid<bool>(terrain.numRows(), terrain.numCols(), calls++ > 0); }`,
  );
  const firsts = async (how) => (await answersOf(program, [0, 0], { how })).map((answer) => answer[0]).join('');
  expect([await firsts('first'), await firsts('once'), await firsts('alone'), await firsts('again')]).toEqual([
    '01',
    '11',
    '00',
    '11',
  ]);
  expect(await program.ask(orderFor([0]))).toMatchObject([{ printedAt: 3 }]);
});

test('code that would catch an exception gets no verdict', async () => {
  const program = await load(LOW.replace('return low;', 'try { terrain.get(-1, 0); } catch (...) {} return low;'));
  await expect(program.ask(orderFor([0]))).rejects.toThrow(/^Line 16: .* cannot catch/);
});

test('code behind a macro that the parser cannot read does what it did', async () => {
  const source = LOW.replace('using', '#define EACH(cell) for (GridLocation cell : terrain.locations())\nusing');
  const program = await load(source.replace('for (GridLocation cell : terrain.locations()) todo', 'EACH(cell) todo'));
  expect(await answersOf(program, small)).toEqual(small.map((at) => key[at]));
});

test('an abort rejects what waits', async () => {
  const aborter = new AbortController();
  const asking = (await load(`${HEAD} { for (;;); }`, {}, aborter.signal)).ask(orderFor([0], { seconds: 100 }));
  aborter.abort();
  await expect(asking).rejects.toThrow(/closed/);
});

test.each([
  ['a comparison', 'ground <= level', 'ground < level', 6, '<<='],
  ['a parameter that drops the fraction', 'double level', 'int level', 4, 'rounding'],
  ['a grid that is passed by value', 'Grid<bool>& low', 'Grid<bool> low', 4, 'reference'],
  ['a row for a column', 'cell.col}', 'cell.row}', 6, 'part'],
])('the cheapest edit that mends %s is on its line', async (_, from, to, line, kind) => {
  const { leads } = await (await load(LOW.replace(from, to))).inquire(inquiryFor(small));
  expect(leads.map(({ isWhole, edits }) => [isWhole, edits[0].line, edits[0].kind])).toEqual([[true, line, kind]]);
});

test('a missing test that is safe only after the student’s own is mended in that condition', async () => {
  const source = `#include "grid.h"\n${HEAD} {
    Grid<bool> low(terrain.numRows(), terrain.numCols());
    for (int r = -1; r < low.numRows(); r++) for (int c = 0; c < low.numCols(); c++) {
        if (r >= 0) {
            low.set(r, c, true);
        }
    }
    return low; }`;
  const { leads } = await (await load(source)).inquire(inquiryFor(small));
  expect(leads[0].edits.map(({ line, kind }) => `${line} ${kind}`)).toContain('5 clause');
});

test('a trace follows the grid and the queue into a helper, and keeps what was printed', async () => {
  const source = `#include <queue>\n${LOW.replace('#include "Queue.h"\n', '')}`
    .replace('ground <= level;', 'ground > level; cout << cell;')
    .replace('Queue<GridLocation> todo;', '$& queue<pair<int, int>> spare; spare.push({7, 8});');
  const caseAt = small.find((at) => key[at].length === 4);
  const [{ trace }] = (await (await load(source)).inquire(inquiryFor([caseAt]))).leads;
  expect(trace).toMatchObject({ ending: 'returned', printed: 'r0c0r0c1r1c0r1c1' });
  const { frames, objects } = trace.steps.findLast((step) => step.frames.length === 2);
  const [outer, inner] = frames.map(({ variables }) => Object.fromEntries(variables));
  expect(frames.map(({ name, line }) => `${name}:${line}`)).toEqual(['floodedRegionsIn:14', 'mark:6']);
  expect(objects[outer.spare]).toBe('q7,8');
  expect(inner).toMatchObject({ low: outer.low, cell: '(1, 1)', level: String(cases[caseAt].height) });
  expect([objects[inner.low], objects[outer.todo]]).toEqual([
    `g${key[caseAt].replace(/./g, (digit) => `${1 - +digit}`)}`,
    'q',
  ]);
});
