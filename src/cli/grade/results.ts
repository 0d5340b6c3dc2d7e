import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Report } from '../../check/report/types.js';

export const RESULTS_FILE = 'results.jsonl';

/** Raise it when a report's shape or a verdict changes. The code is then run again, so nothing is lost. */
const VERSION = 2;

interface Line {
  version?: number;
  isFinished?: boolean;
  key?: string;
  report?: Report;
}

export interface Saved {
  isFinished: boolean;
  reportByKey: Map<string, Report>;
}

export const hashOf = (...parts: unknown[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

/** A line of JSON for the version, one for each report, and one once the run has ended. */
export function readResults(path: string): Saved | undefined {
  if (!existsSync(path)) return undefined;
  const lines = readFileSync(path, 'utf8').split('\n').map(parseLine);
  const reports = lines[0].version === VERSION ? lines.filter(({ report }) => report) : [];
  return {
    isFinished: lines.some(({ isFinished }) => isFinished),
    reportByKey: new Map(reports.map(({ key, report }) => [key!, report!])),
  };
}

/** A run that was killed may have left half a line. */
function parseLine(text: string): Line {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** Writes each report down as it comes, without the student's source, so that a stopped run can go on. */
export class Results {
  readonly #path: string;
  readonly #reportByKey: Map<string, Report>;
  #isKept = true;

  constructor(path: string, earlier: Map<string, Report>) {
    this.#path = path;
    this.#reportByKey = earlier;
    const lines = [{ version: VERSION }, ...[...earlier].map(([key, report]) => ({ key, report }))];
    this.#write(() => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''), { mode: 0o600 });
    });
  }

  get isKept(): boolean {
    return this.#isKept;
  }

  get(key: string): Report | undefined {
    return this.#reportByKey.get(key);
  }

  add(key: string, whole: Report): void {
    // A class's traces would fill the memory, and only the page plays them.
    const text = JSON.stringify({ key, report: whole }, (name, value) =>
      /^(source|trace)$/.test(name) ? undefined : value,
    );
    this.#reportByKey.set(key, JSON.parse(text).report);
    this.#write(() => appendFileSync(this.#path, `${text}\n`));
  }

  finish(): void {
    this.#write(() => appendFileSync(this.#path, `${JSON.stringify({ isFinished: true })}\n`));
  }

  remove(): void {
    this.#write(() => rmSync(this.#path, { force: true }));
  }

  /** Grades matter more than the record of them. */
  #write(action: () => void): void {
    try {
      if (this.#isKept) action();
    } catch (error) {
      this.#isKept = false;
      console.error(`If this run is stopped, it cannot go on later: ${(error as Error).message}`);
    }
  }
}
