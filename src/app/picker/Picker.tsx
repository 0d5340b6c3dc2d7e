import { Dices, FolderInput, Grid3x3 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { GalleryEntry } from '../../formats/gallery.js';
import { GALLERY, galleryAddress } from '../../sources/gallery.js';
import { openFiles, openGalleryEntry } from '../../sources/open.js';
import { Dialog } from '../../ui/Dialog.js';
import { FileButton } from '../../ui/FileButton.js';
import { BlankForm } from './BlankForm.js';
import { onFirstClick } from './first-click.js';
import { OwnTerrains } from './OwnTerrains.js';
import { RandomForm } from './RandomForm.js';
import { useCurrent } from '../../workspace/current.js';
import { isEdited } from '../../workspace/document.js';
import { useDocuments, idOf } from '../../workspace/documents.js';
import { useNotices } from '../../page/notices.js';
import { setPicking } from '../../page/view.js';
import './picker.css';

export default function Picker(): ReactElement {
  const [form, setForm] = useState<'blank' | 'random'>();
  // Removing the open terrain warns for a moment, which here would move the list under the pointer.
  const warnings = Object.entries(useNotices((state) => state.warnings)).filter(([topic]) => topic !== 'absent');
  return (
    <Dialog title="Choose a terrain" isWide onClose={() => setPicking(false)}>
      <div className="row">
        <FileButton label="Open the assignment’s folder" icon={FolderInput} picksFolder onFiles={openFiles} />
        <button
          type="button"
          className="button"
          aria-expanded={form === 'blank'}
          onClick={() => setForm(form === 'blank' ? undefined : 'blank')}
        >
          <Grid3x3 />
          Blank terrain
        </button>
        <button
          type="button"
          className="button"
          aria-expanded={form === 'random'}
          onClick={() => setForm(form === 'random' ? undefined : 'random')}
        >
          <Dices />
          Random terrain
        </button>
        <p className="note">
          Or drop a folder, zip, .terrain, GeoTIFF, NetCDF, .asc, .hgt, PNG or CSV. Files stay on this device.
        </p>
      </div>
      {/* The page's own messages are out of reach behind the dialog. */}
      {warnings.map(([topic, { text }]) => (
        <p key={topic} className="callout warn">
          {text}
        </p>
      ))}
      {form === 'blank' && <BlankForm />}
      {form === 'random' && <RandomForm />}
      <OwnTerrains />
      <h3>Real coasts</h3>
      <GalleryCards kinds={['coast', 'earth']} />
      <h3>Small lessons</h3>
      <GalleryCards kinds={['lesson']} />
    </Dialog>
  );
}

function GalleryCards({ kinds }: { kinds: GalleryEntry['kind'][] }): ReactElement {
  const documents = useDocuments();
  const currentId = useCurrent(({ workspace }) => workspace?.state.document.id);
  return (
    <ul className="cards">
      {GALLERY.filter((entry) => kinds.includes(entry.kind)).map((entry) => {
        const id = idOf({ kind: 'gallery', id: entry.id });
        const own = documents.find((document) => document.id === id);
        if (entry.isUnlisted && !own?.edits.length) return undefined;
        return (
          <li key={id}>
            <button type="button" aria-current={id === currentId} onClick={onFirstClick(() => openGalleryEntry(entry))}>
              <img src={galleryAddress(entry, 'png')} alt="" width={240} height={160} />
              <strong>
                {entry.name} {own && isEdited(own) && <small className="badge">edited</small>}
              </strong>
              <span className="note">{entry.lookFor}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
