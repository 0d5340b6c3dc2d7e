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
type BlobRecord = { version: 1; blob: Blob } | { version: 2; bytes: ArrayBuffer };

/** A Blob is stored with no copy in the page's memory. Safari's private windows refuse one, but take its bytes. */
async function put(key: string, blob: Blob, { isOverwrite = false } = {}): Promise<void> {
  const putRecord = (record: BlobRecord): Promise<void> =>
    transact('readwrite', async (store) => {
      if (isOverwrite || (await store.getKey(key)) === undefined) await store.put(record, key);
    });
  await putRecord({ version: 1, blob }).catch(async (error: Error) => {
    if (!['UnknownError', 'DataCloneError'].includes(error.name)) throw error;
    await putRecord({ version: 2, bytes: await blob.arrayBuffer() });
  });
}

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
    await put(key, blob);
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
  else await inTime(put(key, blob, { isOverwrite: true }));
}

/** Writes it again if storage has lost it. */
export async function restoreBlob(key: string, blob: Blob, what: string): Promise<void> {
  if (unsaved.has(key)) return;
  const found = await transact('readonly', (store) => store.getKey(key)).catch(() => undefined);
  if (found === undefined) await saveBlob(key, blob, what);
}

/** Nothing if storage does not have it. Rejects if storage cannot say. */
export async function loadBlob(key: string): Promise<Blob | undefined> {
  if (IS_EMBEDDED || unsaved.has(key)) return unsaved.get(key);
  const record: BlobRecord | undefined = await inTime(transact('readonly', (store) => store.get(key)));
  return record?.version === 2 ? new Blob([record.bytes]) : record?.blob;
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
