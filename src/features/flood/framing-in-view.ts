import type { Framing } from '../../core/framing.js';
import { clampFraming, shapeOf } from '../../map/camera.js';
import { lastViewportByView } from '../../map/use-viewport.js';
import type { WorkspaceState } from '../../workspace/state.js';

/** A zoomed framing as the window now has it. */
export function framingInView({ framing, terrain }: WorkspaceState): Framing {
  const viewport = lastViewportByView.get('flood');
  if (!viewport || framing.zoom === 1) return framing;
  return clampFraming(shapeOf(terrain.flood.scene, terrain.facts.geography), viewport, framing);
}
