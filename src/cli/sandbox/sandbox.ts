import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { bubblewrap } from './bubblewrap.js';
import { sandboxExec } from './sandbox-exec.js';

/** Wraps a command, whose program has an absolute path. It can then read only `readable`, and write only `scratch`. */
export type Contain = (command: string[], paths: { readable: string[]; scratch: string }) => string[];

const SANDBOXES: Partial<Record<NodeJS.Platform, { open: () => Contain; advice: string }>> = {
  linux: {
    open: bubblewrap,
    advice:
      'Install bubblewrap, with "sudo apt install bubblewrap" or "sudo dnf install bubblewrap". If it is installed, ' +
      'this system does not let it make user namespaces: see "The sandbox" in docs/instructors.md.',
  },
  darwin: {
    open: () => sandboxExec,
    advice: 'sandbox-exec comes with macOS, but cannot start inside another sandbox. Run grade from Terminal.',
  },
};

const PROBE_MS = 60_000;

/** This system's sandbox, once a program has run in it. */
export function openSandbox(platform = process.platform): Contain {
  const sandbox = SANDBOXES[platform];
  if (!sandbox) throw noSandbox('On Windows, run "wsl --install", then install bubblewrap and grade inside WSL.');
  const contain = sandbox.open();
  const scratch = mkdtempSync(join(tmpdir(), 'rising-tides-'));
  try {
    const [program, ...args] = contain(['/usr/bin/env'], { readable: [], scratch });
    const { status, stderr, error } = spawnSync(program, args, { cwd: scratch, encoding: 'utf8', timeout: PROBE_MS });
    if (status === 0) return contain;
    throw noSandbox(`It said: ${error?.message ?? (stderr.trim().split('\n')[0] || 'nothing')}\n${sandbox.advice}`);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const noSandbox = (advice: string): Refusal =>
  new Refusal(
    `Students' code runs only in a sandbox, and none works here.\n${advice}\n` +
      'To run the code with your own rights instead, as in a container of your own, add --no-sandbox.',
  );
