import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { IconButton } from '../../../ui/IconButton.js';
import { useOpen, useWorkspace, useTerrain } from '../../../workspace/current.js';

export const TippingJumps = memo(function TippingJumps(): ReactElement {
  const workspace = useWorkspace();
  const { tippingPoints } = useTerrain().chart;
  const previous = useOpen(({ height }) => tippingPoints.findLast((point) => point.height < height));
  const next = useOpen(({ height }) => tippingPoints.find((point) => point.height > height));
  const jump = (label: string, icon: LucideIcon, to: typeof next): ReactElement => (
    <IconButton
      label={label}
      icon={icon}
      className="quiet small"
      aria-disabled={!to}
      onClick={() => to && workspace.setHeight(to.height)}
    />
  );
  return (
    <div className="tipping-jumps inline" title="Where a small rise takes the most land">
      <span aria-hidden>Tipping points</span>
      {jump('Previous tipping point', ChevronLeft, previous)}
      {jump('Next tipping point', ChevronRight, next)}
    </div>
  );
});
