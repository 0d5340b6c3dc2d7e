import { Image } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { currentLink } from '../../../address/history-entry.js';
import { writeLink } from '../../../formats/link/share-link.js';
import { addressOf } from '../../../page/embed.js';
import { OWN_ADDRESS_WARNING } from '../../../page/own-address.js';
import { Button } from '../../../ui/Button.js';
import { CopyButton } from '../../../ui/CopyButton.js';
import { CopyEmbedCode } from '../../../ui/CopyEmbedCode.js';
import { Dialog } from '../../../ui/Dialog.js';
import { saveFile } from '../../../ui/save-file.js';
import { writeLearnLink } from '../model/link.js';
import { lessonName } from '../model/traces.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { useLearn } from '../state.js';
import { makeStepPicture } from './step-picture.js';

export function ShareDialog({ onClose }: { onClose: () => void }): ReactElement {
  const name = useLearn(lessonName);
  const [isForProjector, setForProjector] = useState(false);
  const link = (): string =>
    isForProjector
      ? writeLink({ view: 'learn', extras: writeLearnLink({ ...useLearn.getState(), isProjecting: true }) })
      : currentLink();

  async function savePicture(): Promise<void> {
    const state = useLearn.getState();
    const blob = await makeStepPicture(state);
    if (blob) saveFile(`${state.board.title}, step ${state.step}.png`, blob);
  }

  return (
    <Dialog title="Save or share" onClose={onClose}>
      <div className="save-choice">
        <div className="row">
          <CopyButton label="Copy link" className="primary" getText={() => addressOf(link(), 'app')} />
          <CopyEmbedCode title={name} />
        </div>
        <Checkbox label="The link opens in the projector view" checked={isForProjector} onChange={setForProjector} />
        <p className="note">Both open this grid at this step. {OWN_ADDRESS_WARNING}</p>
      </div>
      <div className="save-choice">
        <Button label="Save step as PNG" icon={Image} onClick={savePicture} />
        <p className="note">The grid as it is now, with its counters, sentence and legend.</p>
      </div>
    </Dialog>
  );
}
