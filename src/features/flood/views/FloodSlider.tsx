import { memo, useMemo, type ReactElement } from 'react';
import { axisIn } from '../../../formats/units.js';
import { WaterSlider } from '../../../map/WaterSlider.js';
import { useOpen, useTerrain, useWorkspace } from '../../../workspace/current.js';
import { useUnits } from '../units.js';
import { CHART_BOX, landArea } from './curve-paths.js';
import { useLandmarks } from './Landmarks.js';

/** The slider in the reader's units. Its track is a chart of the land that is left at each height. */
export function FloodSlider({ showsFuture }: { showsFuture?: boolean }): ReactElement {
  const workspace = useWorkspace();
  const units = useUnits();
  const { axis } = useTerrain().chart;
  const height = useOpen((state) => state.height);
  const future = useOpen((state) => state.future);
  const landmarks = useLandmarks();
  return (
    <WaterSlider
      axis={useMemo(() => axisIn(units, axis), [units, axis])}
      height={units.fromMetres(height)}
      future={showsFuture ? units.fromMetres(future) : undefined}
      notches={landmarks.map((landmark) => units.fromMetres(landmark.height))}
      unitName={units.name}
      onChange={(shown) => workspace.setHeight(units.toMetres(shown))}
    >
      <LandLeft />
    </WaterSlider>
  );
}

const LandLeft = memo(function LandLeft(): ReactElement {
  return (
    <svg className="stretched" viewBox={CHART_BOX} preserveAspectRatio="none" aria-hidden>
      <path className="slider-land" d={landArea(useTerrain())} />
    </svg>
  );
});
