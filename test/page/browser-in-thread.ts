import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { startWorker } from './worker-in-thread.js';

/** Lets IndexedDB, messages and workers take some turns. Timers run only when a test moves the clock. */
export async function turns(count) {
  for (let turn = 0; turn < count; turn++) await new Promise(setImmediate);
}

function webStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (at) => [...items.keys()][at],
    get length() {
      return items.size;
    },
  };
}

/** What all tabs share, as it is before the first visit. */
export function newBrowser() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.clearAllTimers();
  const channels = [];
  class BroadcastChannel {
    constructor(readonly name) {
      channels.push(this);
    }
    postMessage() {
      const others = channels.filter((other) => other !== this && other.name === this.name);
      setImmediate(() => others.forEach((other) => other.onmessage()));
    }
  }
  const globals = {
    BroadcastChannel,
    indexedDB: new IDBFactory(),
    localStorage: webStorage(),
    sessionStorage: webStorage(),
    document: { addEventListener() {} },
    navigator: {},
    location: new URL('https://example.org/'),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
}

/**
 * A tab with its own copy of the page's real modules. `failures` is how many of its next transactions of each mode
 * fail. While `hold` is a promise, each of its workers answers one call and then waits for it.
 */
export async function openTab(failures = { readonly: 0, readwrite: 0 }) {
  const tab = { failures, hold: undefined, isClosed: false };
  const running = new Set();

  async function openFaulty(...args) {
    if (tab.isClosed) await new Promise(() => {});
    const database = await openDB(...args);
    return {
      close: () => database.close(),
      transaction(store, mode) {
        if (tab.isClosed || tab.failures[mode]-- > 0) throw new DOMException('Connection lost.', 'UnknownError');
        const transaction = database.transaction(store, mode);
        running.add(transaction);
        transaction.done.catch(() => {}).finally(() => running.delete(transaction));
        return transaction;
      },
    };
  }

  vi.resetModules();
  vi.doMock('idb', () => ({ openDB: openFaulty }));
  vi.doMock('../../src/workspace/worker/client.js', () => ({
    startWorker(owner) {
      let calls = 0;
      return startWorker(owner, () => (calls++ > 0 ? tab.hold : undefined));
    },
  }));
  const modules = {
    ...(await import('../../src/page/job.js')),
    ...(await import('../../src/page/notices.js')),
    ...(await import('../../src/sources/open.js')),
    ...(await import('../../src/storage/safety.js')),
    ...(await import('../../src/workspace/current.js')),
    ...(await import('../../src/workspace/documents.js')),
  };
  void modules.documents.start();

  /** With no warning, and in the middle of whatever it was writing. */
  function close() {
    tab.isClosed = true;
    modules.cancelJob();
    modules.currentWorkspace()?.close();
    for (const transaction of running) {
      try {
        transaction.abort();
      } catch {
        // It had committed already.
      }
    }
  }
  return Object.assign(tab, modules, { close });
}
