import { useMemo } from 'react';
import { landAt } from '../../../core/curve.js';
import { floodLegend } from '../../../map/flood/flood-legend.js';
import type { FloodOverlay } from '../../../map/flood/flood-overlay.js';
import type { LegendEntry } from '../../../map/legend.js';
import { useDocument, useOpen, useTerrain } from '../../../workspace/current.js';

export function useLegend(overlay: FloodOverlay): LegendEntry[] {
  const { facts, flood } = useTerrain();
  const { noDataIsSea } = useDocument();
  const future = useOpen((state) => (state.layers.includes('change') ? state.future : undefined));
  const showsIslands = useOpen((state) => state.layers.includes('islands'));
  const { index, scene } = flood;
  const showsNoData = (facts.gaps.atEdge && !noDataIsSea) || (facts.gaps.inland && noDataIsSea !== true);
  const hasShoreline = landAt(index, 0) > 0 && landAt(index, 0) < scene.heights.length;
  return useMemo(
    () => floodLegend({ extrema: index.extrema, hasShoreline, overlay, future, showsIslands, showsNoData }),
    [index, hasShoreline, overlay, future, showsIslands, showsNoData],
  );
}
