import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { Refusal } from '../core/refusal.js';
import { portArgument } from './arguments.js';
import { openBrowser } from './open-browser.js';
import { DEFAULT_PORT, tellOfOtherPort } from './port.js';
import { builtApp, HOST, startServer } from './server.js';

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app on this computer (the default command)')
    .option('--port <n>', 'the port; 0 takes any free one', portArgument, DEFAULT_PORT)
    .option('--no-open', 'do not open a browser')
    // As the default command it is handed any mistyped one, for which "too many arguments" would be no help.
    .allowExcessArguments()
    .action(serve);
}

async function serve(options: { port: number; open: boolean }, { args }: Command): Promise<void> {
  if (args.length > 0) {
    throw new Refusal(
      `"${args[0]}" is not a command. For a file's results, run "rising-tides report FILE". --help lists the commands.`,
    );
  }
  const server = await startServer(builtApp(), [options.port]);
  const { port } = server.address() as AddressInfo;
  const address = `http://${HOST}:${port}/`;
  console.log(`Rising Tides is at ${address} (Ctrl+C stops it)`);
  tellOfOtherPort(port);
  if (options.open) await openBrowser(address);
}
