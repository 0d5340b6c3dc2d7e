import { useMemo } from 'react';
import { useStore } from 'zustand';
import { writeRecipe } from '../core/random-terrain/recipe.js';
import type { Origin } from '../formats/link/share-link.js';
import { printable } from '../formats/text/places.js';
import { downloadKey, fileKey, forgetUnsaved, placeKey } from '../storage/blobs.js';
import { keysFrom, transact } from '../storage/database.js';
import { newId, Records, type Shelf } from '../storage/records.js';
import { changedDocument, isEdited, type Action, type DocumentChange, type TerrainDocument } from './document.js';

const PREFIX = 'document:';
const DAY_MS = 86_400_000;
export const DAYS_TO_UNDO_A_REMOVAL = 30;

export const documents = new Records<TerrainDocument, DocumentChange>({
  prefix: PREFIX,
  version: 3,
  upgrade: upgraded,
  // An earlier release may have left a change in the journal.
  apply: (old, change) =>
    changedDocument(old, 'start' in change ? { ...change, start: upgraded(change.start) } : change),
  describe: (document) => {
    if (!document || document.removedAt) return 'a removal';
    return document.edits.length > 0 ? `your edits to ${document.name}` : (document.folder ?? document.name);
  },
});

/** Versions 1 and 2 had the same fields, but other readers. Their files are marked, and migrated when they next open. */
function upgraded(stored: { version: number }): TerrainDocument {
  const old = stored as TerrainDocument;
  if (stored.version === 3) return old;
  const edition = old.reading.edition ?? (stored.version as 1 | 2);
  const reading = old.origin.kind === 'file' ? { ...old.reading, edition } : old.reading;
  return { ...old, version: 3, name: printable(old.name), reading };
}

/** An earlier version keeps its id, so the same file read afresh needs another. */
const freeId = (id: string): string => (findDocument(id)?.reading.isEarlier ? freeId(`${id}/afresh`) : id);

export const successorOf = (document: TerrainDocument): TerrainDocument => ({ ...document, id: freeId(document.id) });

/** The same for every document of the same heights. */
export function idOf(origin: Origin): string {
  if (origin.kind === 'blank') return `blank:${origin.rows},${origin.cols},${origin.height}`;
  if (origin.kind === 'random') return `random:${writeRecipe(origin)}`;
  if (origin.kind === 'place') return placeKey(origin.window);
  return origin.kind === 'file' ? `file:${origin.key}` : `gallery:${origin.id}`;
}

/** Two files can have the same content, so a file's document goes by its name too. */
function newDocument(origin: Origin, name: string): TerrainDocument {
  const id = origin.kind === 'file' ? `${idOf(origin)}/${name}` : idOf(origin);
  return {
    version: 3,
    id: freeId(id),
    name,
    origin,
    reading: {},
    noDataIsSea: false,
    edits: [],
    undone: [],
    addedAt: Date.now(),
  };
}

/** A further document of the same origin, which leaves the first as it is. */
export function newVariant(origin: Origin, name: string): TerrainDocument {
  return { ...newDocument(origin, name), id: `${idOf(origin)}~${newId()}` };
}

/** Even one that was removed, or that storage has lost. */
export const findDocument = (id: string): TerrainDocument | undefined => documents.get(PREFIX + id);

export const isLost = (id: string): boolean => documents.store.getState().lostKeys.includes(PREFIX + id);

const listOf = ({ stateByKey, lostKeys }: Shelf<TerrainDocument>): TerrainDocument[] =>
  Object.entries(stateByKey).flatMap(([key, document]) => (lostKeys.includes(key) ? [] : [document]));

/** With those that were removed. */
export const allDocuments = (): TerrainDocument[] => listOf(documents.store.getState());

/** The terrains that the user has now. */
export const ownDocuments = (): TerrainDocument[] => allDocuments().filter(({ removedAt }) => !removedAt);

/** With those that were removed. */
export function useDocuments(): TerrainDocument[] {
  const shelf = useStore(documents.store);
  return useMemo(() => listOf(shelf), [shelf]);
}

/** The same file as it was opened alone and in each folder. Version 1 knew a file by its content alone. */
const copiesOf = (origin: Origin, name: string): TerrainDocument[] =>
  Object.values(documents.store.getState().stateByKey).filter(
    (copy) => copy.name === name && `${copy.id}/`.startsWith(`${idOf(origin)}/`),
  );

/** The one that the user has worked on, if there is one. */
export function documentFor(origin: Origin, name: string): TerrainDocument {
  const fresh = newDocument(origin, name);
  const rank = (copy: TerrainDocument): number => (copy.removedAt ? 0 : isEdited(copy) ? 2 : 1);
  const [likeliest] = copiesOf(origin, name).sort((a, b) => rank(b) - rank(a) || b.addedAt - a.addedAt);
  return likeliest ?? findDocument(fresh.id) ?? fresh;
}

/** Each folder has its own, so that editing or removing it leaves the file's other copies alone. */
export function documentInFolder(origin: Origin, name: string, folder: string): TerrainDocument {
  const fresh = newDocument(origin, name);
  return (
    copiesOf(origin, name).find((copy) => copy.folder === folder) ?? {
      ...fresh,
      id: freeId(`${fresh.id}/${folder}`),
      folder,
    }
  );
}

export const changeDocument = (id: string, change: DocumentChange): void => documents.change(PREFIX + id, change);

/** A built-in terrain has no record until the first action. The edits stay out of `start`, to keep the journal small. */
export function actOn(document: TerrainDocument, action: Action): void {
  const start = findDocument(document.id) ? { ...document, edits: [], undone: [] } : document;
  changeDocument(document.id, { ...action, start });
}

/** A file never takes the place of another of its name: the page cannot tell a new version from a stranger. */
export function addDocuments(added: TerrainDocument[]): void {
  for (const start of added) changeDocument(start.id, { kind: 'add', start });
}

/** They stay in storage, so that this can be undone. */
export function markRemoved(removed: TerrainDocument[]): void {
  for (const { id } of removed) changeDocument(id, { kind: 'remove', at: Date.now() });
}

export function restoreDocuments(removed: TerrainDocument[]): void {
  for (const document of removed) actOn(document, { kind: 'restore' });
}

const blobKeysOf = ({ origin, address }: TerrainDocument): string[] => [
  ...(origin.kind === 'file' ? [fileKey(origin.key)] : []),
  ...(origin.kind === 'place' ? [placeKey(origin.window)] : []),
  ...(address ? [downloadKey(address)] : []),
];

/** With their files and downloads, where no other document needs those. */
export async function deleteForGood(doomed: TerrainDocument[]): Promise<void> {
  if (doomed.length === 0) return;
  for (const { id } of doomed) changeDocument(id, { kind: 'delete-removed' });
  await documents.save();
  await transact('readwrite', async (store) => {
    const stored: TerrainDocument[] = await store.getAll(keysFrom(PREFIX));
    const needed = new Set([...stored, ...allDocuments()].flatMap(blobKeysOf));
    const unneeded = doomed.flatMap(blobKeysOf).filter((key) => !needed.has(key));
    unneeded.forEach(forgetUnsaved);
    await Promise.all(unneeded.map((key) => store.delete(key)));
  }).catch(() => {
    // A file that is left over costs only its room.
  });
}

export function deleteLongRemoved(): Promise<void> {
  const limit = Date.now() - DAYS_TO_UNDO_A_REMOVAL * DAY_MS;
  return deleteForGood(allDocuments().filter(({ removedAt }) => removedAt && removedAt < limit));
}
