import { liveEdits, type Edit } from '../core/edits.js';
import type { NoDataIsSea } from '../core/terrain.js';
import type { Origin } from '../formats/link/share-link.js';
import type { ReadOptions } from '../formats/terrain-file.js';

/** A terrain and what the user has done to it. This is a stored format. */
export interface TerrainDocument {
  version: 3;
  id: string;
  name: string;
  origin: Origin;
  reading: ReadOptions;
  noDataIsSea: NoDataIsSea;
  edits: Edit[];
  /** The next to redo is last. */
  undone: Edit[];
  /** In ms since 1970. */
  addedAt: number;
  /** The folder or zip that it came in. */
  folder?: string;
  /** Where it lies in that folder, if another file there has its name. */
  path?: string;
  /** Where a link file leads. */
  address?: string;
  /** The user has removed it, and can still take that back. */
  removedAt?: number;
}

/** What a user does to the open terrain. */
export type Action =
  /** Undo and redo name their edit, as another tab may have added a later one. */
  | { kind: 'edit' | 'undo' | 'redo'; edit: Edit }
  | { kind: 'no-data'; noDataIsSea: NoDataIsSea }
  /** Only the options that change. Null clears one. A document that becomes an earlier version is renamed too. */
  | { kind: 'reading'; name?: string; options: { [Option in keyof ReadOptions]?: ReadOptions[Option] | null } }
  /** Takes back a removal, or writes again a record that storage has lost. */
  | { kind: 'restore' };

/** One change to a document, as the journal holds it. `start` is the document to begin with if there is none. */
export type DocumentChange =
  | (Action & { start: TerrainDocument })
  /** Its file or link was opened, perhaps not for the first time. */
  | { kind: 'add'; start: TerrainDocument }
  | { kind: 'remove'; at: number }
  /** For good, unless it has been restored meanwhile. */
  | { kind: 'delete-removed' }
  /** Does nothing. An earlier release may have left one in the journal. */
  | { kind: 'delete-unedited' };

/** Ends the name of a document that keeps a file as an older release read it. */
export const EARLIER = ' (earlier version)';

export const isEdited = (document: TerrainDocument): boolean => liveEdits(document.edits).length > 0;

export function isSameEdit(a: Edit, b: Edit): boolean {
  return a === b || (a.kind === b.kind && JSON.stringify(a) === JSON.stringify(b));
}

export function isSameReading(a: ReadOptions, b: ReadOptions): boolean {
  const options = Object.keys({ ...a, ...b }) as (keyof ReadOptions)[];
  return options.every((option) => JSON.stringify(a[option]) === JSON.stringify(b[option]));
}

export function withOptions(reading: ReadOptions, options: object): ReadOptions {
  return Object.fromEntries(Object.entries({ ...reading, ...options }).filter(([, value]) => value != null));
}

/** Undefined if the edit is not among them. */
function without(edits: Edit[], edit: Edit): Edit[] | undefined {
  const at = edits.findLastIndex((each) => isSameEdit(each, edit));
  return at < 0 ? undefined : edits.toSpliced(at, 1);
}

export function changedDocument(old: TerrainDocument | undefined, change: DocumentChange): TerrainDocument | undefined {
  switch (change.kind) {
    case 'remove':
      return old && { ...old, removedAt: change.at };
    case 'delete-removed':
      return old?.removedAt ? undefined : old;
    case 'delete-unedited':
      return old;
    case 'add':
      return old ? addedAgain(old, change.start) : change.start;
    default:
      // Whoever works on a terrain wants it, even if another tab has removed it.
      return acted({ ...(old ?? change.start), removedAt: undefined }, change);
  }
}

/** A file that was removed comes back as it is on disk. Its old edits are one Undo away. */
function addedAgain(old: TerrainDocument, { addedAt, path, address }: TerrainDocument): TerrainDocument {
  const edits: Edit[] = old.removedAt && isEdited(old) ? [...old.edits, { kind: 'reset' }] : old.edits;
  return { ...old, edits, addedAt, path, address: address ?? old.address, removedAt: undefined };
}

function acted(document: TerrainDocument, action: Action): TerrainDocument {
  const { edits, undone } = document;
  switch (action.kind) {
    case 'edit':
      return { ...document, edits: [...edits, action.edit], undone: [] };
    case 'undo': {
      const left = without(edits, action.edit);
      return left ? { ...document, edits: left, undone: [...undone, action.edit] } : document;
    }
    case 'redo': {
      // Another tab may have redone it already, or have emptied `undone` with an edit of its own.
      const left = without(undone, action.edit);
      const isRedone = !left && without(edits, action.edit);
      return isRedone ? document : { ...document, edits: [...edits, action.edit], undone: left ?? undone };
    }
    case 'no-data':
      return { ...document, noDataIsSea: action.noDataIsSea };
    case 'reading':
      return {
        ...document,
        name: action.name ?? document.name,
        reading: withOptions(document.reading, action.options),
      };
    case 'restore':
      return document;
  }
}
