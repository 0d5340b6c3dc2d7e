import { useEffect, useRef, type ReactElement } from 'react';
import { Refusal } from '../../../core/refusal.js';
import type { Bleed } from '../../../map/camera.js';
import type { Water } from '../../../map/flood/flood-pixels.js';
import { usePixelDensity } from '../../../map/use-viewport.js';
import { leaveRelief } from './leave-relief.js';
import { drawMarks, type Marks } from './marks.js';
import { ReliefRenderer } from './renderer.js';
import { widened, type Shot } from './shot.js';

const MOST_PIXELS = 3_000_000;

interface ReliefCanvasProps {
  shot: Shot;
  bleed: Bleed;
  water: Water;
  marks: Omit<Marks, 'textColor'>;
}

/** The picture and the marks over it. Each is drawn at the next frame after a change, and at no other time. */
export function ReliefCanvas({ shot, bleed, water, marks }: ReliefCanvasProps): ReactElement {
  const markCanvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<ReliefRenderer>(undefined);
  const density = usePixelDensity();

  useEffect(() => {
    // A canvas whose context was given back cannot have another, so each renderer gets a new one.
    const canvas = document.createElement('canvas');
    markCanvas.current!.before(canvas);
    const onLost = (): void => leaveRelief(new Refusal('The browser took the graphics card away from the 3D view.'));
    canvas.addEventListener('webglcontextlost', onLost);
    try {
      renderer.current = new ReliefRenderer(canvas);
    } catch (error) {
      leaveRelief(error);
    }
    return () => {
      canvas.removeEventListener('webglcontextlost', onLost);
      canvas.remove();
      renderer.current?.dispose();
      renderer.current = undefined;
    };
  }, []);

  useEffect(
    () =>
      atNextFrame(() => {
        const wide = widened(shot, bleed);
        renderer.current?.draw(wide, water, Math.min(density, Math.sqrt(MOST_PIXELS / (wide.width * wide.height))));
      }),
    [shot, bleed, water, density],
  );

  useEffect(
    () =>
      atNextFrame(() => {
        const canvas = markCanvas.current!;
        canvas.width = shot.width * density;
        canvas.height = (shot.height + bleed.top + bleed.bottom) * density;
        const pen = canvas.getContext('2d')!;
        pen.scale(density, density);
        pen.translate(0, bleed.top);
        drawMarks(pen, shot, { ...marks, textColor: getComputedStyle(canvas).color });
      }),
    [shot, bleed, marks, density],
  );

  return <canvas ref={markCanvas} />;
}

/** Gives a function that cancels it. */
function atNextFrame(draw: () => void): () => void {
  const frame = requestAnimationFrame(() => {
    try {
      draw();
    } catch (error) {
      leaveRelief(error);
    }
  });
  return () => cancelAnimationFrame(frame);
}
