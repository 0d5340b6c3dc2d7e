import { useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { liveEdits } from '../../../core/edits.js';
import type { GridLocation } from '../../../core/grid.js';
import type { ReliefView } from '../../../core/relief-view.js';
import { MapFrame } from '../../../map/MapFrame.js';
import { useBleed, useViewport } from '../../../map/use-viewport.js';
import { useOpen, useTerrain } from '../../../workspace/current.js';
import { describeCell } from '../views/describe-cell.js';
import { useOverlay, useWater } from '../views/use-flood-picture.js';
import { Exaggeration } from './Exaggeration.js';
import { modelOf } from './model.js';
import { pick } from './pick.js';
import { ReliefCanvas } from './ReliefCanvas.js';
import { shotOf } from './shot.js';
import { useSteering } from './use-steering.js';
import './relief.css';

export function ReliefMap({ view, children }: { view: ReliefView; children: ReactNode }): ReactElement {
  const { flood, facts, changes } = useTerrain();
  const model = useMemo(() => modelOf(flood, facts.geography, liveEdits(changes.edits)), [flood, facts, changes]);
  const selected = useOpen((state) => state.cell);
  const water = useWater();
  const overlay = useOverlay();
  const surface = useRef<HTMLDivElement>(null);
  const viewport = useViewport(surface, 'flood');
  const bleed = useBleed(surface, true);
  const shot = useMemo(() => shotOf(model, view, viewport), [model, view, viewport]);
  const { pointer, handlers, controls } = useSteering(surface, shot);
  const { height } = water;
  const hovered = useMemo(() => pointer && pick(shot, height, pointer), [shot, height, pointer]);
  const marks = useMemo(() => ({ height, overlay, selected, hovered }), [height, overlay, selected, hovered]);
  const describe = (cell: GridLocation): string => describeCell(flood, height, cell, overlay.units);
  return (
    <MapFrame
      ref={surface}
      className="relief"
      aria-label="Terrain map"
      size={model}
      facing={shot.view.turn}
      bleed={bleed}
      controls={controls}
      keys="Arrows pick a cell. Shift and arrows turn."
      floating={<Exaggeration shot={shot} />}
      readout={{ selected, describe, hint: 'Drag to turn.', legend: children }}
      hovered={hovered}
      {...handlers}
    >
      {viewport.width > 0 && viewport.height > 0 && (
        <ReliefCanvas shot={shot} bleed={bleed} water={water} marks={marks} />
      )}
    </MapFrame>
  );
}
