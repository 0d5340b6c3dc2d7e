import type { TerrainDocument } from '../workspace/document.js';
import { actOn, allDocuments, changeDocument, deleteForGood } from '../workspace/documents.js';

export const DAYS_TO_UNDO_A_REMOVAL = 30;
const DAY_MS = 86_400_000;

/** The terrains that the user has now. */
export const ownDocuments = (): TerrainDocument[] => allDocuments().filter(({ removedAt }) => !removedAt);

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

export function deleteLongRemoved(): Promise<void> {
  const limit = Date.now() - DAYS_TO_UNDO_A_REMOVAL * DAY_MS;
  return deleteForGood(allDocuments().filter(({ removedAt }) => removedAt && removedAt < limit));
}
