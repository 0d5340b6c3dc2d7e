import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { focusMap } from '../../../map/focus-map.js';
import { showView } from '../../../page/view.js';
import { openFirstTerrain } from '../../../sources/open.js';
import { loadValue, saveValue } from '../../../storage/web-storage.js';
import { Button } from '../../../ui/Button.js';
import { IconButton } from '../../../ui/IconButton.js';
import { currentWorkspace, useOpen } from '../../../workspace/current.js';
import { isRealCoast } from '../landmarks.js';
import { raiseWater } from '../play.js';
import { useTools } from '../tools.js';

const KEY = 'welcomed';
const FIRST_FLOOD = 10;
const useClosedHere = create(() => false);

function close(): void {
  saveValue('browser', KEY, { version: 1 });
  useClosedHere.setState(true);
}

async function floodACoast(): Promise<void> {
  if (!isRealCoast(currentWorkspace()!.state) && (await openFirstTerrain()) !== 'done') return;
  const workspace = currentWorkspace()!;
  const { height, future } = workspace.state;
  raiseWater(workspace, 0, Math.max(height, future, FIRST_FLOOD));
  document.querySelector<HTMLElement>('.slider')?.focus({ preventScroll: true });
}

/** The front door. It stays until the user has taken a way in or closed it, and steps aside while they use the map. */
export function Welcome(): ReactElement | undefined {
  const isEditing = useTools((state) => state.tool !== 'look');
  const isBusy = useOpen((state) => isEditing || state.cell !== undefined || state.relief !== undefined);
  if (useClosedHere() || isBusy || loadValue('browser', KEY, 1)) return undefined;
  const andClose = (action: () => unknown) => (): void => {
    close();
    void action();
  };
  return (
    <section className="welcome floating" aria-label="Welcome">
      <p>
        <strong>Raise the sea on any terrain</strong>{' '}
        <span>See what floods and why, and test your RisingTides assignment.</span>
      </p>
      <div className="welcome-ways row">
        <Button label="Flood a coast" className="primary" onClick={andClose(floodACoast)} />
        <Button label="Check my code" className="quiet" onClick={andClose(() => showView('check'))} />
        <Button label="Learn the algorithm" className="quiet" onClick={andClose(() => showView('learn'))} />
      </div>
      <IconButton label="Close the welcome" icon={X} className="quiet small" onClick={andClose(focusMap)} />
    </section>
  );
}
