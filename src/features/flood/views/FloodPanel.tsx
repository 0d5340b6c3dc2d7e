import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { isOnEarth } from '../../../geo/geography.js';
import { CellFields } from '../../../ui/CellFields.js';
import { CourseChoice } from '../../../ui/CourseChoice.js';
import type { Layout } from '../../../ui/use-layout.js';
import { useDocument, useOpen, useTerrain, useWorkspace } from '../../../workspace/current.js';
import { useTowns } from '../places/towns.js';
import { AboutTerrain } from './AboutTerrain.js';
import { Headline, Remark } from './Headline.js';
import { HeightField } from './HeightField.js';
import { LandmarkChips } from './Landmarks.js';
import { NoDataOptions } from './NoDataOptions.js';
import { Results } from './Results.js';
import { SourceRuleNote } from './SourceRuleNote.js';
import { TownList } from './TownList.js';
import './panel.css';

const FindPosition = lazy(() => import('./FindPosition.js'));
const PlaceControls = lazy(() => import('../places/PlaceControls.js'));
const SelectedCell = lazy(() => import('./SelectedCell.js'));

/** What the water has done, to the land and then to its towns, and after that the assignment's own answers. */
export function FloodPanel({ layout }: { layout: Layout }): ReactElement {
  const workspace = useWorkspace();
  const { id, origin } = useDocument();
  const { facts } = useTerrain();
  const hasSelection = useOpen((state) => state.cell !== undefined);
  const isZoomed = useOpen((state) => state.framing.zoom > 1);
  const townCount = useTowns()?.length;
  const panel = useRef<HTMLDivElement>(null);
  // A new terrain starts at its headline.
  useEffect(() => void (panel.current!.scrollTop = 0), [workspace]);

  const area = (
    <Suspense>{(origin.kind === 'place' || (isZoomed && isOnEarth(facts.geography))) && <PlaceControls />}</Suspense>
  );
  const lead = (
    <div className="lead stack">
      <Remark />
      {layout !== 'roomy' && <LandmarkChips />}
    </div>
  );
  // Nearly every coast has towns, so their room is kept while the names load.
  const hasTowns = townCount === undefined ? origin.kind !== 'file' && isOnEarth(facts.geography) : townCount > 0;
  const towns = hasTowns && (
    <section className="towns" aria-label="Towns">
      {townCount && <TownList key={id} />}
    </section>
  );
  return (
    <div ref={panel} className="panel">
      <Headline />
      {layout !== 'short' && lead}
      {origin.kind === 'place' && area}
      <NoDataOptions />
      {layout !== 'short' && towns}
      <Results />
      <section className="stack questions" aria-label="What to ask about">
        <div className="question-fields">
          <FutureField />
          <CellFields />
        </div>
        <Suspense>{facts.format !== 'terrain' && <FindPosition key={id} />}</Suspense>
      </section>
      <Suspense>{hasSelection && <SelectedCell />}</Suspense>
      {layout === 'short' && lead}
      {layout === 'short' && towns}
      {origin.kind !== 'place' && area}
      <AboutTerrain />
      <section className="stack" aria-label="Source rule">
        <CourseChoice />
        <SourceRuleNote />
      </section>
    </div>
  );
}

function FutureField(): ReactElement {
  const workspace = useWorkspace();
  const { unit } = useTerrain().chart.axis;
  const future = useOpen((state) => state.future);
  return <HeightField label="Future water height" step={unit} value={future} onChange={workspace.setFuture} />;
}
