import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { wholeArgument } from '../arguments.js';
import { forceOption } from '../output-folder.js';
import type { GradeOptions } from './grade.js';
import { addGradingOptions } from './options.js';

const MAX_JOBS = 256;

export function addGrade(program: Command): void {
  const command = program
    .command('grade')
    .description('grade a class in a sandbox, and print a row of CSV for each student')
    .argument('<folder>', 'a folder or an archive of submissions, as your course site exports it');
  addGradingOptions(command)
    .option(
      '--gradebook <file>',
      'copy this export from Canvas, Moodle or Blackboard, with the scores, ready to import',
    )
    .option('--column <title>', "the gradebook's column for the scores (default: the one named after the assignment)")
    .option('--out <folder>', "also write each student's feedback, a page for the class, and a rubric")
    .option('--rubric <file>', 'take off the points that this edited rubric.csv gives, without running the code again')
    .addOption(forceOption())
    .addOption(
      new Option('--jobs <n>', 'how many to grade at a time')
        .argParser(wholeArgument(1, MAX_JOBS))
        .default(availableParallelism(), 'one for each core'),
    )
    .option('--no-sandbox', "run students' code with your own rights")
    .action(async (path: string, options: GradeOptions) => (await import('./grade.js')).gradeClass(path, options));
}
