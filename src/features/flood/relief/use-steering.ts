import { pointers } from 'd3-selection';
import { zoomIdentity } from 'd3-zoom';
import { useRef, useState, type DOMAttributes, type RefObject } from 'react';
import { centredOn } from '../../../core/framing.js';
import type { GridLocation } from '../../../core/grid.js';
import { FIRST_RELIEF_VIEW, type ReliefView } from '../../../core/relief-view.js';
import { isInView, type Point } from '../../../map/camera.js';
import type { MapControls } from '../../../map/MapFrame.js';
import { pointOf } from '../../../map/use-pointer.js';
import { useD3Zoom, type ZoomEvent } from '../../../map/use-zoom-gestures.js';
import { useWorkspace } from '../../../workspace/current.js';
import { pointOn } from './marks.js';
import { panned, turned, zoomed } from './moves.js';
import { pick } from './pick.js';
import { clampView, type Shot } from './shot.js';

/** An arrow key orbits as far as a drag of this many pixels. */
const KEY_PIXELS = 30;

interface Steering {
  pointer: Point | undefined;
  handlers: DOMAttributes<HTMLDivElement>;
  controls: MapControls;
}

/** Orbit, zoom and selection, by mouse, touch and keyboard. */
export function useSteering(surface: RefObject<HTMLDivElement | null>, shot: Shot): Steering {
  const workspace = useWorkspace();
  const { model } = shot;
  const [pointer, setPointer] = useState<Point>();
  const cellAt = (point: Point): GridLocation | undefined => pick(shot, workspace.state.height, point);

  // From the store, as one gesture can make two changes between renders.
  function move(change: (view: ReliefView) => ReliefView): void {
    const { relief } = workspace.state;
    if (relief) workspace.setRelief(clampView(model, change(clampView(model, relief))));
  }
  const zoomBy = (factor: number, towards = factor > 1 ? workspace.state.cell : undefined): void =>
    move((view) => zoomed(view, shot, clampView(model, { ...view, zoom: view.zoom * factor }).zoom, towards));

  // d3 keeps one flat transform for all gestures. Only its changes are used.
  const last = useRef(zoomIdentity);
  /** A drag orbits. With two fingers, Shift or another button it pans, and the wheel or a pinch zooms. */
  function onGesture({ transform, sourceEvent: event }: ZoomEvent): void {
    const points = pointers(event.touches ?? event, surface.current);
    const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    const [fromX, fromY] = last.current.apply(transform.invert([x, y]));
    const factor = transform.k / last.current.k;
    last.current = transform;
    if (event.type !== 'wheel') {
      const isPan = points.length > 1 || event.shiftKey || event.buttons > 1;
      move((view) => (isPan ? panned(view, shot, x - fromX, y - fromY) : turned(view, x - fromX, y - fromY)));
    }
    if (factor !== 1) zoomBy(factor, cellAt({ x, y }));
  }
  useD3Zoom(surface, [0, Infinity], () => true, onGesture);

  function moveCursor(cell: GridLocation): void {
    setPointer(undefined);
    workspace.selectCell(cell);
    const point = pointOn(shot, workspace.state.height, cell);
    if (!point || !isInView(shot, point)) move((view) => ({ ...view, ...centredOn(model, cell) }));
  }

  const controls: MapControls = {
    moveCursor,
    shiftArrow: ({ row, col }) => move((view) => turned(view, col * KEY_PIXELS, row * KEY_PIXELS)),
    enter: workspace.selectCell,
    zoomBy,
    fit: () => move(({ stretch }) => ({ ...FIRST_RELIEF_VIEW, stretch })),
  };

  const handlers: DOMAttributes<HTMLDivElement> = {
    onClick(event) {
      const cell = cellAt(pointOf(event));
      if (cell) workspace.selectCell(cell);
    },
    onPointerMove: (event) => setPointer(event.buttons || event.pointerType === 'touch' ? undefined : pointOf(event)),
    onPointerLeave: () => setPointer(undefined),
    // The right button pans.
    onContextMenu: (event) => event.preventDefault(),
  };
  return { pointer, handlers, controls };
}
