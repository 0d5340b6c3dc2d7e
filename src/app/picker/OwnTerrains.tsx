import { Trash2, Undo2 } from 'lucide-react';
import { useEffect, useState, type MouseEvent, type ReactElement } from 'react';
import { countOf } from '../../formats/numbers.js';
import { formatDegrees } from '../../geo/degrees.js';
import { DAYS_TO_UNDO_A_REMOVAL, deleteForGood, isEarlierVersion, restoreDocuments } from '../../sources/library.js';
import { openDocument, removeDocuments } from '../../sources/open.js';
import { blobKeys, downloadKey } from '../../storage/blobs.js';
import { isEdited, type TerrainDocument } from '../../workspace/document.js';
import { idOf, useDocuments } from '../../workspace/documents.js';
import { IconButton } from '../../ui/IconButton.js';
import { Thumbnail } from './thumbnails/Thumbnail.js';

const byName = new Intl.Collator('en', { numeric: true });
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The second click of a double click must not take back the first, or press what has come in its place. */
const onFirstClick = (action: () => unknown) => (event: MouseEvent) => void (event.detail <= 1 && action());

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

  const noteOn = (document: TerrainDocument): string => {
    if (document.removedAt) return 'Removed';
    if (listed.some((other) => !other.removedAt && isEarlierVersion(document, other))) {
      return `Earlier version, ${when.format(document.addedAt)}`;
    }
    const { origin } = document;
    // Many towns share a name.
    if (origin.kind === 'place') return formatDegrees([origin.window.latitude, origin.window.longitude], 2);
    if (document.address) return isHere(document) ? 'Downloaded' : 'Needs a download';
    return document.folder ? 'On this device' : when.format(document.addedAt);
  };
  const list = (members: TerrainDocument[]): ReactElement => (
    <ul className="files">
      {members
        .toSorted((a, b) => Number(isHere(b)) - Number(isHere(a)))
        .map((document) => (
          <li key={document.id}>
            <button
              type="button"
              className="file"
              disabled={document.removedAt !== undefined}
              onClick={() => openDocument(document)}
            >
              <Thumbnail document={document} isHere={isHere(document)} />
              <strong>
                {document.name} {isEdited(document) && <small className="badge">edited</small>}
              </strong>
              <span className="note">{noteOn(document)}</span>
            </button>
            <RemoveButton name={document.name} documents={[document]} />
          </li>
        ))}
    </ul>
  );

  // The order depends on what is stored, and must not change under the pointer.
  if (!kept) return undefined;
  return (
    <>
      {[...new Set(listed.map(({ folder }) => folder))].map((folder) => {
        const members = listed.filter((document) => document.folder === folder);
        return (
          <section key={folder ?? ''} className="stack" aria-label={folder ?? 'Your terrains'}>
            <div className="row">
              <h3>{folder ?? 'Your terrains'}</h3>
              {folder && <RemoveButton name={folder} documents={members} />}
            </div>
            {list(members)}
          </section>
        );
      })}
      {removed.length > 0 && (
        <details className="removed">
          <summary>Removed lately: {countOf(removed.length, 'terrain')}</summary>
          <div className="stack">
            {list(removed)}
            <div className="row">
              <button type="button" className="button danger" onClick={onFirstClick(() => deleteForGood(removed))}>
                Delete these for good
              </button>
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
  return present.length > 0 ? (
    <IconButton label={`Remove ${name}`} icon={Trash2} onClick={onFirstClick(() => removeDocuments(present))} />
  ) : (
    <button
      type="button"
      className="button quiet"
      aria-label={`Undo the removal of ${name}`}
      onClick={onFirstClick(() => restoreDocuments(documents))}
    >
      <Undo2 />
      Undo
    </button>
  );
}
