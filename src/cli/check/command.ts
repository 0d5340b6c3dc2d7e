import { Option, type Command } from 'commander';
import { Refusal } from '../../core/refusal.js';
import { portArgument } from '../arguments.js';

interface CheckOptions {
  json?: boolean;
  watch?: boolean;
  port?: number;
  open: boolean;
}

const COULD_NOT_CHECK = 2;

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('test a solution, and show where it goes wrong (Java needs a JDK)')
    .argument('[path]', "the project's folder, or the solution's own file", '.')
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--watch', 'show the report in a browser, and check again on every save').conflicts('json'))
    .option('--port <n>', 'with --watch, the port; 0 takes any free one', portArgument)
    .option('--no-open', 'with --watch, do not open a browser')
    // Status 1 means that the code is wrong, so a mistyped option must not give it.
    .exitOverride(({ exitCode }) => process.exit(exitCode && COULD_NOT_CHECK))
    .action(async (path: string, options: CheckOptions) => {
      // Java and the temporary folder are cleared away on the way out.
      for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => process.exit(options.watch ? 0 : COULD_NOT_CHECK));
      try {
        if (options.watch) await (await import('./watch.js')).watch(path, options);
        else await checkOnce(path, options);
      } catch (error) {
        console.error(error instanceof Refusal ? error.message : `The code could not be checked: ${String(error)}`);
        // A watcher that has started would keep the process alive.
        process.exit(COULD_NOT_CHECK);
      }
    });
}

async function checkOnce(path: string, { json }: CheckOptions): Promise<void> {
  const [{ findSolution, readSolution }, { Checker }, { describeReport }] = await Promise.all([
    import('./find-solution.js'),
    import('./checker.js'),
    import('../../check/report/describe.js'),
  ]);
  const code = readSolution(findSolution(path));
  const checker = new Checker();
  try {
    const report = await checker.check(code);
    process.stdout.write(json ? `${JSON.stringify(report)}\n` : describeReport(report));
    process.exitCode = Object.values(report.methods).every((verdict) => verdict === 'pass') ? 0 : 1;
  } finally {
    checker.close();
  }
}
