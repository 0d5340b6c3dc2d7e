import { Refusal } from '../../../core/refusal.js';
import type { ReliefView } from '../../../core/relief-view.js';
import { COLORS } from '../../../map/palette.js';
import type { Subject, SubjectPainter } from '../save/use-subject.js';
import { waterOf } from '../views/use-flood-picture.js';
import { drawMarks } from './marks.js';
import { modelOf } from './model.js';
import { ReliefRenderer } from './renderer.js';
import { shotOf } from './shot.js';

/** The 3D view, for a saved picture or clip. */
export function reliefPainter(subject: Subject, view: ReliefView, scale: number): SubjectPainter {
  const { terrain, overlay, cell } = subject;
  const model = modelOf(terrain.flood, overlay.geography, overlay.edits);
  const renderer = new ReliefRenderer(document.createElement('canvas'));
  return {
    paint(pen, viewport, height) {
      const shot = shotOf(model, view, viewport);
      renderer.draw(shot, waterOf({ ...subject, height }), scale);
      if (renderer.isLost) throw new Refusal('The browser took the graphics card away, so nothing was saved.');
      pen.drawImage(renderer.canvas, 0, 0, viewport.width, viewport.height);
      drawMarks(pen, shot, { height, overlay, selected: cell, textColor: COLORS.ink });
    },
    dispose: (): void => renderer.dispose(),
  };
}
