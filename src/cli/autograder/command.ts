import { Argument, Option, type Command } from 'commander';
import { addGradingOptions } from '../grade/options.js';
import { forceOption } from '../output-folder.js';
import type { BundleOptions } from './bundles.js';

export function addAutograder(program: Command): void {
  const command = program
    .command('autograder')
    .description('write an autograder for Gradescope or Autolab, which grades as "grade" does')
    .addArgument(new Argument('<service>').choices(['gradescope', 'autolab']));
  addGradingOptions(command, 'rutgers')
    .addOption(
      new Option('--jdk <version>', 'the Java that it installs').choices(['11', '17', '21', '25']).default('25'),
    )
    .option('--out <folder>', "where to write (default: the service's name)")
    .addOption(forceOption())
    .action(async (service: 'gradescope' | 'autolab', options: BundleOptions) =>
      (await import('./bundles.js')).writeBundle(service, options),
    );
}
