import { Box2, MathUtils, PerspectiveCamera, Vector2, Vector3 } from 'three';
import type { ReliefView } from '../../../core/relief-view.js';
import type { Bleed, Point, Viewport } from '../../../map/camera.js';
import { clamp, groundAt, type Model } from './model.js';

/** The one transform between the screen and the model. Drawing, labels and clicks all go through it. */
export interface Shot extends Viewport {
  model: Model;
  view: ReliefView;
  camera: PerspectiveCamera;
  /** The size in the scene of a cell and of a level. */
  scale: Vector3;
  /** The size in the scene of a pixel, at the point looked at. */
  pixelSize: number;
}

/** The solid's thickness under its lowest ground. */
export const PLINTH = 0.022;
export const MOST_STRETCH = 8;
const FIELD_OF_VIEW = 24;
/** Room round the whole terrain, in pixels, for the numbers along its edges. */
const MARGIN = { columns: 26, surface: 8 };

/** The nearest view that is within the limits. At a zoom of 1 the whole terrain shows, so it cannot be off centre. */
export function clampView({ rows, cols, kind }: Model, view: ReliefView): ReliefView {
  const zoom = clamp(view.zoom, 1, clamp(Math.max(rows, cols) / (kind === 'columns' ? 4 : 24), 2, 32));
  const reach = Math.min(zoom - 1, 1) / 2;
  return {
    x: clamp(view.x, 0.5 - reach, 0.5 + reach),
    y: clamp(view.y, 0.5 - reach, 0.5 + reach),
    zoom,
    turn: MathUtils.euclideanModulo(view.turn, 360),
    tilt: clamp(view.tilt, 8, 89),
    stretch: clamp(view.stretch, 1 / MOST_STRETCH, MOST_STRETCH),
  };
}

export function shotOf(model: Model, asked: ReliefView, { width, height }: Viewport): Shot {
  const view = clampView(model, asked);
  const scale = new Vector3(model.cellWidth, model.rise * view.stretch, model.cellDepth);
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, width / height, 0.01, 100);
  const shot = { model, view, camera, scale, width, height, pixelSize: 0 };
  const [x, z] = [view.x * model.cols, view.y * model.rows];
  const closeness = Math.min(view.zoom - 1, 1);
  const level = MathUtils.lerp(0.5, Math.max(groundAt(model, x, z), model.seaLevel), closeness);
  const whole = fitWhole(shot, view.turn);
  // Close up, the distance must not change as the terrain turns.
  const distance = MathUtils.lerp(whole.distance, fitWhole(shot, 0).distance, closeness) / view.zoom;

  aim(shot, view.turn, new Vector3(x, level, z).multiply(scale), distance);
  const under = groundAt(model, camera.position.x / scale.x, camera.position.z / scale.z);
  camera.position.y = Math.max(camera.position.y, under * scale.y + distance / 10);
  camera.updateMatrixWorld();
  camera.near = distance / 20;
  camera.far = distance + 4;
  const shift = whole.centre.multiplyScalar((1 - closeness) / 2);
  camera.setViewOffset(width, height, shift.x * width, -shift.y * height, width, height);
  shot.pixelSize = (2 * distance * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))) / height;
  return shot;
}

/** The same shot, for a canvas that takes in the bleed. */
export function widened(shot: Shot, { top, bottom }: Bleed): Shot {
  const camera = shot.camera.clone();
  const { offsetX, offsetY } = camera.view!;
  const height = shot.height + top + bottom;
  camera.setViewOffset(shot.width, shot.height, offsetX, offsetY - top, shot.width, height);
  return { ...shot, camera, height };
}

function aim({ camera, view }: Shot, turn: number, target: Vector3, distance: number): void {
  camera.position.setFromSphericalCoords(distance, MathUtils.degToRad(90 - view.tilt), MathUtils.degToRad(-turn));
  camera.position.add(target);
  camera.lookAt(target);
  camera.updateMatrixWorld();
}

/** The distance at which the box round the terrain just fits, and how far off centre perspective then puts it. */
function fitWhole(shot: Shot, turn: number): { distance: number; centre: Vector2 } {
  const { model, scale, camera, width, height } = shot;
  const size = new Vector3(model.cols, 1, model.rows).multiply(scale);
  const corners = [0, size.x].flatMap((x) =>
    [-PLINTH, size.y].flatMap((y) => [0, size.z].map((z) => new Vector3(x, y, z))),
  );
  const room = new Vector2(width, height).subScalar(2 * MARGIN[model.kind]).divide(new Vector2(width, height));
  room.clampScalar(0.5, 1);
  const bounds = new Box2();
  let distance = 8;
  for (let round = 0; round < 8; round++) {
    aim(shot, turn, size.clone().divideScalar(2), distance);
    bounds.setFromPoints(corners.map((corner) => new Vector2().copy(corner.clone().project(camera))));
    const filled = bounds.getSize(new Vector2()).divide(room);
    // Only part of the way, as the near corners grow faster than the distance shrinks.
    distance *= (Math.max(filled.x, filled.y) / 2) ** 0.7;
  }
  return { distance, centre: bounds.getCenter(new Vector2()) };
}

/** Where a point of the model is on the screen. Undefined if it is behind the eye. */
export function project(
  { camera, scale, width, height }: Shot,
  x: number,
  level: number,
  z: number,
): Point | undefined {
  const point = new Vector3(x, level, z).multiply(scale).project(camera);
  return Math.abs(point.z) > 1 ? undefined : { x: ((point.x + 1) * width) / 2, y: ((1 - point.y) * height) / 2 };
}
