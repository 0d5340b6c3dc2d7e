import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import type { Readable } from 'node:stream';
import { Refusal } from '../../core/refusal.js';
import type { Contain } from '../sandbox/sandbox.js';
import { javaEnvironment, temporaryFolder, type Jdk } from './jdk.js';

export interface JvmOptions {
  options: string;
  stack: number;
  contain?: Contain;
}

/** The Runner keeps its own limits. This one, on the clock, is for a Java that has stopped altogether. */
const patienceFor = (seconds: number): number => (60 + 10 * seconds) * 1000;
const MOST = { replyCharacters: 40_000_000, noiseLines: 4 };

/** One process of Runner.java. If it ends, the next order starts another, which is told the same lines. */
export class Jvm {
  readonly #told: string[] = [];
  #running?: { child: ChildProcessWithoutNullStreams; noise: string[] };
  #listener?: { onReply: (reply: string) => void; onEnd: (noise: string[]) => void };
  #isClosed = false;

  constructor(
    private readonly jdk: Jdk,
    private readonly settings: JvmOptions,
  ) {
    this.#start();
  }

  tell(lines: string[]): void {
    this.#told.push(...lines);
    this.#send(lines);
  }

  /**
   * The replies to one order, which `lines` precede. If the process ends in silence, the student's code halted it, and
   * the replies are those that came.
   */
  order(fields: (string | number)[], seconds: number, lines: string[] = []): Promise<string[]> {
    return new Promise<string[]>((resolve, reject) => {
      if (this.#isClosed) return reject(new Refusal('The check was stopped.'));
      if (!this.#running) this.#start();
      const replies: string[] = [];
      const timer = setTimeout(() => this.#stop(['It gave no sign of life for too long.']), patienceFor(seconds));
      const finish = (noise: string[] = []): void => {
        clearTimeout(timer);
        if (noise.length === 0) resolve(replies);
        else reject(new Refusal(`Java stopped before the check was done. ${noise.join('\n')}`));
      };
      this.#listener = {
        onEnd: finish,
        onReply: (reply) =>
          reply === 'done' ? finish() : reply === 'ended' ? this.#stop([]) : void replies.push(reply),
      };
      this.#send([...lines, ['do', ...fields].join('|')]);
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#stop(['It was no longer wanted.']);
  }

  #send(lines: string[]): void {
    for (const line of lines) this.#running?.child.stdin.write(`${line}\n`);
  }

  #stop(noise: string[]): void {
    this.#running?.child.kill('SIGKILL');
    this.#running = undefined;
    this.#listener?.onEnd(noise);
    this.#listener = undefined;
  }

  #start(): void {
    const { java, home, classes } = this.jdk;
    const { options, stack, contain } = this.settings;
    const { path: scratch, remove } = temporaryFolder();
    const bare = [java, ...options.split(' '), '-Djava.io.tmpdir=.', '-cp', classes, 'tidescheck.Runner', `${stack}`];
    const [program, ...args] = contain?.(bare, { readable: [home, classes], scratch }) ?? bare;
    const child = spawn(program, args, { cwd: scratch, env: javaEnvironment() });
    const running = (this.#running = { child, noise: [] as string[] });
    const mark = randomBytes(8).toString('hex');

    const hear = (line: string): void => {
      if (this.#running !== running || !line.trim()) return;
      if (line.startsWith(mark)) this.#listener?.onReply(line.slice(mark.length));
      else if (running.noise.length < MOST.noiseLines) running.noise.push(line.slice(0, 300).trim());
    };
    for (const stream of [child.stdout, child.stderr]) readLines(stream, hear);
    // Writing fails only when Java has ended, which "close" tells of.
    child.stdin.on('error', () => {});
    child.on('error', ({ message }) => hear(message));
    child.on('close', (status, signal) => {
      remove();
      // A sandbox tells of a signal as a status above 128.
      if (signal || status! > 128) hear(`The system ended it with ${signal ?? `signal ${status! - 128}`}.`);
      if (this.#running === running) this.#stop(running.noise);
    });
    this.#send([mark, ...this.#told]);
  }
}

/** Unlike `readline`, this keeps only so much of a line, as code may print without end. */
function readLines(stream: Readable, onLine: (line: string) => void): void {
  let start = '';
  stream.setEncoding('latin1').on('data', (text: string) => {
    const lines = text.split('\n');
    lines[0] = start.length > MOST.replyCharacters ? start : start + lines[0];
    start = lines.pop()!;
    lines.forEach(onLine);
  });
  stream.on('end', () => onLine(start));
}
