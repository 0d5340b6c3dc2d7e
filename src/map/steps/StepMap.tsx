import { useCallback, useEffect, useEffectEvent, useMemo, type ComponentProps, type ReactElement } from 'react';
import { centredOn } from '../../core/framing.js';
import { locationOf, type GridLocation, type GridSize } from '../../core/grid.js';
import { centreOf, isInView, type Camera } from '../camera.js';
import type { Pen } from '../cell-marks.js';
import { useTheme } from '../grid-colors.js';
import { MapView } from '../MapView.js';
import { MarkLayer } from '../MarkLayer.js';
import { drawStep } from './step-drawing.js';
import type { StepPicture } from './step-marks.js';

type MapProps = Omit<ComponentProps<typeof MapView>, 'shape' | 'children'>;

interface StepMapProps extends MapProps {
  size: GridSize;
  picture: StepPicture;
  /** The pixels above and to the left of the map in which to number its rows and columns. */
  margin: number;
}

/** The shared map, showing one step of a run. It is drawn again whenever `picture` is a new object. */
export function StepMap({ size, picture, margin, ...map }: StepMapProps): ReactElement {
  return (
    <MapView {...map} shape={{ rows: size.rows, cols: size.cols, cellAspect: 1 }}>
      {(camera) => (
        <>
          <StepLayer camera={camera} picture={picture} margin={margin} />
          <Follow {...map} camera={camera} cell={picture.cell} />
        </>
      )}
    </MapView>
  );
}

/** Cells, marks and rulers share one canvas, because each canvas costs the browser time in every frame. */
function StepLayer({
  camera,
  picture,
  margin,
}: {
  camera: Camera;
  picture: StepPicture;
  margin: number;
}): ReactElement {
  const theme = useTheme();
  const outer = useMemo(() => ({ width: camera.width + margin, height: camera.height + margin }), [camera, margin]);
  const draw = useCallback(
    (pen: Pen) => {
      pen.translate(margin, margin);
      drawStep(pen, camera, picture, margin, theme);
    },
    [camera, picture, margin, theme],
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
