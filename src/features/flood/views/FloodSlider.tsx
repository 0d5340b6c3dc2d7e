import { memo, useMemo, type CSSProperties, type ReactElement } from 'react';
import { positionOf } from '../../../core/height-axis.js';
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
  const placed = (at: number): CSSProperties => ({ left: `${100 * positionOf(axis, at)}%` });
  const notches = useLandmarks().map((it) => <div key={it.name} className="slider-notch" style={placed(it.height)} />);
  return (
    <WaterSlider
      axis={useMemo(() => axisIn(units, axis), [units, axis])}
      height={units.fromMetres(height)}
      unitName={units.name}
      onChange={(shown) => workspace.setHeight(units.toMetres(shown))}
    >
      <LandLeft />
      {notches}
      {showsFuture && future !== height && <div className="slider-future" style={placed(future)} />}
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
