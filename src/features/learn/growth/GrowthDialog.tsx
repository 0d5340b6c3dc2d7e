import { useState, type ReactElement } from 'react';
import { formatCount } from '../../../formats/numbers.js';
import { Dialog } from '../../../ui/Dialog.js';
import { NumberField } from '../../../ui/NumberField.js';
import { useDocument, useOpen, useTerrain } from '../../../workspace/current.js';
import { COUNTERS_BY_VARIANT, NAME_BY_VARIANT } from '../model/variants.js';
import { useLearn } from '../state.js';
import { summaryOf } from './growth-words.js';
import { mostCellsFor, SIZES } from './growth.js';
import { GrowthChart, type Series } from './GrowthChart.js';
import { useGrowth } from './use-growth.js';
import './growth.css';

export default function GrowthDialog({ onClose }: { onClose: () => void }): ReactElement {
  const algorithm = useLearn((state) => state.algorithm);
  const variants = useLearn((state) => state.variants);
  const { scene } = useTerrain().flood;
  const [water, setWater] = useState(useOpen((state) => state.height));
  const { samples, stage } = useGrowth(algorithm, variants, scene, water);
  const cellsInAll = scene.heights.length;
  const last = samples.at(-1);
  const mostCells =
    stage === 'done' ? last!.cells : Math.max(Math.min(cellsInAll, mostCellsFor(variants)), last?.cells ?? 0);

  const titleOf = (counter: number): string =>
    [...new Set(variants.map((variant) => COUNTERS_BY_VARIANT[variant][counter]))]
      .map((name, nth) => (nth > 0 ? name.toLowerCase() : name))
      .join(', and ');
  const seriesOf = (counter: number): Series[] =>
    variants.map((variant, lane) => ({
      name: NAME_BY_VARIANT[variant],
      points: samples.map(({ cells, works }) => [cells, works[lane][counter]]),
    }));

  return (
    <Dialog title={`On the open terrain: ${useDocument().name}`} isWide onClose={onClose}>
      <div className="growth-head">
        <p role="status">
          {stage === 'done' && summaryOf(variants, last!, cellsInAll)}
          {stage === 'running' && 'Running both on ever larger copies…'}
          {stage === 'failed' && 'The runs stopped, perhaps for want of memory. Try a smaller terrain.'}
        </p>
        <NumberField label="Water height" unit="m" value={water} onChange={setWater} />
      </div>
      <progress aria-label="Sizes run" max={SIZES} value={samples.length} className={stage} />
      <div className="growth-charts">
        {[0, 1].map((counter) => (
          <GrowthChart key={counter} title={titleOf(counter)} series={seriesOf(counter)} mostCells={mostCells} />
        ))}
      </div>
      <p className="note">
        Each dot is a whole run on a copy of the terrain with that many cells.{' '}
        {stage === 'done' && mostCells < cellsInAll && `To run all ${formatCount(cellsInAll)} would take too long. `}
        {variants.includes('recursion') &&
          'With its default stack, Java overflows at some tens of thousands of calls, or fewer. '}
        To try another terrain, open it in Flood.
      </p>
    </Dialog>
  );
}
