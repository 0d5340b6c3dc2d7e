import { Refusal } from '../../../core/refusal.js';
import type { ReliefView } from '../../../core/relief-view.js';
import { COLORS } from '../../../map/palette.js';
import type { Scenery, SceneryPainter } from '../save/scenery.js';
import { drawMarks } from './marks.js';
import { modelOf } from './model.js';
import { ReliefRenderer } from './renderer.js';
import { shotOf } from './shot.js';

/** The 3D view, for a saved picture or clip. */
export function reliefPainter({ flood, overlay, selected }: Scenery, view: ReliefView, scale: number): SceneryPainter {
  const model = modelOf(flood, overlay.geography, overlay.edits);
  const renderer = new ReliefRenderer(document.createElement('canvas'));
  return {
    paint(pen, viewport, water) {
      const shot = shotOf(model, view, viewport);
      renderer.draw(shot, water, scale);
      if (renderer.isLost) throw new Refusal('The browser took the graphics card away, so nothing was saved.');
      pen.drawImage(renderer.canvas, 0, 0, viewport.width, viewport.height);
      drawMarks(pen, shot, { height: water.height, overlay, selected, textColor: COLORS.ink });
    },
    dispose: (): void => renderer.dispose(),
  };
}
