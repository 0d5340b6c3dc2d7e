import { centredOn } from '../../../core/framing.js';
import type { GridLocation } from '../../../core/grid.js';
import type { ReliefView } from '../../../core/relief-view.js';
import type { Shot } from './shot.js';

const DEGREES_IN_A_PIXEL = 0.35;

/** The near side of the terrain follows a drag. */
export const turned = (view: ReliefView, across: number, down: number): ReliefView => ({
  ...view,
  turn: view.turn + across * DEGREES_IN_A_PIXEL,
  tilt: view.tilt + down * DEGREES_IN_A_PIXEL,
});

/** The ground in the middle of the picture follows a drag. */
export function panned(view: ReliefView, { model, scale, pixelSize }: Shot, across: number, down: number): ReliefView {
  const [turn, tilt] = [view.turn, view.tilt].map((degrees) => (degrees * Math.PI) / 180);
  const [right, away] = [-across * pixelSize, (down * pixelSize) / Math.sin(tilt)];
  return {
    ...view,
    x: view.x + (right * Math.cos(turn) + away * Math.sin(turn)) / (model.cols * scale.x),
    y: view.y + (right * Math.sin(turn) - away * Math.cos(turn)) / (model.rows * scale.z),
  };
}

/** The cell `towards` stays about where it is on the screen. */
export function zoomed(view: ReliefView, { model }: Shot, zoom: number, towards?: GridLocation): ReliefView {
  const { x, y } = towards ? centredOn(model, towards) : view;
  const part = 1 - view.zoom / zoom;
  return { ...view, zoom, x: view.x + part * (x - view.x), y: view.y + part * (y - view.y) };
}
