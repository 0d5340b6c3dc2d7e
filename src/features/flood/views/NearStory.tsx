import type { ReactElement } from 'react';
import { placeText } from '../../../formats/numbers.js';
import { useOpen } from '../../../workspace/current.js';
import { useUnits } from '../units.js';
import { explainCell } from './describe-cell.js';

/** The selected cell's answer on the map itself, where the panel's own is out of sight. */
export function NearStory(): ReactElement | undefined {
  const units = useUnits();
  const cell = useOpen((state) => state.cell);
  const story = useOpen((state) => explainCell(state, units));
  return (
    cell && (
      <p className="near-story" aria-hidden>
        <b>{placeText(cell)}</b> {story}
      </p>
    )
  );
}
