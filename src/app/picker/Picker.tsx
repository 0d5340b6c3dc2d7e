import { Dices, FolderInput, Grid3x3 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { GalleryEntry } from '../../formats/gallery.js';
import { GALLERY, galleryAddress } from '../../sources/gallery.js';
import { openFiles, openOrigin } from '../../sources/open.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { FileButton } from '../../ui/FileButton.js';
import { BlankForm } from './BlankForm.js';
import { onFirstClick } from '../../ui/first-click.js';
import { OwnTerrains } from './OwnTerrains.js';
import { RandomForm } from './RandomForm.js';
import { useCurrent } from '../../workspace/current.js';
import { isEdited } from '../../workspace/document.js';
import { useDocuments, idOf } from '../../workspace/documents.js';
import { useNotices } from '../../page/notices.js';
import { setPicking } from '../../page/view.js';
import './picker.css';

const FORMS = [
  { label: 'Blank terrain', icon: Grid3x3, Form: BlankForm },
  { label: 'Random terrain', icon: Dices, Form: RandomForm },
];

export default function Picker(): ReactElement {
  const [form, setForm] = useState<string>();
  const toggle = (label: string): void => setForm(label === form ? undefined : label);
  // Removing the open terrain warns for a moment, which here would move the list under the pointer.
  const warnings = Object.entries(useNotices((state) => state.warnings)).filter(([topic]) => topic !== 'absent');
  return (
    <Dialog title="Choose a terrain" isWide onClose={() => setPicking(false)}>
      <div className="row">
        <FileButton label="Open the assignment’s folder" icon={FolderInput} picksFolder onFiles={openFiles} />
        {FORMS.map(({ label, icon }) => (
          <Button key={label} label={label} icon={icon} aria-expanded={label === form} onClick={() => toggle(label)} />
        ))}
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
      {FORMS.map(({ label, Form }) => label === form && <Form key={label} />)}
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
        const origin = { kind: 'gallery' as const, id: entry.id };
        const id = idOf(origin);
        const own = documents.find((document) => document.id === id);
        if (entry.isUnlisted && !own?.edits.length) return undefined;
        return (
          <li key={id}>
            <button type="button" aria-current={id === currentId} onClick={onFirstClick(() => openOrigin(origin))}>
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
