import type { ReactElement } from 'react';
import { cellAt } from '../../../core/grid.js';
import { placeText } from '../../../formats/numbers.js';
import { useOpen, useTerrain } from '../../../workspace/current.js';
import { useUnits } from '../units.js';
import { explainCell } from './describe-cell.js';
import { useWayIn } from './use-flood-picture.js';

/** The selected cell's answer on the map itself, where the panel's own is out of sight. */
export function NearStory(): ReactElement | undefined {
  const { flood } = useTerrain();
  const cell = useOpen((state) => state.cell);
  const height = useOpen((state) => state.height);
  const way = useWayIn();
  const units = useUnits();
  return (
    cell && (
      <p className="near-story" aria-hidden>
        <b>{placeText(cell)}</b> {explainCell(flood, height, cellAt(flood.scene, cell), way, units)}
      </p>
    )
  );
}
