import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { IS_EMBEDDED } from '../page/embed.js';

/** Every record has a `version`, and a sample of each version is kept in test/samples. */
const STORE = 'records';

/** How long anything on the screen waits for storage. */
const PATIENCE_MS = 3000;

/** The wait before another try, which doubles with each failure up to half a minute. */
export const retryMs = (failures: number): number => Math.min(1000 * 2 ** failures, 30_000);

class Unanswered extends Error {}

/** Rejects if there is no answer in time. The work itself goes on. */
export function inTime<Result>(work: Promise<Result>, ms = PATIENCE_MS): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Unanswered('Storage does not answer.')), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  if (IS_EMBEDDED) throw new Error('An embedded figure has no storage.');
  const database: IDBPDatabase = await openDB('rising-tides', 1, {
    upgrade: (created) => created.createObjectStore(STORE),
    // Someone is deleting the database, and waits for us.
    blocking: () => database.close(),
  });
  return database;
}

/**
 * Runs `work` in one transaction, and settles once that is on disk. A failure is an error, never an empty result.
 * Browsers drop connections, so a failed transaction is tried once more on a new one.
 */
export async function transact<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE, Mode>) => Promise<Result>,
  isRetry = false,
): Promise<Result> {
  const used = (connection ??= inTime(connect()));
  try {
    const transaction = (await used).transaction(STORE, mode);
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return result;
  } catch (error) {
    if (connection === used) connection = undefined;
    used.then((database) => database.close()).catch(() => {});
    if (isRetry || error instanceof Unanswered) throw error;
    return transact(mode, work, true);
  }
}

export const keysFrom = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
