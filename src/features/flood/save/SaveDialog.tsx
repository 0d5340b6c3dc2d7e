import { ChartLine, FileText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { openFiles } from '../../../sources/open.js';
import { Button } from '../../../ui/Button.js';
import { CopyButton } from '../../../ui/CopyButton.js';
import { CopyEmbedCode } from '../../../ui/CopyEmbedCode.js';
import { Dialog } from '../../../ui/Dialog.js';
import { saveFile } from '../../../ui/save-file.js';
import { useWorkspace, useDocument } from '../../../workspace/current.js';
import { currentLink } from '../../../address/history-entry.js';
import { OWN_ADDRESS_WARNING } from '../../../page/own-address.js';
import { ClipChoice } from './ClipChoice.js';
import { PosterChoice } from './PosterChoice.js';
import { SaveChoice } from './SaveChoice.js';
import { useSubject } from './use-subject.js';
import './save.css';

export default function SaveDialog({ onClose }: { onClose: () => void }): ReactElement {
  const workspace = useWorkspace();
  const subject = useSubject();
  const { stem, height } = subject;
  const [copy, setCopy] = useState<{ file: File; differences: string[] }>();

  async function saveCurve(): Promise<void> {
    const blob = await workspace.ask((engine) => {
      const { levelByStep, landByStep, islandsByStep } = workspace.state.terrain.flood.index;
      return engine.curveCsv({ levelByStep, landByStep, islandsByStep });
    });
    if (blob) saveFile(`${stem} curve.csv`, blob);
    else onClose();
  }

  async function saveTerrain(): Promise<void> {
    const made = await workspace.ask((engine) => engine.terrainCopy(height));
    if (!made) return onClose();
    const file = new File([made.blob], `${stem}.terrain`);
    saveFile(file.name, file);
    setCopy({ file, differences: made.differences });
  }

  function openCopy(): void {
    onClose();
    void openFiles([copy!.file]);
  }

  return (
    <Dialog title="Save or share" onClose={onClose} isWide>
      <div className="save-columns row">
        <PosterChoice subject={subject} />
        <div className="save-ways stack">
          <LinkChoice />
          <ClipChoice subject={subject} />
          <SaveChoice label="Save curve as CSV" icon={ChartLine} onSave={saveCurve}>
            Land and islands at every water height.
          </SaveChoice>
          <SaveChoice label="Save as .terrain" icon={FileText} onSave={saveTerrain}>
            For your own program, with any edits. The file that you opened is not changed.
          </SaveChoice>
          <div aria-live="polite">
            {copy && copy.differences.length > 0 && (
              <div className="callout warn stack">
                <p>Saved. The copy’s answers can differ from this map’s:</p>
                <ul>
                  {copy.differences.map((difference) => (
                    <li key={difference}>{difference}</li>
                  ))}
                </ul>
                <Button label="Open the copy" onClick={openCopy} />
              </div>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function LinkChoice(): ReactElement {
  const { origin, name } = useDocument();
  const { packedFile } = useWorkspace();
  const link = new URL(currentLink(), location.href);
  return (
    <div className="save-choice">
      <div className="row">
        <CopyButton label="Copy link" className="primary" getText={() => link.href} />
        {(origin.kind !== 'file' || packedFile) && <CopyEmbedCode title={`${name}, flooding`} />}
      </div>
      <p className="note">
        It opens just what you see.
        {origin.kind === 'file' &&
          (packedFile
            ? ' The file travels inside it.'
            : ` ${origin.name} is too large to travel in it, so send that file too. For the same reason it cannot be embedded.`)}
        {OWN_ADDRESS_WARNING && ` ${OWN_ADDRESS_WARNING}`}
      </p>
      {link.hash.includes('&edits=omitted') && (
        <p className="callout warn">
          Your edits are too many for a link, and are left out. Save the .terrain to pass them on.
        </p>
      )}
    </div>
  );
}
