import { writeWindow, type PlaceWindow } from '../geo/place-window.js';
import { IS_EMBEDDED } from '../page/embed.js';
import { inTime, retryMs, transact } from './database.js';
import { reportUnsaved } from './safety.js';

/** Those that storage has not taken, yet or at all. They last until the page closes. */
const unsaved = new Map<string, Blob>();

export const fileKey = (key: string): string => `file:${key}`;
export const placeKey = (window: PlaceWindow): string => `place:${writeWindow(window)}`;
export const downloadKey = (address: string): string => `download:${address}`;

/** This is a stored format. */
const recordOf = (blob: Blob): { version: 1; blob: Blob } => ({ version: 1, blob });

/** Settles when storage has it, or the page has said that it has not. It never writes over another. */
export async function saveBlob(key: string, blob: Blob, what: string): Promise<void> {
  unsaved.set(key, blob);
  if (IS_EMBEDDED) return;
  reportUnsaved(key, { what, isJournalled: false, hasFailed: false });
  await write(key, what, 0);
}

/** After a failure it tries again later, for as long as the blob is wanted. */
async function write(key: string, what: string, failures: number): Promise<void> {
  const blob = unsaved.get(key);
  if (!blob) return;
  try {
    await transact('readwrite', async (store) => {
      if ((await store.getKey(key)) === undefined) await store.put(recordOf(blob), key);
    });
    forgetUnsaved(key);
  } catch {
    if (!unsaved.has(key)) return;
    reportUnsaved(key, { what, isJournalled: false, hasFailed: true });
    setTimeout(() => write(key, what, failures + 1), retryMs(failures));
  }
}

/** Rejects if storage does not take it, and the old one then stays. */
export async function replaceBlob(key: string, blob: Blob): Promise<void> {
  if (unsaved.has(key)) unsaved.set(key, blob);
  else await inTime(transact('readwrite', (store) => store.put(recordOf(blob), key)));
}

/** Writes it again if storage has lost it. */
export async function restoreBlob(key: string, blob: Blob, what: string): Promise<void> {
  if (unsaved.has(key)) return;
  const found = await transact('readonly', (store) => store.getKey(key)).catch(() => undefined);
  if (found === undefined) await saveBlob(key, blob, what);
}

/** Nothing if storage does not have it. Rejects if storage cannot say. */
export async function loadBlob(key: string): Promise<Blob | undefined> {
  if (IS_EMBEDDED) return unsaved.get(key);
  return unsaved.get(key) ?? (await inTime(transact('readonly', (store) => store.get(key))))?.blob;
}

export function forgetUnsaved(key: string): void {
  unsaved.delete(key);
  reportUnsaved(key);
}

export async function deleteBlob(key: string): Promise<void> {
  forgetUnsaved(key);
  await transact('readwrite', (store) => store.delete(key));
}

/** Rejects if storage cannot say. */
export async function blobKeys(): Promise<Set<string>> {
  const stored = await inTime(transact('readonly', (store) => store.getAllKeys()));
  return new Set([...unsaved.keys(), ...(stored as string[])]);
}
