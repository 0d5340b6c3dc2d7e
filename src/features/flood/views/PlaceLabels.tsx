import { useCallback, useMemo, type ReactElement } from 'react';
import type { Camera } from '../../../map/camera.js';
import type { FloodOverlay } from '../../../map/flood/flood-marks.js';
import { MarkLayer, type DrawMarks } from '../../../map/MarkLayer.js';
import { drawScaleBar } from '../../../map/scale-bar.js';
import { drawTowns, isDrowned, townsToName } from '../../../map/town-marks.js';
import { useOpen } from '../../../workspace/current.js';

/** The towns and the scale bar. They are drawn again when a named town floods, not at every height. */
export function PlaceLabels({ camera, overlay }: { camera: Camera; overlay: FloodOverlay }): ReactElement {
  const { towns, geography, units } = overlay;
  const named = useMemo(() => townsToName(camera, towns ?? []), [camera, towns]);
  const lastLevel = useOpen(({ height }) =>
    Math.max(0, ...named.map(({ town }) => (isDrowned(town, height) ? town.level : 0))),
  );
  const draw = useCallback<DrawMarks>(
    (pen) => {
      drawTowns(pen, named, lastLevel);
      if (geography) drawScaleBar(pen, camera, geography, units);
    },
    [camera, named, lastLevel, geography, units],
  );
  return <MarkLayer camera={camera} draw={draw} />;
}
