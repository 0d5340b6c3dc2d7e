import { ChartLine } from 'lucide-react';
import { lazy, memo, Suspense, useState, type ReactElement } from 'react';
import { Button } from '../../../ui/Button.js';
import { useCurrent } from '../../../workspace/current.js';
import { pause } from '../player.js';
import { BoardPanel } from './BoardPanel.js';
import { LearnLegend } from './LearnLegend.js';

const GrowthDialog = lazy(() => import('../growth/GrowthDialog.js'));

/** What two runs share: their grid's name and water, the way to a real terrain, and the legend. */
export const CompareFoot = memo(function CompareFoot(): ReactElement {
  const hasTerrain = useCurrent((current) => current.workspace !== undefined);
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="lanes-foot">
      <Button
        label="On the open terrain"
        icon={ChartLine}
        aria-haspopup="dialog"
        title="Run both on the terrain that is open in Flood, and plot their work"
        onClick={() => {
          pause();
          setOpen(true);
        }}
      />
      <BoardPanel />
      <LearnLegend />
      <Suspense>{isOpen && hasTerrain && <GrowthDialog onClose={() => setOpen(false)} />}</Suspense>
    </div>
  );
});
