import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { focusMap } from '../../../map/focus-map.js';
import { Announcer } from '../../../ui/Announcer.js';
import { IconButton } from '../../../ui/IconButton.js';
import { useOpen } from '../../../workspace/current.js';
import { useTools, type Tool } from '../tools.js';
import { useUnits } from '../units.js';
import { effectOfEdit } from './edit-effect.js';

const HINT_BY_TOOL: Record<Tool, string | undefined> = {
  look: undefined,
  source: 'Click to add a source. Drag one to move it, or click it to remove it.',
  wall: 'Drag to raise a wall.',
  channel: 'Drag to dig a channel.',
};

/** What the last edit did, or how to use the tool. */
export function EditMessage(): ReactElement {
  const { tool, closedRevision, idleStroke } = useTools();
  const units = useUnits();
  const revision = useOpen(({ terrain }) => terrain.revision);
  const effect = useOpen((state) => (closedRevision === revision ? undefined : effectOfEdit(state, units)));
  const news = idleStroke?.revision === revision ? idleStroke.why : effect;
  const text = news ?? HINT_BY_TOOL[tool];
  function close(): void {
    useTools.setState({ closedRevision: revision, idleStroke: undefined });
    focusMap();
  }
  return (
    <>
      {text && (
        <div className="edit-message inline">
          <p>{text}</p>
          {news && <IconButton label="Close the message" icon={X} className="quiet small" onClick={close} />}
        </div>
      )}
      <Announcer text={news ?? ''} />
    </>
  );
}
