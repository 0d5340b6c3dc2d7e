import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import type { Runner } from '../../check/engine/runner.js';
import type { Language } from '../../core/assignments/assignment.js';
import { Refusal } from '../../core/refusal.js';
import type { FromGuest } from '../../runners/host/guest.js';
import type { Host } from '../../runners/host/host.js';
import { HOSTED_RUNNERS } from '../../runners/hosted.js';
import child from './child.cjs?raw';

export interface HostOptions {
  /** Wraps the command that starts a child, so that it can read only `readable` and write only in `scratch`. */
  contain?: (command: string[], paths: { readable: string[]; scratch: string }) => string[];
  /** The folder that holds `<language>.json` and `<language>/`. */
  runtimes?: string;
}

/** From dist/node, where this file runs once it is built: the command line uses the page's own runtimes. */
const RUNTIMES_FOLDER = '../app/runtimes';
export const builtRuntimes = (): string => fileURLToPath(new URL(RUNTIMES_FOLDER, import.meta.url));

/** A guest that uses no processor time is stopped after ten times its limit on the clock. */
const IDLE_SHARE = 0.1;
const MOST_MESSAGE_BYTES = 2 ** 28;

export const hostedRunner = (language: Language, options?: HostOptions): Promise<Runner> =>
  HOSTED_RUNNERS[language]!(nodeHost(language, options));

/** Runs each guest in a child process. */
export function nodeHost(language: Language, { contain, runtimes = builtRuntimes() }: HostOptions = {}): Host {
  const folder = join(runtimes, language);
  if (!existsSync(`${folder}.json`)) throw new Refusal(`${folder} is missing. Build it with "npm run build".`);
  return (guest, { onMessage, onTick, onEnd }) => {
    const scratch = contain && mkdtempSync(join(tmpdir(), 'rising-tides-'));
    const bare = [process.execPath, '-e', child, folder, guest];
    const readable = [runtimes, process.execPath, join(process.execPath, '../../lib')].filter(existsSync);
    const [command, ...args] = scratch ? contain(bare, { readable, scratch }) : bare;
    const running = spawn(command, args, { cwd: scratch, env: { ...process.env, NODE_OPTIONS: '' } });
    const clock = setInterval(() => onTick(IDLE_SHARE), 1000);
    let complaint = '';
    running.stderr.on('data', (text) => (complaint = (complaint + text).slice(-2000)));
    running.stdin.on('error', () => {});
    running.on('error', ({ message }) => onEnd(message));
    running.on('close', (status, signal) => {
      onEnd(complaint.trim() || `The process ended with ${signal ?? `status ${status}`}.`);
      if (scratch) rmSync(scratch, { recursive: true, force: true });
    });
    readMessages(running.stdout, (message) => ('tick' in message ? onTick(message.tick) : onMessage(message)));
    return {
      send(call) {
        const bytes = serialize(call);
        running.stdin.write(new Uint8Array(Uint32Array.of(bytes.length).buffer));
        running.stdin.write(bytes);
      },
      end() {
        clearInterval(clock);
        running.stdin.destroy();
        running.kill('SIGKILL');
      },
    };
  };
}

function readMessages(stream: Readable, take: (message: FromGuest | { tick: number }) => void): void {
  let length: number | undefined;
  stream.on('readable', () => {
    try {
      while ((length ??= (stream.read(4) as Buffer | null)?.readUInt32LE()) !== undefined) {
        if (length > MOST_MESSAGE_BYTES) throw new RangeError('The answer is too long.');
        const bytes: Buffer | null = stream.read(length);
        if (!bytes) return;
        length = undefined;
        take(deserialize(bytes));
      }
    } catch (error) {
      take({ failure: String(error) });
    }
  });
}
