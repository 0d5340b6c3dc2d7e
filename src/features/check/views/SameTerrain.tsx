import { Download, FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { openFiles } from '../../../sources/open.js';
import { Button } from '../../../ui/Button.js';
import { saveFile } from '../../../ui/save-file.js';
import { useWorkspace, useDocument } from '../../../workspace/current.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { warn } from '../../../page/notices.js';
import { setPicking } from '../../../page/view.js';
import { galleryAddress, galleryEntryOf } from '../../../sources/gallery.js';
import { CourseChoice } from '../../../ui/CourseChoice.js';
import { courseRule, useCourse } from '../../../workspace/course.js';
import { isEdited } from '../../../workspace/document.js';

async function saveAndOpenCopy(workspace: Workspace): Promise<void> {
  const { document, height, future, cell } = workspace.state;
  const copy = await workspace.ask((engine) => engine.terrainCopy(height));
  if (!copy) return;
  const file = new File([copy.blob], `${document.name.replace(/\.\w+$/, '')}.terrain`);
  saveFile(file.name, file);
  await openFiles([file], { height, future, cell });
  if (copy.differences.length > 0) warn('copy', copy.differences.join(' '));
}

export function NotACourseFile(): ReactElement {
  const workspace = useWorkspace();
  const { name } = useDocument();
  return (
    <div className="callout plain stack">
      <p>
        Your program reads only .terrain files, and <strong>{name}</strong> is not one. Save a copy, load it in your
        program, and compare on that.
      </p>
      <p>
        <Button label="Save a .terrain copy and open it" icon={Download} onClick={() => saveAndOpenCopy(workspace)} />
      </p>
    </div>
  );
}

/** Which terrain the student's program must have loaded. No student has a built-in one until they download it. */
export function SameTerrain(): ReactElement {
  const document = useDocument();
  const galleryEntry = galleryEntryOf(document.origin);
  if (!galleryEntry) {
    return (
      <p>
        Load <strong>{document.name}</strong> in your program, and give it the same inputs as here.
      </p>
    );
  }
  return (
    <div className="callout stack">
      <p>
        <strong>First open the terrain that your program has loaded.</strong> {document.name} is not one of the
        course’s, though you can{' '}
        <a href={galleryAddress(galleryEntry, 'terrain')} download>
          download it
        </a>{' '}
        for your terrains folder.
      </p>
      <p>
        <Button label="Choose your terrain" icon={FolderOpen} className="primary" onClick={() => setPicking(true)} />
      </p>
    </div>
  );
}

/** What an answer is judged by. */
export function CourseRule(): ReactElement {
  const document = useDocument();
  const rule = useCourse(courseRule);
  return (
    <div className="stack">
      <CourseChoice />
      <p className="note">
        Judged by the file as opened{isEdited(document) && ', without your edits'}.{' '}
        {rule === 'always' ? 'Every source is flooded.' : 'A source floods once the water reaches it.'}
      </p>
    </div>
  );
}
