import { InvalidArgumentError, Option, type Command } from 'commander';
import { writeCheckerFor } from '../runners/write-checker.js';
import { checkerFileOf } from '../check/checker-files.js';
import { ASSIGNMENTS, type AssignmentId } from '../core/assignments/list.js';
import { DEFAULT_PORT } from './port.js';

export function addChecker(program: Command): void {
  program
    .command('checker')
    .description("print TidesCheck.java or TidesCheck.cpp, which tests a student's code")
    .option('--app-url <url>', 'where its links open', appUrlArgument, `http://127.0.0.1:${DEFAULT_PORT}/`)
    .addOption(
      new Option('--course <course>', 'whose assignment it tests')
        .choices(ASSIGNMENTS.filter(checkerFileOf).map(({ id }) => id))
        .default('rutgers'),
    )
    .option('--no-lines', 'its reports never show the line of a mistake')
    .action(async ({ appUrl, course, lines }: { appUrl: string; course: AssignmentId; lines: boolean }) => {
      process.stdout.write(await writeCheckerFor(course, appUrl, { hidesLines: !lines }));
    });
}

function appUrlArgument(text: string): string {
  if (/^https?:\/\/[^/]/i.test(text.trim()) && URL.canParse(text)) return text.trim();
  throw new InvalidArgumentError('Expected the address of the app, starting with http:// or https://.');
}
