import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { stepAt } from '../../../core/curve.js';
import { floodLevelOf, isFloodedAt } from '../../../core/flood-index.js';
import { cellAt, locationOf, type GridLocation } from '../../../core/grid.js';
import { countOf, placeText } from '../../../formats/numbers.js';
import type { Units } from '../../../formats/units.js';
import { centreCellOf } from '../../../geo/window-cells.js';
import { Button } from '../../../ui/Button.js';
import { changeSource, sourcesOf } from '../../../workspace/water-sources.js';
import { Announcer } from '../../../ui/Announcer.js';
import { IconButton } from '../../../ui/IconButton.js';
import { focusMap } from '../../../map/focus-map.js';
import { TownLine } from '../places/TownLine.js';
import { useUnits } from '../units.js';
import { describePosition, explainCell, wayInOf } from './describe-cell.js';
import { HeightField } from './HeightField.js';
import { Profile } from './Profile.js';
import { useOpen, useWorkspace, useTerrain, useDocument } from '../../../workspace/current.js';
import { FIRST_CELL, isFloodCurrent, type WorkspaceState } from '../../../workspace/state.js';

export default function SelectedCell(): ReactElement {
  const workspace = useWorkspace();
  const location = useOpen((state) => state.cell ?? FIRST_CELL);
  const way = useOpen(wayInOf);
  const hasWay = way !== undefined && way.cells.length > 1;
  const { facts, flood } = useTerrain();
  const position = describePosition(facts.geography, location);
  const { origin } = useDocument();
  // That town's line stands at the top of the panel already.
  const isPlaceCentre =
    origin.kind === 'place' && cellAt(flood.scene, centreCellOf(origin.window)) === cellAt(flood.scene, location);
  const section = useRef<HTMLElement>(null);
  // A click on the map is a question, so its answer comes into sight. On a phone it is told on the map.
  useEffect(() => {
    const panel = section.current!.parentElement!;
    if (!document.activeElement?.matches('.map-surface') || panel.scrollHeight <= panel.clientHeight) return;
    section.current!.querySelector('.cell-answer')!.scrollIntoView({ block: 'nearest' });
  }, [location]);
  return (
    <section ref={section} className="stack" aria-label="This cell">
      {!isPlaceCentre && <TownLine location={location} />}
      <div className="spread">
        <h2>
          Cell {placeText(location)} <span className="note cell-position">{position}</span>
        </h2>
        <IconButton
          label="Clear the selection"
          icon={X}
          className="quiet small"
          onClick={() => {
            workspace.selectCell(undefined);
            focusMap();
          }}
        />
      </div>
      <CellStory location={location} hasWay={hasWay} />
      {hasWay && <Profile way={way} />}
      <CellEdits location={location} />
    </section>
  );
}

function CellStory({ location, hasWay }: { location: GridLocation; hasWay: boolean }): ReactElement {
  const units = useUnits();
  const story = useOpen((state) => explainCell(state, units));
  const island = useOpen((state) => islandText(state, units));
  return (
    <div className="cell-answer">
      <p className="cell-story">{story}</p>
      {hasWay && <p className="note">The yellow line is the water’s way in.</p>}
      <p className="note">{island || '\u00a0'}</p>
      <Announcer text={`${placeText(location)}: ${story}\n${island}`} />
    </div>
  );
}

function islandText(
  { terrain, findings: { island }, cell: location = FIRST_CELL, height }: WorkspaceState,
  units: Units,
): string {
  const { scene, index } = terrain.flood;
  const cell = cellAt(scene, location);
  if (isFloodedAt(index, height, cell) || Number.isNaN(scene.heights[cell])) return '';
  if (island?.cell !== cell || island.step !== stepAt(index, height)) return 'Island: …';
  const summit = `${units.height(scene.heights[island.summit])} at ${placeText(locationOf(scene, island.summit))}`;
  return `Island: ${countOf(island.cellCount, 'cell')}, summit ${summit}.`;
}

function CellEdits({ location }: { location: GridLocation }): ReactElement {
  const workspace = useWorkspace();
  const terrain = useTerrain();
  const document = useDocument();
  const cell = cellAt(terrain.flood.scene, location);
  const isSource = sourcesOf(terrain, document).includes(cell);
  const level = floodLevelOf(terrain.flood.index, cell);

  async function floodIt(): Promise<void> {
    // A ground height that was just typed is not in the flood until the worker has caught up.
    if (!isFloodCurrent(workspace.state)) await workspace.ask(async () => {});
    const latest = floodLevelOf(workspace.state.terrain.flood.index, cell);
    if (Number.isFinite(latest)) workspace.setHeight(latest);
  }

  return (
    <div className="row field-row">
      <HeightField
        key={cell}
        label="Ground height"
        onlyWhenDone
        value={terrain.flood.scene.heights[cell]}
        onChange={(height) => workspace.edit({ kind: 'height', cells: [cell], height })}
      />
      <Button
        label={isSource ? 'Remove source' : 'Add source'}
        onClick={() => changeSource(workspace, isSource ? { from: location } : { to: location })}
      />
      {Number.isFinite(level) && (
        <Button label="Flood it" title="Set the water to the exact height at which it floods" onClick={floodIt} />
      )}
    </div>
  );
}
