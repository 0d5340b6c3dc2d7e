import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import Papa from 'papaparse';
import { printTable, round } from './measure.js';

const SUBMISSIONS = 300;
const PLANT = '../shared/students/plant.mjs';

const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });

/** The project holds no solution, so the class is made from a folder of submissions, copied in turn. */
export function benchGrade(submissions?: string, before?: string) {
  if (!submissions && !existsSync(PLANT))
    return console.log('\nTo time grade, name some submissions with --class FOLDER.');
  const scratch = mkdtempSync(join(tmpdir(), 'bench-grade-'));
  const [folder, out] = ['class', 'out'].map((name) => join(scratch, name));
  try {
    if (!submissions) node(realpathSync(PLANT), join(scratch, 'planted'));
    copyClass(submissions ?? join(scratch, 'planted'), folder);

    function time(Run: string, root: string, ...options: string[]) {
      const start = performance.now();
      const csv = node(join(root, 'dist/node/cli.js'), 'grade', folder, '--seed', 'bench', ...options);
      const Time = `${round((performance.now() - start) / 1000)} s`;
      const scores = rowsOf(csv).map(({ score }) => Number(score));
      const mean = scores.reduce((sum, score) => sum + score) / scores.length;
      return { Run, Rows: String(scores.length), 'Mean score': mean.toFixed(1), Time };
    }
    const rows = [
      ...(before ? [time('Baseline, with no sandbox', before)] : []),
      time('In the sandbox', '.'),
      time('With `--out`', '.', '--out', out),
    ];
    const rubric = join(out, 'rubric.csv');
    const halved = rowsOf(readFileSync(rubric, 'utf8')).map((row) => ({
      ...row,
      deduction: Number(row.deduction) / 2,
    }));
    writeFileSync(rubric, Papa.unparse(halved));
    printTable('Grade', [...rows, time('Again, with every deduction halved', '.', '--out', out, '--rubric', rubric)]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const rowsOf = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

/** Identical code is run only once, so each copy gets a comment of its own. */
function copyClass(from: string, to: string): void {
  const names = readdirSync(from);
  for (let at = 0; at < SUBMISSIONS; at++) {
    const name = names[at % names.length];
    cpSync(join(from, name), join(to, `${at}-${name}`), { recursive: true });
  }
  readdirSync(to, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path).endsWith('RisingTides.java'))
    .forEach((path, at) => appendFileSync(join(to, path), `\n// Copy ${at}\n`));
}
