import { Trash2, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { countOf } from '../../formats/numbers.js';
import { openDocument, removeDocuments } from '../../sources/open.js';
import { blobKeys, downloadKey } from '../../storage/blobs.js';
import { isEdited, type TerrainDocument } from '../../workspace/document.js';
import {
  DAYS_TO_UNDO_A_REMOVAL,
  deleteForGood,
  idOf,
  restoreDocuments,
  useDocuments,
} from '../../workspace/documents.js';
import { Button } from '../../ui/Button.js';
import { IconButton } from '../../ui/IconButton.js';
import { entriesOf, namesakesOf, noteOn, type Entry } from './entries.js';
import { onFirstClick } from '../../ui/first-click.js';
import { Thumbnail } from './thumbnails/Thumbnail.js';

const byName = new Intl.Collator('en', { numeric: true });

/** A file that is changed and opened again and again must not bury the rest. */
const MOST_VERSIONS_IN_SIGHT = 2;

/** The user's files and drawings, and each folder that they opened, the newest first. */
export function OwnTerrains(): ReactElement | undefined {
  const documents = useDocuments();
  const [kept, setKept] = useState<Set<string>>();
  useEffect(() => void blobKeys().then(setKept, () => setKept((old) => old ?? new Set())), [documents]);
  // What is removed while the picker is open keeps its place, so that nothing moves under the pointer.
  const [removedBefore] = useState(() => new Set(documents.flatMap(({ id, removedAt }) => (removedAt ? id : []))));

  const isHere = ({ address }: TerrainDocument): boolean => !address || kept?.has(downloadKey(address)) === true;
  const own = documents
    .filter(({ id, origin }) => origin.kind !== 'gallery' || id !== idOf(origin))
    .sort((a, b) => b.addedAt - a.addedAt || byName.compare(a.name, b.name));
  const removed = own.filter(({ id, removedAt }) => removedAt && removedBefore.has(id));
  const listed = own.filter((document) => !removed.includes(document));

  const list = (shown: Entry[], all = shown): ReactElement => (
    <ul className="files">
      {shown
        .toSorted((a, b) => Number(isHere(b.document)) - Number(isHere(a.document)))
        .map(({ document, members }) => (
          <li key={document.id}>
            <button
              type="button"
              className="file"
              disabled={document.removedAt !== undefined}
              onClick={onFirstClick(() => openDocument(document))}
            >
              <Thumbnail document={document} isHere={isHere(document)} />
              <strong>
                {document.name} {isEdited(document) && <small className="badge">edited</small>}
              </strong>
              <span className="note">{noteOn(document, namesakesOf(document, all), isHere(document))}</span>
            </button>
            <RemoveButton name={document.name} documents={members} />
          </li>
        ))}
    </ul>
  );

  function section(folder: string | undefined): ReactElement {
    const members = listed.filter((document) => document.folder === folder);
    const entries = entriesOf(members);
    const older = entries.filter(({ document }) => {
      const later = namesakesOf(document, entries).filter(({ addedAt }) => addedAt > document.addedAt);
      return document.origin.kind === 'file' && !isEdited(document) && later.length >= MOST_VERSIONS_IN_SIGHT;
    });
    const recent = entries.filter((entry) => !older.includes(entry));
    return (
      <section key={folder ?? ''} className="stack" aria-label={folder ?? 'Your terrains'}>
        <div className="row">
          <h3>{folder ?? 'Your terrains'}</h3>
          {folder && <RemoveButton name={folder} documents={members} />}
        </div>
        {list(recent, entries)}
        {older.length > 0 && (
          <details className="folded">
            <summary>Opened earlier under the same name: {countOf(older.length, 'file')}</summary>
            {list(older, entries)}
          </details>
        )}
      </section>
    );
  }

  // The order depends on what is stored, and must not change under the pointer.
  if (!kept) return undefined;
  const removedEntries = entriesOf(removed);
  const deleteRemoved = onFirstClick(() => deleteForGood(removed));
  return (
    <>
      {[...new Set(listed.map(({ folder }) => folder))].map(section)}
      {removed.length > 0 && (
        <details className="folded">
          <summary>Removed lately: {countOf(removedEntries.length, 'terrain')}</summary>
          <div className="stack">
            {list(removedEntries)}
            <div className="row">
              <Button label="Delete these for good" className="danger" onClick={deleteRemoved} />
              <p className="note">Otherwise each is kept for {DAYS_TO_UNDO_A_REMOVAL} days.</p>
            </div>
          </div>
        </details>
      )}
    </>
  );
}

function RemoveButton({ name, documents }: { name: string; documents: TerrainDocument[] }): ReactElement {
  const present = documents.filter(({ removedAt }) => !removedAt);
  const onClick = onFirstClick(() => (present.length > 0 ? removeDocuments(present) : restoreDocuments(documents)));
  if (present.length > 0) return <IconButton label={`Remove ${name}`} icon={Trash2} onClick={onClick} />;
  return (
    <Button label="Undo" icon={Undo2} className="quiet" aria-label={`Undo the removal of ${name}`} onClick={onClick} />
  );
}
