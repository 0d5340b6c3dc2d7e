import type { ReactElement } from 'react';
import { Legend } from '../../../map/Legend.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { Choice } from '../../../ui/Choice.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import { chooseUnits, useUnits } from '../units.js';
import { useOverlay } from './use-flood-picture.js';
import { useLegend } from './use-legend.js';

const LAYERS = [
  { layer: 'change', label: 'Show land lost or gained at the future height' },
  { layer: 'islands', label: 'Colour each island' },
] as const;

const UNITS = [
  { value: 'metric', label: 'Metres, km²' },
  { value: 'us', label: 'Feet, sq mi' },
] as const;

/** What the map shows, and how to read it. */
export default function LayersCard(): ReactElement {
  const workspace = useWorkspace();
  const layers = useOpen((state) => state.layers);
  return (
    <section className="layers-card floating stack" aria-label="Layers and legend">
      <div>
        {LAYERS.map(({ layer, label }) => (
          <Checkbox
            key={layer}
            label={label}
            checked={layers.includes(layer)}
            onChange={(on) => workspace.showLayer(layer, on)}
          />
        ))}
      </div>
      <Choice label="Units" hidesLabel options={UNITS} value={useUnits().system} onChange={chooseUnits} />
      <Legend entries={useLegend(useOverlay())} />
    </section>
  );
}
