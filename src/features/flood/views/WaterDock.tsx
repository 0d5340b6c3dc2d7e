import { ChartSpline } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { IconButton } from '../../../ui/IconButton.js';
import { useOpen, useWorkspace, useTerrain } from '../../../workspace/current.js';
import { stopPlaying } from '../play.js';
import { FloodSlider } from './FloodSlider.js';
import { HeightField } from './HeightField.js';
import { LandmarkScale } from './Landmarks.js';
import { PlayButton } from './PlayButton.js';
import './dock.css';

const Curve = lazy(() => import('./Curve.js'));

export function WaterDock({ showsLandmarks }: { showsLandmarks: boolean }): ReactElement {
  const [showsCurve, setShowsCurve] = useState(false);
  return (
    <section className="water-dock floating" aria-label="Water">
      <PlayButton />
      <FloodSlider showsFuture />
      <WaterHeight />
      {showsLandmarks && <LandmarkScale />}
      <IconButton
        label="Islands and tipping points"
        icon={ChartSpline}
        className="quiet curve-toggle"
        aria-pressed={showsCurve}
        onClick={() => setShowsCurve(!showsCurve)}
      />
      <Suspense>{showsCurve && <Curve />}</Suspense>
    </section>
  );
}

function WaterHeight(): ReactElement {
  const workspace = useWorkspace();
  const { unit } = useTerrain().chart.axis;
  const height = useOpen((state) => state.height);
  return (
    // Play would write over what is typed.
    <div className="height-field" onFocus={() => stopPlaying(workspace)}>
      <HeightField label="Water height" step={unit} value={height} onChange={workspace.setHeight} />
    </div>
  );
}
