import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { joinParts } from '../../runners/java/join.js';
import { Refusal } from '../../core/refusal.js';
import service from './Service.java?raw';

const EXE = process.platform === 'win32' ? '.exe' : '';
const NEEDS_JDK = 'Checking needs a Java Development Kit (JDK), version 10 or later';

/** Short runs gain more from a quick start than from the best machine code. */
const QUICK_START = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
];

/** The folder of the `javac` that the user's shell would run, or else JAVA_HOME's. */
function findJdk(): string {
  const { PATH = '', JAVA_HOME } = process.env;
  const folders = [...PATH.split(delimiter).filter(Boolean), ...(JAVA_HOME ? [join(JAVA_HOME, 'bin')] : [])];
  const javac = folders.map((folder) => join(folder, `javac${EXE}`)).find(existsSync);
  if (!javac) throw new Refusal(`${NEEDS_JDK}, and javac was not found. Install one, or set JAVA_HOME to its folder.`);
  return dirname(realpathSync(javac));
}

let temporary: string | undefined;

/** A folder of this process's own, which goes when the process does. */
export function scratchFolder(): string {
  if (!temporary) {
    const folder = (temporary = mkdtempSync(join(tmpdir(), 'rising-tides-')));
    process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  }
  return temporary;
}

/** A new folder in the user's cache, or a temporary one where there is no home to write to. */
function newBuildFolder(cache: string): string {
  try {
    mkdirSync(cache, { recursive: true });
    return mkdtempSync(join(cache, 'build-'));
  } catch {
    return mkdtempSync(join(scratchFolder(), 'build-'));
  }
}

async function compileService(jdk: string): Promise<string> {
  const source = joinParts({ packageName: 'tides', instructions: [], appUrl: '', records: [], extraPart: service });
  const name = createHash('sha256').update(jdk).update(source).digest('hex').slice(0, 16);
  const cache = join(
    process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'),
    'rising-tides',
  );
  if (existsSync(join(cache, name, 'tides', 'TidesCheck.class'))) return join(cache, name);

  const build = newBuildFolder(cache);
  writeFileSync(join(build, 'TidesCheck.java'), source);
  try {
    const options = [
      ...QUICK_START.map((option) => `-J${option}`),
      '-proc:none',
      '-XDstringConcat=inline',
      '-cp',
      '.',
      '-d',
      '.',
    ];
    await promisify(execFile)(join(jdk, `javac${EXE}`), [...options, 'TidesCheck.java'], { cwd: build });
  } catch (error) {
    rmSync(build, { recursive: true, force: true });
    const { stderr, message } = error as Error & { stderr?: string };
    throw new Refusal(`${NEEDS_JDK}. The one in ${jdk} said: ${(stderr || message).trim().split('\n')[0]}`);
  }
  const kept = join(dirname(build), name);
  try {
    renameSync(build, kept);
  } catch {
    // Another run got there first, or left a damaged copy. This one serves as it is.
    return build;
  }
  return kept;
}

let command: Promise<string[]> | undefined;

/** The command that starts Service.java, which is compiled once for each JDK and kept in the user's cache. */
export function serviceCommand(): Promise<string[]> {
  const jdk = findJdk();
  return (command ??= compileService(jdk).then((classes) => [
    join(jdk, `java${EXE}`),
    ...QUICK_START,
    '-Xmx1500m',
    '-cp',
    classes,
    'tides.TidesCheck$Service',
  ]));
}
