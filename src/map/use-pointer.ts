import { useEffectEvent, useLayoutEffect, useRef, useState, type DOMAttributes, type MouseEvent } from 'react';
import { isInside, type GridLocation } from '../core/grid.js';
import { cellsBetween } from '../core/stroke.js';
import { colAt, locationAt, rowAt, type Camera, type Point } from './camera.js';
import { useStrayPress } from './use-stray-press.js';
import { CLICK_SLIP } from './use-zoom-gestures.js';

/**
 * A tool that draws. Each call has the whole stroke so far, with no gaps, in a new array.
 * `reach` is how many cells a pointer may miss a marker by.
 */
export interface Brush {
  onDraw: (stroke: GridLocation[], reach: number) => void;
  onFinish: (stroke: GridLocation[], reach: number) => void;
  onCancel: () => void;
}

const REACH_PIXELS = 12;

interface Press {
  start: Point;
  hasMoved: boolean;
  /** Where the brush is, on the map or off it. */
  tip?: GridLocation;
  stroke: GridLocation[];
}

interface MapPointer {
  hovered: GridLocation | undefined;
  forget: () => void;
  handlers: DOMAttributes<HTMLDivElement>;
}

/** From the corner of the element that handles the event. */
export function pointOf(event: MouseEvent): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Hover, clicks and strokes. The point is kept, not the cell, so that hover stays right as the map moves under it. */
export function usePointer(camera: Camera, onSelect: (cell: GridLocation) => void, brush?: Brush): MapPointer {
  const [point, setPoint] = useState<Point>();
  const press = useRef<Press>(undefined);
  const isStray = useStrayPress();
  const reach = REACH_PIXELS / camera.cellHeight;

  function drawTo(current: Press, { x, y }: Point): void {
    const tip = { row: rowAt(camera, y), col: colAt(camera, x) };
    const added = (current.tip ? cellsBetween(current.tip, tip) : [tip]).filter((cell) => isInside(camera, cell));
    current.tip = tip;
    if (added.length === 0) return;
    current.stroke = current.stroke.concat(added);
    brush?.onDraw(current.stroke, reach);
  }

  function abandon(): void {
    if (press.current?.tip) brush?.onCancel();
    press.current = undefined;
  }

  // A press was aimed at the grid as it was then. Leaving a size field, which the press itself does, brings another.
  const resizedAt = useRef(0);
  const onResize = useEffectEvent(() => {
    resizedAt.current = performance.now();
    abandon();
  });
  useLayoutEffect(() => onResize(), [camera.rows, camera.cols]);

  const handlers: DOMAttributes<HTMLDivElement> = {
    onPointerDown(event) {
      // A second finger makes it a pinch.
      if (press.current && !event.isPrimary) return abandon();
      if (event.button !== 0 || event.timeStamp < resizedAt.current || isStray(event)) return;
      press.current = { start: pointOf(event), hasMoved: false, stroke: [] };
      event.currentTarget.setPointerCapture(event.pointerId);
      if (brush && !event.shiftKey) drawTo(press.current, press.current.start);
      // A touch does not move the focus until later, and a field takes its text only when it is left.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    },
    onPointerMove(event) {
      const at = pointOf(event);
      if (event.pointerType !== 'touch') setPoint(at);
      const current = press.current;
      if (!current) return;
      current.hasMoved ||= Math.hypot(at.x - current.start.x, at.y - current.start.y) > CLICK_SLIP;
      if (current.tip) drawTo(current, at);
    },
    onPointerUp(event) {
      const current = press.current;
      press.current = undefined;
      if (!current) return;
      const clicked = current.hasMoved ? undefined : locationAt(camera, pointOf(event));
      if (current.stroke.length > 0) brush?.onFinish(current.stroke, reach);
      else if (clicked) onSelect(clicked);
    },
    onPointerCancel: abandon,
    onPointerLeave: () => setPoint(undefined),
  };

  return { hovered: point && locationAt(camera, point), forget: () => setPoint(undefined), handlers };
}
