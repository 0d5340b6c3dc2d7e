import { randomBytes } from 'node:crypto';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { COURSES } from '../../core/assignments/list.js';
import type { GridSize } from '../../core/grid.js';
import { TRAPS, type Trap } from '../../core/random-terrain/recipe.js';
import { seedArgument, wholeArgument } from '../arguments.js';
import { forceOption } from '../output-folder.js';
import type { HomeworkOptions } from './homework.js';

const MAX_COUNT = 2000;

export function addHomework(program: Command): void {
  program
    .command('homework')
    .description('make fresh terrains, with a worksheet to print and an answer key')
    .addOption(
      new Option('--seed <text>', 'the same seed makes the same terrains')
        .argParser(seedArgument)
        .default(randomBytes(4).toString('hex'), 'a new one'),
    )
    .addOption(
      new Option('--size <rows>x<cols>', 'such as 8x10 for paper, or 500x800 for a program')
        .argParser(sizeArgument)
        .default({ rows: 8, cols: 10 }, '8x10'),
    )
    .addOption(
      new Option('--traps <list>', `any of ${TRAPS.join(', ')}; or none`)
        .argParser(trapsArgument)
        .default(TRAPS, 'all'),
    )
    .option('--count <n>', 'how many terrains, each on its own sheet', wholeArgument(1, MAX_COUNT), 1)
    .addOption(new Option('--course <course>', 'whose rules and questions').choices(COURSES).default('rutgers'))
    .option('--tracing', 'also ask for the queue, and at Rutgers the parent array, part of the way through')
    .option('--out <folder>', 'where to write', 'homework')
    .addOption(forceOption())
    .action(async (options: HomeworkOptions) => (await import('./homework.js')).writeHomework(options));
}

function sizeArgument(text: string): GridSize {
  const [, rows, cols = rows] = /^\s*([1-9]\d*)(?:\s*[x×]\s*([1-9]\d*))?\s*$/i.exec(text) ?? [];
  if (rows) return { rows: Number(rows), cols: Number(cols) };
  throw new InvalidArgumentError('Expected rows and columns, such as 8x10.');
}

function trapsArgument(text: string): Trap[] {
  const names = text
    .toLowerCase()
    .split(/[,;\s]+/)
    .filter(Boolean);
  if (names.join() === 'none') return [];
  if (names.join() === 'all') return [...TRAPS];
  const traps = TRAPS.filter((trap) => names.includes(trap));
  if (traps.length > 0 && traps.length === new Set(names).size) return traps;
  throw new InvalidArgumentError(`Expected any of ${TRAPS.join(', ')}, separated by commas; or none.`);
}
