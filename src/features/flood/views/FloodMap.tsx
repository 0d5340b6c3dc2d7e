import { useCallback, type ReactElement, type ReactNode } from 'react';
import { cellAt, type GridLocation } from '../../../core/grid.js';
import { shapeOf } from '../../../map/camera.js';
import { showsLabels } from '../../../map/cell-marks.js';
import { drawHeights, drawOverlay } from '../../../map/flood/flood-marks.js';
import { paintFlood } from '../../../map/flood/flood-pixels.js';
import { sampleFlood, type FloodSamples } from '../../../map/flood/flood-samples.js';
import { sourcesOf } from '../../../workspace/water-sources.js';
import { MapView } from '../../../map/MapView.js';
import { MarkLayer, type DrawMarks } from '../../../map/MarkLayer.js';
import { PixelLayer, type Painter } from '../../../map/PixelLayer.js';
import { fillsItsFrame } from '../landmarks.js';
import { describeCell, describePosition } from './describe-cell.js';
import { PlaceLabels } from './PlaceLabels.js';
import { useOverlay, useWater } from './use-flood-picture.js';
import { useTool } from './use-tool.js';
import { useOpen, useWorkspace, useTerrain } from '../../../workspace/current.js';
import { isFloodCurrent, type WorkspaceState } from '../../../workspace/state.js';

type FloodPainter = Painter<FloodSamples>;

/** Said over the map, for as long as the map is behind the user's changes. */
function mapNote(state: WorkspaceState): string | undefined {
  if (state.isStuck) return 'This map and its results lack your latest changes.';
  return isFloodCurrent(state) ? undefined : 'Working out the new flood…';
}

/** `children` go beside the readout. */
export function FloodMap({ children }: { children: ReactNode }): ReactElement {
  const workspace = useWorkspace();
  const terrain = useTerrain();
  const { flood } = terrain;
  const { geography } = terrain.facts;
  const cell = useOpen((state) => state.cell);
  const framing = useOpen((state) => state.framing);
  const note = useOpen(mapNote);
  const covers = useOpen(fillsItsFrame);
  const water = useWater();
  const overlay = useOverlay();
  const { units } = overlay;
  const { brush, drawStroke } = useTool();
  const sources = sourcesOf(terrain, terrain.changes);

  const sample = useCallback<FloodPainter['sample']>((grid, reusable) => sampleFlood(flood, grid, reusable), [flood]);
  const paint = useCallback<FloodPainter['paint']>(
    (samples, pixels) => paintFlood(flood, samples, water, pixels),
    [flood, water],
  );
  const drawMarks = useCallback<DrawMarks>((pen, camera) => drawOverlay(pen, camera, overlay), [overlay]);
  const drawLabels = useCallback<DrawMarks>(
    (pen, camera) => drawHeights(pen, camera, flood, water, units),
    [flood, water, units],
  );
  const describe = (location: GridLocation): string =>
    [
      describeCell(flood, water.height, location, units),
      sources.includes(cellAt(flood.scene, location)) && 'source',
      describePosition(geography, location),
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <MapView
      label="Terrain map"
      view="flood"
      shape={shapeOf(flood.scene, geography)}
      framing={framing}
      onFrame={workspace.setFraming}
      bleeds
      covers={covers}
      selected={cell}
      onSelect={workspace.selectCell}
      describe={describe}
      hint=""
      brush={brush}
      note={note}
      legend={children}
      labels={geography && ((camera) => <PlaceLabels camera={camera} overlay={overlay} />)}
    >
      {(camera) => (
        <>
          <PixelLayer camera={camera} sample={sample} paint={paint} />
          <MarkLayer camera={camera} draw={drawMarks} />
          {showsLabels(camera) && <MarkLayer camera={camera} draw={drawLabels} />}
          {drawStroke && <MarkLayer camera={camera} draw={drawStroke} />}
        </>
      )}
    </MapView>
  );
}
