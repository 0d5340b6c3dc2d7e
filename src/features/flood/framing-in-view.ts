import type { Framing } from '../../core/framing.js';
import { cellAspectOf } from '../../geo/geography.js';
import { clampFraming } from '../../map/camera.js';
import { lastViewportByView } from '../../map/use-viewport.js';
import type { WorkspaceState } from '../../workspace/state.js';

/** A zoomed framing as the window now has it. */
export function framingInView({ framing, terrain }: WorkspaceState): Framing {
  const { scene } = terrain.flood;
  const viewport = lastViewportByView.get('flood');
  if (!viewport || framing.zoom === 1) return framing;
  return clampFraming({ ...scene, cellAspect: cellAspectOf(scene, terrain.facts.geography) }, viewport, framing);
}
