import { Box } from 'lucide-react';
import type { ReactElement } from 'react';
import { FIRST_RELIEF_VIEW } from '../../../core/relief-view.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import { framingInView } from '../framing-in-view.js';
import { setTool } from '../tools.js';

export function ReliefButton(): ReactElement {
  const workspace = useWorkspace();
  const isOn = useOpen((state) => state.relief !== undefined);
  function toggle(): void {
    setTool('look');
    const { x, y, zoom } = framingInView(workspace.state);
    workspace.setRelief(isOn ? undefined : { ...FIRST_RELIEF_VIEW, x, y, zoom });
  }
  return (
    <button type="button" className="button quiet relief-button" aria-pressed={isOn} onClick={toggle}>
      <Box />
      3D
    </button>
  );
}
