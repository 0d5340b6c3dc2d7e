import { select } from 'd3-selection';
import { zoom, ZoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { useEffect, useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import { WHOLE_MAP, type Framing } from '../core/framing.js';
import { IS_EMBEDDED } from '../page/embed.js';
import { cameraFor, clampFraming, maxZoom, type Camera, type MapShape, type Viewport } from './camera.js';

interface ZoomGestures {
  shape: MapShape;
  viewport: Viewport;
  camera: Camera;
  onFrame: (framing: Framing) => void;
  /** While a tool draws with one finger or the main button, only the other gestures move the map. */
  isDrawing: boolean;
  /** One finger is left to the page. */
  isStill: boolean;
}

/** How far a press may slip and still be a click. */
export const CLICK_SLIP = 5;

export type ZoomEvent = D3ZoomEvent<HTMLDivElement, unknown>;

/** Gives the wheel to d3, and each press that `takes` allows. d3 keeps its scale from `least` to `most`. */
export function useD3Zoom(
  ref: RefObject<HTMLDivElement | null>,
  [least, most]: [number, number],
  takes: (press: MouseEvent | TouchEvent) => boolean,
  onZoom: (event: ZoomEvent) => void,
): void {
  const latest = useEffectEvent(() => ({ takes, onZoom }));
  useEffect(() => {
    const surface = select(ref.current!);
    const behavior = zoom<HTMLDivElement, unknown>()
      .scaleExtent([least, most])
      .touchable(true)
      .clickDistance(CLICK_SLIP)
      // In another page, the plain wheel scrolls that page.
      .filter((it) => (it.type === 'wheel' ? !IS_EMBEDDED || it.ctrlKey || it.metaKey : latest().takes(it)))
      .on('zoom', (event) => latest().onZoom(event));
    surface.call(behavior).on('dblclick.zoom', null);
    return () => void surface.on('.zoom', null);
  }, [ref, least, most]);
}

/** Wheel, drag and pinch. In d3's terms, the world is the whole map as it fits the viewport, from its corner. */
export function useZoomGestures(ref: RefObject<HTMLDivElement | null>, gestures: ZoomGestures): void {
  const { shape, viewport, camera, onFrame, isDrawing, isStill } = gestures;
  const fitted = cameraFor(shape, viewport, WHOLE_MAP);

  function takes(press: MouseEvent | TouchEvent): boolean {
    // In another page, one finger scrolls that page.
    if ('touches' in press) return !(isDrawing || isStill || IS_EMBEDDED) || press.touches.length > 1;
    return press.button === 1 || (press.button === 0 && (!isDrawing || press.shiftKey));
  }
  useD3Zoom(ref, [1, maxZoom(shape, viewport)], takes, ({ transform: { k, x, y } }) => {
    const framing = {
      x: (viewport.width / 2 - x) / (k * fitted.cellWidth * shape.cols),
      y: (viewport.height / 2 - y) / (k * fitted.cellHeight * shape.rows),
      zoom: k,
    };
    onFrame(clampFraming(shape, viewport, framing));
  });

  // Buttons, keys and the clamp move the map too: d3 must start its next gesture from where it really is.
  useLayoutEffect(() => {
    const transform = new ZoomTransform(camera.cellHeight / fitted.cellHeight || 1, camera.left, camera.top);
    select(ref.current).property('__zoom', transform);
  });
}
