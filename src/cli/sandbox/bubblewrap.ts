import { readdirSync } from 'node:fs';
import type { Contain } from './sandbox.js';

/** What a JDK or Node.js loads as it starts. No folder of programs is among them, so there is no shell to run. */
const LIBRARIES = [
  '/lib',
  '/lib64',
  '/usr/lib',
  '/usr/lib64',
  '/etc/ld.so.cache',
  '/usr/share/nodejs',
  '/usr/share/javazi-1.8',
  '/usr/share/crypto-policies',
  '/etc/crypto-policies',
  '/nix/store',
  '/home/linuxbrew/.linuxbrew',
];

/** Linux: the command starts in an empty file system, with no network, and with no sight of any other process. */
export function bubblewrap(): Contain {
  // A distribution's JDK keeps its settings in /etc.
  const settings = readdirSync('/etc').filter((name) => name.startsWith('java'));
  const system = [...LIBRARIES, ...settings.map((name) => `/etc/${name}`)];
  return (command, { readable, scratch }) => [
    // Cleared outside, as the command can read the environment of bubblewrap itself.
    ...['/usr/bin/env', '-i', `PATH=${process.env.PATH}`, 'bwrap'],
    ...['--unshare-all', '--cap-drop', 'ALL', '--die-with-parent', '--new-session'],
    ...['--proc', '/proc', '--dev', '/dev'],
    ...[...system, command[0], ...readable].flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--bind', scratch, scratch, '--chdir', scratch, '--remount-ro', '/dev', '--remount-ro', '/'],
    ...['--unsetenv', 'PATH', '--setenv', 'LANG', 'C.UTF-8'],
    ...['HOME', 'TMPDIR'].flatMap((name) => ['--setenv', name, scratch]),
    '--',
    ...command,
  ];
}
