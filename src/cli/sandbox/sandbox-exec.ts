import { existsSync, realpathSync } from 'node:fs';
import type { Contain } from './sandbox.js';

/** Homebrew's JDK and Node.js load its other packages. Apple's `system.sb` allows the system's own libraries. */
const LIBRARIES = ['/opt/homebrew', '/usr/local'].flatMap((home) =>
  ['Cellar', 'opt', 'etc/openssl@3'].map((folder) => `${home}/${folder}`),
);

/** macOS cannot tie a process to its parent, so a shell outside the sandbox ends the command when the parent is gone. */
export const TIED_TO_PARENT = [
  '/bin/sh',
  '-c',
  '(while kill -0 $$; do kill -0 $PPID || kill -9 $$; /bin/sleep 1; done) <&- >/dev/null 2>&1 & exec "$@"',
  'sh',
];

/** macOS: whatever the profile does not allow is refused, the network and new processes included. */
export const sandboxExec: Contain = (command, { readable, scratch }) => {
  // Rules hold for real paths, and /tmp and /var are links. As parameters, paths never become part of the profile.
  const paths = [scratch, command[0], ...readable, ...LIBRARIES].filter(existsSync).map((path) => realpathSync(path));
  const all = paths.map((_, at) => `(subpath (param "P${at}"))`);
  const profile = [
    '(version 1) (deny default) (import "system.sb") (deny network*)',
    '(allow file-read-metadata) (allow sysctl-read) (deny sysctl-read (sysctl-name-prefix "kern.procargs"))',
    '(deny process-info*) (allow process-info* (target self)) (allow signal (target self))',
    `(allow file-read* file-map-executable ${all.join(' ')})`,
    `(allow process-exec ${all.slice(1).join(' ')})`,
    `(allow file-write* ${all[0]})`,
  ];
  return [
    ...['/usr/bin/env', '-i', 'LANG=en_US.UTF-8', `HOME=${scratch}`, `TMPDIR=${scratch}`],
    ...TIED_TO_PARENT,
    ...['/usr/bin/sandbox-exec', '-p', profile.join('\n')],
    ...paths.flatMap((path, at) => ['-D', `P${at}=${path}`]),
    ...command,
  ];
};
