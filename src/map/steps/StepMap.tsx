import { useCallback, useEffect, useEffectEvent, useMemo, type ComponentProps, type ReactElement } from 'react';
import { centredOn } from '../../core/framing.js';
import { locationOf, type GridLocation, type GridSize } from '../../core/grid.js';
import { centreOf, isInView, type Camera } from '../camera.js';
import { useTheme } from '../grid-colors.js';
import { MapView } from '../MapView.js';
import { MarkLayer, type DrawMarks } from '../MarkLayer.js';
import type { PixelGrid } from '../pixel-grid.js';
import { drawRulers } from './rulers.js';
import { paintLooks } from './step-looks.js';
import { drawStep, type StepPicture } from './step-marks.js';

type MapProps = Omit<ComponentProps<typeof MapView>, 'shape' | 'sample' | 'paint' | 'drawMarks' | 'children'>;

const sample = (view: PixelGrid): PixelGrid => view;

interface StepMapProps extends MapProps {
  size: GridSize;
  picture: StepPicture;
  /** The pixels above and to the left of the map in which to number its rows and columns. */
  margin?: number;
}

/** The shared map, showing one step of a run. It is painted again whenever `picture` is a new object. */
export function StepMap({ size, picture, margin, ...map }: StepMapProps): ReactElement {
  const theme = useTheme();
  const paint = useCallback(
    (view: PixelGrid, pixels: Uint32Array) => paintLooks(view, pixels, picture.looks, theme),
    [picture, theme],
  );
  const drawMarks = useCallback<DrawMarks>((pen, camera) => drawStep(pen, camera, picture, theme), [picture, theme]);
  const shape = { rows: size.rows, cols: size.cols, cellAspect: 1 };
  return (
    <MapView {...map} shape={shape} sample={sample} paint={paint} drawMarks={drawMarks}>
      {(camera) => (
        <>
          {margin && <Rulers camera={camera} margin={margin} />}
          <Follow {...map} camera={camera} cell={picture.cell} />
        </>
      )}
    </MapView>
  );
}

function Rulers({ camera, margin }: { camera: Camera; margin: number }): ReactElement {
  const theme = useTheme();
  const outer = useMemo(
    () => ({ ...camera, width: camera.width + margin, height: camera.height + margin }),
    [camera, margin],
  );
  const draw = useCallback<DrawMarks>(
    (pen) => {
      pen.translate(margin, margin);
      drawRulers(pen, camera, margin, theme);
    },
    [camera, margin, theme],
  );
  return (
    <div style={{ top: -margin, left: -margin }}>
      <MarkLayer camera={outer} draw={draw} />
    </div>
  );
}

/** When zoomed in, brings each new cell in hand into view. */
function Follow({ camera, cell, framing, onFrame }: MapProps & { camera: Camera; cell?: number }): null {
  const reveal = useEffectEvent((location: GridLocation) => {
    if (isInView(camera, centreOf(camera, location), -camera.cellHeight)) return;
    if (framing.zoom > 1) onFrame({ ...framing, ...centredOn(camera, location) });
  });
  const { rows, cols } = camera;
  useEffect(() => {
    if (cell !== undefined) reveal(locationOf({ rows, cols }, cell));
  }, [cell, rows, cols]);
  return null;
}
