import { shapeOf } from '../../../map/camera.js';
import { drawPill, FONT_FAMILY, type Pen } from '../../../map/cell-marks.js';
import { COLORS } from '../../../map/palette.js';
import { mapHeightFor, POSTER_WIDTH, posterCanvas, type Surround } from '../../../map/poster.js';
import { lastViewportByView } from '../../../map/use-viewport.js';
import { painterOf } from './painter.js';
import type { Subject } from './use-subject.js';

/** Between the two maps of a pair. */
const GAP = 6;
/** Wider maps are paired one over the other. */
const WIDEST_SIDE_BY_SIDE = 1.8;

/** Width over height, of what is in view. In 3D, that depends on the shape of the window at any zoom. */
function aspectOf({ terrain, overlay, framing, relief }: Subject): number {
  const viewport = lastViewportByView.get('flood');
  if (relief && viewport) return viewport.width / viewport.height;
  const { rows, cols, cellAspect } = shapeOf(terrain.flood.scene, overlay.geography);
  return (framing.zoom > 1 && framing.aspect) || (cols * cellAspect) / rows;
}

/** The maps of a poster. They are slow to paint, so they are kept while its title is typed. */
export type Maps = HTMLCanvasElement;

/** What is in view, and for a pair with the water at 0 m too. `scale` is pixels to a unit. */
export async function paintMaps(subject: Subject, isPair: boolean, scale: number): Promise<Maps> {
  const { height, overlay } = subject;
  const aspect = aspectOf(subject);
  const [across, down] = !isPair ? [1, 1] : aspect > WIDEST_SIDE_BY_SIDE ? [1, 2] : [2, 1];
  const width = (POSTER_WIDTH + GAP) / across - GAP;
  const each = { width, height: mapHeightFor(width, aspect) };
  const canvas = Object.assign(document.createElement('canvas'), {
    width: POSTER_WIDTH * scale,
    height: (down * (each.height + GAP) - GAP) * scale,
  });
  const pen = canvas.getContext('2d')!;
  const painter = await painterOf(subject, scale);
  try {
    (isPair ? [0, height] : [height]).forEach((level, at) => {
      pen.save();
      pen.scale(scale, scale);
      pen.translate((at % across) * (each.width + GAP), (at % down) * (each.height + GAP));
      pen.beginPath();
      pen.rect(0, 0, each.width, each.height);
      pen.clip();
      painter.paint(pen, each, level);
      if (isPair) drawBadge(pen, `${at === 0 ? 'Before' : 'After'}: ${overlay.units.height(level)}`);
      pen.restore();
    });
  } finally {
    painter.dispose?.();
  }
  return canvas;
}

function drawBadge(pen: Pen, text: string): void {
  Object.assign(pen, { font: `650 16px ${FONT_FAMILY}`, textAlign: 'left', textBaseline: 'middle' });
  drawPill(pen, COLORS.ink, 20, 12, pen.measureText(text).width + 24, 32, 8);
  pen.fillStyle = COLORS.paper;
  pen.fillText(text, 32, 29);
}

export function posterOf(maps: Maps, surround: Surround): HTMLCanvasElement {
  const scale = maps.width / POSTER_WIDTH;
  const height = maps.height / scale;
  return posterCanvas(height, surround, (pen) => pen.drawImage(maps, 0, 0, POSTER_WIDTH, height), scale);
}
