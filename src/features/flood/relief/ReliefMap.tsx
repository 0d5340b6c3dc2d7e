import { useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import type { ReliefView } from '../../../core/relief-view.js';
import { useBleed } from '../../../map/use-bleed.js';
import { useViewport } from '../../../map/use-viewport.js';
import { ZoomButtons } from '../../../map/ZoomButtons.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import { describeCell } from '../views/describe-cell.js';
import { useOverlay, useWater } from '../views/use-flood-picture.js';
import { Exaggeration } from './Exaggeration.js';
import { pick } from './pick.js';
import { ReliefCanvas } from './ReliefCanvas.js';
import { shotOf } from './shot.js';
import { useModel } from './use-model.js';
import { useSteering } from './use-steering.js';
import './relief.css';

export function ReliefMap({ view, children }: { view: ReliefView; children: ReactNode }): ReactElement {
  const workspace = useWorkspace();
  const model = useModel();
  const selected = useOpen((state) => state.cell);
  const water = useWater();
  const overlay = useOverlay();
  const surface = useRef<HTMLDivElement>(null);
  const viewport = useViewport(surface, 'flood');
  const { bleed, bleedStyle } = useBleed(surface, true);
  const shot = useMemo(() => shotOf(model, view, viewport), [model, view, viewport]);
  const { pointer, handlers, zoomBy, reset } = useSteering(surface, shot);
  const { height } = water;
  const hovered = useMemo(() => pointer && pick(shot, height, pointer), [shot, height, pointer]);
  const marks = useMemo(() => ({ height, overlay, selected, hovered }), [height, overlay, selected, hovered]);
  const described = hovered ?? selected;
  return (
    <div className="map relief">
      <div className="map-frame">
        <div
          ref={surface}
          className="map-surface"
          style={bleedStyle}
          role="application"
          aria-label="Terrain map"
          tabIndex={0}
          {...handlers}
        >
          {viewport.width > 0 && viewport.height > 0 && (
            <ReliefCanvas shot={shot} bleed={bleed} water={water} marks={marks} />
          )}
        </div>
        <Exaggeration
          model={model}
          view={shot.view}
          geography={overlay.geography}
          onChange={(stretch) => workspace.setRelief({ ...view, stretch })}
        />
        <ZoomButtons onZoom={zoomBy} onFit={reset} />
      </div>
      <div className="map-footer">
        <output className="map-readout" aria-label="Cell under pointer" aria-live="off">
          {described
            ? `(${described.col}, ${described.row}) · ${describeCell(model.flood, height, described, overlay.units)}`
            : 'Drag to turn.'}
        </output>
        {children}
      </div>
    </div>
  );
}
