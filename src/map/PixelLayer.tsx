import { useEffect, useLayoutEffect, useMemo, useRef, type CSSProperties, type ReactElement } from 'react';
import { croppedToMap, type Camera, type Point, type Viewport } from './camera.js';
import { pixelGrid, type PixelGrid } from './pixel-grid.js';
import { usePixelDensity } from './use-viewport.js';

/** A map's colours, in two stages. Each runs again only when its own function, or the stage before it, changes. */
export interface Painter<Samples> {
  sample: (grid: PixelGrid, reusable?: Samples) => Samples;
  paint: (samples: Samples, pixels: Uint32Array) => void;
}

/** As many pixels as a slow machine can paint in one frame. */
const QUICK_PIXELS = 1_000_000;
const SHARP_BAND_PIXELS = 400_000;
const REST_MS = 180;

/** Paints every change at once at a modest size, and on a dense or large display paints it again, sharp, at rest. */
export function PixelLayer<Samples>(props: Painter<Samples> & { camera: Camera }): ReactElement {
  const { sample, paint } = props;
  // The browser copies the whole of a canvas for each frame, so this one leaves out the margins.
  const { camera, corner } = useMemo(() => croppedToMap(props.camera), [props.camera]);
  const density = usePixelDensity();
  const quickScale = Math.min(density, 1, Math.sqrt(QUICK_PIXELS / (camera.width * camera.height)));
  const grid = useMemo(() => pixelGrid(camera, quickScale), [camera, quickScale]);
  const image = useMemo(() => new ImageData(grid.width, grid.height), [grid.width, grid.height]);
  const quick = useRef<HTMLCanvasElement>(null);
  const sharp = useRef<HTMLCanvasElement>(null);
  const samples = useRef<Samples>(undefined);

  useLayoutEffect(() => {
    samples.current = sample(grid, samples.current);
  }, [grid, sample]);

  useLayoutEffect(() => {
    paint(samples.current!, new Uint32Array(image.data.buffer));
    quick.current!.getContext('2d')!.putImageData(image, 0, 0);
    if (sharp.current) sharp.current.hidden = true;
  }, [grid, image, sample, paint]);

  useEffect(() => {
    const canvas = sharp.current;
    if (!canvas) return;
    const bandHeight = Math.ceil(SHARP_BAND_PIXELS / canvas.width);
    let bandSamples: Samples | undefined;
    const paintBand = (top: number): void => {
      const band = pixelGrid(camera, density, top, bandHeight);
      const bandImage = new ImageData(band.width, band.height);
      bandSamples = sample(band, bandSamples);
      paint(bandSamples, new Uint32Array(bandImage.data.buffer));
      canvas.getContext('2d')!.putImageData(bandImage, 0, top);
      if (top + bandHeight < canvas.height) timer = setTimeout(() => paintBand(top + bandHeight));
      else canvas.hidden = false;
    };
    let timer = setTimeout(() => paintBand(0), REST_MS);
    return () => clearTimeout(timer);
  }, [camera, density, sample, paint]);

  return (
    <>
      <canvas ref={quick} {...canvasSize(camera, quickScale, corner)} />
      {density > quickScale && <canvas ref={sharp} hidden {...canvasSize(camera, density, corner)} />}
    </>
  );
}

interface CanvasSize {
  width: number;
  height: number;
  style: CSSProperties;
}

export function canvasSize(camera: Viewport, scale: number, corner?: Point): CanvasSize {
  const width = Math.ceil(camera.width * scale);
  const height = Math.ceil(camera.height * scale);
  return {
    width,
    height,
    style: { width: width / scale, height: height / scale, marginLeft: corner?.x, marginTop: corner?.y },
  };
}
