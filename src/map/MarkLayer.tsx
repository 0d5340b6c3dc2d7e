import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Camera, Viewport } from './camera.js';
import type { Pen } from './cell-marks.js';
import { canvasSize } from './PixelLayer.js';
import { usePixelDensity } from './use-viewport.js';

/** Draws in CSS pixels. */
export type DrawMarks<View = Camera> = (pen: Pen, camera: View) => void;

/** Lines and text over the map, drawn again only when `draw` or the camera changes. */
export function MarkLayer<View extends Viewport>(props: { camera: View; draw: DrawMarks<View> }): ReactElement {
  const { camera, draw } = props;
  const density = usePixelDensity();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current!.getContext('2d')!;
    let isLatest = true;
    function redraw(): void {
      pen.save();
      pen.scale(density, density);
      pen.clearRect(0, 0, camera.width + 1, camera.height + 1);
      draw(pen, camera);
      pen.restore();
    }
    redraw();
    // Unlike the page's text, a canvas keeps the stand-in font that it was drawn in.
    if (document.fonts.status === 'loading') void document.fonts.ready.then(() => isLatest && redraw());
    return () => void (isLatest = false);
  }, [camera, density, draw]);
  return <canvas ref={canvas} {...canvasSize(camera, density)} />;
}
