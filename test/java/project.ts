import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { changed, solution, STUDENTS } from './solutions.js';

export const CLI = join(process.cwd(), 'dist/node/cli.js');

export const NEVER_WEST = changed(solution(), 'c > 0 && !flooded', 'c > 1 && !flooded');
export const NO_CORNER = changed(solution(), 'c > 0 && !wet', 'c > 1 && !wet');
export const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split('\n').length;

/** A student's folder, as the course lays it out. */
export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), 'rising tides '));
  readonly sources = join(this.folder, 'src/tides');

  constructor(source) {
    cpSync(join(STUDENTS, 'course'), this.sources, { recursive: true });
    this.save(source);
  }

  save(source, name = 'RisingTides.java') {
    writeFileSync(join(this.sources, name), source);
  }

  /** The two commands that the page gives. */
  runChecker({ javac = [], ...options } = {}) {
    const files = readdirSync(this.sources).map((name) => join('src/tides', name));
    execFileSync('javac', [...javac, '-d', 'bin', ...files], { cwd: this.folder });
    return this.runCompiled(options);
  }

  runCompiled({ java = [], env = {} } = {}) {
    const command = [`-Djava.io.tmpdir=${this.folder}`, ...java, '-cp', 'bin', 'tides.TidesCheck', '--no-open'];
    const { status, stdout, stderr } = spawnSync('java', command, {
      cwd: this.folder,
      encoding: 'utf8',
      env: { ...process.env, ...env },
    });
    return { status, stdout, stderr, link: /^http\S+$/m.exec(stdout)?.[0] };
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
