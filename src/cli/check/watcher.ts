import { watchFile } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Report } from '../../check/report/types.js';
import type { FloodReply, FloodRequest, WatchEvent } from '../../check/watch-protocol.js';
import { Refusal } from '../../core/refusal.js';
import type { Checker, Solution } from './checker.js';
import { readSolution } from './find-solution.js';

/** Editors save by renaming, and some folders are shared over a network. Polling a few files sees every kind of save. */
const POLL_MS = 150;

/** Checks one solution now, and again whenever it or a class that it uses is saved. */
export class Watcher {
  readonly #file: string;
  readonly #checker: Checker;
  readonly #listeners = new Set<(event: WatchEvent) => void>();
  readonly #watched = new Set<string>();
  #latest: WatchEvent;
  #code?: Solution;
  #checking?: AbortController;

  constructor(file: string, checker: Checker) {
    this.#file = file;
    this.#checker = checker;
    this.#latest = { state: 'checking', path: file };
    this.#follow(file);
    this.#onSave();
  }

  /** The listener hears the latest event at once. Gives a function that stops it. */
  subscribe(listener: (event: WatchEvent) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#latest);
    return () => void this.#listeners.delete(listener);
  }

  async flood(request: FloodRequest): Promise<FloodReply> {
    return this.#code ? this.#checker.flood(this.#code, request) : { failure: `${this.#file} cannot be read.` };
  }

  #tell(event: WatchEvent): void {
    this.#latest = event;
    for (const listener of this.#listeners) listener(event);
  }

  #follow(file: string): void {
    if (!this.#watched.has(file)) watchFile(file, { interval: POLL_MS }, () => this.#onSave());
    this.#watched.add(file);
  }

  #refuse(error: unknown): void {
    const message = error instanceof Refusal ? error.message : `The code could not be checked: ${String(error)}`;
    this.#tell({ state: 'refused', path: this.#file, message });
  }

  #onSave(): void {
    try {
      const code = readSolution(this.#file);
      if (JSON.stringify(code) === JSON.stringify(this.#code)) return;
      this.#code = code;
      for (const name of Object.keys(code.others ?? {}))
        this.#follow(join(dirname(this.#file), name.includes('.') ? name : `${name}.java`));
    } catch (error) {
      this.#code = undefined;
      this.#checking?.abort();
      return this.#refuse(error);
    }
    this.#tell({ state: 'checking', path: this.#file });
    void this.#check(this.#code);
  }

  /** The check of code that has been saved over is stopped, and its report is never told. */
  async #check(code: Solution): Promise<void> {
    this.#checking?.abort();
    const { signal } = (this.#checking = new AbortController());
    const tellOf = (state: 'verdicts' | 'done') => (report: Report) =>
      void (signal.aborted || this.#tell({ state, path: this.#file, report }));
    try {
      tellOf('done')(await this.#checker.check(code, { signal, onVerdicts: tellOf('verdicts') }));
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
  }
}
