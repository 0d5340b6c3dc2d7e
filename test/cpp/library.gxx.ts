import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { sceneOfCase, scopeOf } from '../../src/check/engine/case.js';
import { makeCases } from '../../src/check/engine/cases.js';
import { assignmentOf } from '../../src/core/assignments/list.js';
import { faultOf } from '../../src/check/engine/fault.js';
import { stanford } from '../../src/core/assignments/stanford.js';
import { useCommand } from '../cli/command.js';
import { changed, solution, writeFiles } from '../java/solutions.js';
import { inquiryFor, orderFor, useClang } from './clang.js';

const LIBRARY = resolve('src/runners/cpp/library');
const cases = makeCases(assignmentOf('stanford')).filter((each) => scopeOf(each) !== 'large');
const load = useClang({ assignment: stanford, cases, key: { floodedRegionsIn: cases.map(() => '1') } });
const { folder } = useCommand();

/** With the sanitizers, which see what Clang's WebAssembly would let pass. */
function underGxx(source, input = '') {
  writeFiles(folder, { 'main.cpp': source });
  const options = ['-std=c++17', '-fsanitize=address,undefined', '-fno-sanitize-recover', `-I${LIBRARY}`];
  execFileSync('g++', [...options, 'main.cpp', join(LIBRARY, 'library.cpp'), '-o', 'main'], { cwd: folder });
  return execFileSync(join(folder, 'main'), { input, encoding: 'utf8', env: { ASAN_OPTIONS: 'detect_leaks=0' } });
}

it('prints what the documentation says, under g++ and under Clang', async () => {
  const tour = readFileSync('test/cpp/tour.cpp', 'utf8');
  const documented = [...tour.matchAll(/SHOW\(.*; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
  expect(underGxx(`${tour}\nint main() { tour(); }`)).toBe(documented);

  const quiet = tour.replace(
    'i < 5000; i++) queue.enqueue(queue.dequeue() + 2)',
    'i < 2; i++) queue.enqueue(queue.dequeue() + 5000)',
  );
  const program = await load(`${quiet}
    Grid<bool> floodedRegionsIn(const Grid<double>&, const Vector<GridLocation>&, double) { tour(); return {}; }`);
  const { leads } = await program.inquire(inquiryFor([cases.length - 3]));
  expect(leads[0].trace.printed).toBe(documented);
});

const MAIN = `
int main() {
    int rows, cols, count;
    for (double height; cin >> rows >> cols >> count >> height; cout << endl) {
        Grid<double> terrain(rows, cols);
        for (double& each : terrain) cin >> each;
        Vector<GridLocation> sources;
        for (int cell; count-- > 0 && cin >> cell;) sources.add({cell / cols, cell % cols});
        try {
            const Grid<bool> flood = floodedRegionsIn(terrain, sources, height);
            if (flood.numRows() != rows) cout << "shape";
            else for (bool each : flood) cout << each;
        } catch (const ErrorException& thrown) {
            cout << "ErrorException: " << thrown.getMessage().substr(0, thrown.getMessage().size() - 1);
        }
    }
}`;
const INPUT = cases
  .map((each) => [sceneOfCase(each, 'reached'), each.height] as const)
  .flatMap(([{ rows, cols, heights, sourceCells }, height]) => [
    rows,
    cols,
    sourceCells.length,
    height,
    ...heights,
    ...sourceCells,
  ])
  .join(' ');

it.each([
  ['is right', '', ''],
  ['stops at a tie', '> height', '>= height'],
  ['leaves the grid', 'inBounds(here.row, here.col)', 'inBounds(here.col, here.row)'],
  ['reads an empty queue', 'while (!todo.isEmpty())', 'while (true)'],
])('gives the same answers under both when a solution %s', async (_, from, to) => {
  const source = changed(solution('cpp/RisingTides.cpp'), from, to);
  const replies = await (await load(source)).ask(orderFor([...cases.keys()]));
  const answers = replies.map(({ answer }) => faultOf(answer)?.words ?? answer);
  expect(answers).toEqual(
    underGxx(source + MAIN, INPUT)
      .trimEnd()
      .split('\n'),
  );
});
