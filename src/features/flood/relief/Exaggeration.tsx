import { MoveVertical } from 'lucide-react';
import type { ReactElement } from 'react';
import { middleCellSize, type Geography } from '../../../geo/geography.js';
import { useTerrain, useWorkspace } from '../../../workspace/current.js';
import { MOST_STRETCH, type Shot } from './shot.js';

const twoFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

/** How many times too tall heights are drawn. */
function exaggerationOf({ model, scale }: Shot, geography: Geography): number {
  const metreUp = scale.y / (model.heightOf(1) - model.heightOf(0));
  const metreAcross = scale.z / middleCellSize(model, geography).height;
  return metreUp / metreAcross;
}

export function Exaggeration({ shot }: { shot: Shot }): ReactElement {
  const workspace = useWorkspace();
  const { geography } = useTerrain().facts;
  const { view } = shot;
  // There is no telling unless the file says how wide a cell is.
  const times = geography && twoFigures.format(exaggerationOf(shot, geography));
  return (
    <label className="relief-stretch floating inline" title="Vertical exaggeration">
      <MoveVertical />
      <input
        type="range"
        aria-label="Vertical exaggeration"
        aria-valuetext={times ? `${times} times` : `${view.stretch.toPrecision(2)} times the usual`}
        min={-Math.log2(MOST_STRETCH)}
        max={Math.log2(MOST_STRETCH)}
        step={0.25}
        value={Math.log2(view.stretch)}
        onChange={(event) => workspace.setRelief({ ...view, stretch: 2 ** event.target.valueAsNumber })}
      />
      {times && <span aria-hidden>× {times}</span>}
    </label>
  );
}
