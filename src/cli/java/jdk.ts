import envPaths from 'env-paths';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Refusal } from '../../core/refusal.js';
import { PART_BY_NAME } from '../../runners/java/join.js';

const EXE = process.platform === 'win32' ? '.exe' : '';
const NEEDS_JDK = 'Checking needs a Java Development Kit (JDK), version 10 or later';

export interface Jdk {
  java: string;
  home: string;
  /** The folder of our own compiled classes. */
  classes: string;
}

/** The user's options for Java could contradict ours. On Linux, Java reads a path that is not ASCII only in UTF-8. */
export const javaEnvironment = (): NodeJS.ProcessEnv => ({
  ...process.env,
  JAVA_TOOL_OPTIONS: undefined,
  JDK_JAVA_OPTIONS: undefined,
  JDK_JAVAC_OPTIONS: undefined,
  _JAVA_OPTIONS: undefined,
  ...(process.platform === 'linux' && { LC_ALL: 'C.UTF-8' }),
});

/** Gives what the program wrote to standard error, where Java writes of itself. */
async function run(program: string, args: string[], cwd?: string): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: javaEnvironment() })).stderr;
  } catch (error) {
    const { stdout, stderr, message } = error as Error & { stdout?: string; stderr?: string };
    const said = (stderr || stdout || message).trim().split('\n').slice(0, 3).join('\n');
    throw new Refusal(`${NEEDS_JDK}. ${program} said: ${said}`);
  }
}

/** The JDK of the `javac` that the user's shell would run, or else JAVA_HOME's. */
async function findHome(): Promise<string> {
  const { PATH = '', JAVA_HOME } = process.env;
  const folders = [...PATH.split(delimiter).filter(Boolean), ...(JAVA_HOME ? [join(JAVA_HOME, 'bin')] : [])];
  const javac = folders.map((folder) => join(folder, `javac${EXE}`)).find(existsSync);
  if (!javac) throw new Refusal(`${NEEDS_JDK}, and javac was not found. Install one, or set JAVA_HOME to its folder.`);
  const bin = dirname(realpathSync(javac));
  if (existsSync(join(bin, '../lib/modules'))) return dirname(bin);
  // A stub, such as macOS's /usr/bin/javac or a version manager's, passes the call on to a JDK that only it knows.
  const settings = await run(join(bin, `java${EXE}`), ['-XshowSettings:properties', '-version']);
  const home = /^\s*java\.home = (.*?)\r?$/m.exec(settings)?.[1];
  if (!home) throw new Refusal(`${NEEDS_JDK}. The Java in ${bin} does not say where it is installed.`);
  return home;
}

/** A new folder, which goes when this process does unless it has been moved. */
export function temporaryFolder(parent = tmpdir()): { path: string; remove: () => void } {
  const path = mkdtempSync(join(parent, 'rising-tides-'));
  function remove(): void {
    process.off('exit', remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
  process.setMaxListeners(0).on('exit', remove);
  return { path, remove };
}

/** In the user's cache, or a temporary one where there is no home to write to. */
function newBuildFolder(cache: string): string {
  try {
    mkdirSync(cache, { recursive: true });
    return temporaryFolder(cache).path;
  } catch {
    return temporaryFolder().path;
  }
}

/** Compiles our classes once. They are for Java 10, so the cache serves whichever JDK the user moves to. */
async function compileRunner(home: string): Promise<string> {
  const { cache } = envPaths('rising-tides', { suffix: '' });
  const kept = join(cache, createHash('sha256').update(JSON.stringify(PART_BY_NAME)).digest('hex').slice(0, 16));
  if (existsSync(join(kept, 'tidescheck', 'Runner.class'))) return kept;

  const build = newBuildFolder(cache);
  for (const [name, text] of Object.entries(PART_BY_NAME)) writeFileSync(join(build, name), text);
  const options = '-J-XX:TieredStopAtLevel=1 --release 10 -proc:none -nowarn -XDstringConcat=inline -cp . -d .';
  await run(join(home, `bin/javac${EXE}`), [...options.split(' '), ...Object.keys(PART_BY_NAME)], build);
  try {
    renameSync(build, kept);
    return kept;
  } catch {
    // Another run got there first, or there is no cache. This copy serves as it is.
    return build;
  }
}

let jdk: Promise<Jdk> | undefined;

/** Refuses if there is no JDK. */
export function openJdk(): Promise<Jdk> {
  return (jdk ??= findHome().then(async (home) => ({
    ...{ home, java: join(home, `bin/java${EXE}`) },
    classes: await compileRunner(home),
  })));
}
