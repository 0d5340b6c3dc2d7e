import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { isOnEarth } from '../../../geo/geography.js';
import { CellFields } from '../../../ui/CellFields.js';
import { useLayout } from '../../../ui/use-layout.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import { FloodStage } from '../relief/FloodStage.js';
import { AboutTerrain } from './AboutTerrain.js';
import { Curve, CurveScale, CurveTicks } from './Curve.js';
import { FloodToolbar } from './FloodToolbar.js';
import { Headline, Remark } from './Headline.js';
import { Landmarks } from './Landmarks.js';
import { MapOptions } from './MapOptions.js';
import { NoDataOptions } from './NoDataOptions.js';
import { Results } from './Results.js';
import { TippingJumps } from './TippingJumps.js';
import { WaterDock } from './WaterDock.js';
import { Welcome } from './Welcome.js';
import './flood.css';
import '../places/places.css';

const FindPosition = lazy(() => import('./FindPosition.js'));
const PlaceControls = lazy(() => import('../places/PlaceControls.js'));
const SelectedCell = lazy(() => import('./SelectedCell.js'));

export function FloodView(): ReactElement {
  const layout = useLayout();
  const hasSelection = useOpen((state) => state.cell !== undefined);
  const isRaster = useOpen((state) => state.terrain.facts.format !== 'terrain');
  const offersArea = useOpen(
    ({ document, terrain, framing }) =>
      document.origin.kind === 'place' || (framing.zoom > 1 && isOnEarth(terrain.facts.geography)),
  );
  const workspace = useWorkspace();
  const panel = useRef<HTMLDivElement>(null);
  // A new terrain starts at its headline.
  useEffect(() => void (panel.current!.scrollTop = 0), [workspace]);
  const chart = (
    <>
      <CurveScale />
      <Curve />
      <TippingJumps />
    </>
  );
  return (
    <main className="view flood">
      <Welcome />
      <FloodToolbar />
      {layout === 'upright' && <Headline />}
      <FloodStage />
      <WaterDock>
        {layout === 'roomy' && (
          <>
            <Landmarks />
            {chart}
          </>
        )}
      </WaterDock>
      <div ref={panel} className="panel">
        <div className="lead">
          {layout !== 'upright' && <Headline />}
          {layout !== 'roomy' && <Landmarks />}
          <Remark />
        </div>
        <Suspense>{offersArea && <PlaceControls />}</Suspense>
        <NoDataOptions />
        <Results />
        <section className="stack cell-choice" aria-label="Cell to ask about">
          <div className="fields">
            <CellFields />
          </div>
          <Suspense>{isRaster && <FindPosition />}</Suspense>
        </section>
        <Suspense>{hasSelection && <SelectedCell />}</Suspense>
        {layout !== 'roomy' && (
          <section className="curve-section" aria-label="Curve">
            <h2>Land and islands at each height</h2>
            {chart}
            <CurveTicks />
          </section>
        )}
        <AboutTerrain />
        <MapOptions />
      </div>
    </main>
  );
}
