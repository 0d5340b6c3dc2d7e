import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { liveEdits } from '../../../core/edits.js';
import type { FloodOverlay } from '../../../map/flood/flood-marks.js';
import type { Water } from '../../../map/flood/flood-pixels.js';
import type { TownAtRisk } from '../../../map/town-marks.js';
import { seaIsAtEdge, sourcesOf } from '../../../workspace/water-sources.js';
import { useOpen, useTerrain, useDocument } from '../../../workspace/current.js';
import type { WorkspaceState } from '../../../workspace/state.js';
import { fillsItsFrame } from '../landmarks.js';
import { useTowns } from '../places/towns.js';
import { useTools } from '../tools.js';
import { townsAtRisk } from '../towns-at-risk.js';
import { useUnits } from '../units.js';
import { wayInOf } from './describe-cell.js';

/** The largest comes first. */
export function useTownsAtRisk(): TownAtRisk[] | undefined {
  const { flood } = useTerrain();
  const towns = useTowns();
  return useMemo(() => towns && townsAtRisk(flood, towns), [flood, towns]);
}

export const waterOf = ({ height, future, layers, findings }: WorkspaceState): Water => ({
  height,
  future: layers.includes('change') ? future : undefined,
  hills: layers.includes('islands') ? findings.hills : undefined,
});

export const useWater = (): Water => useOpen(useShallow(waterOf));

/** It keeps its identity until it changes. */
export function useOverlay(): FloodOverlay {
  const terrain = useTerrain();
  const { edits } = useDocument();
  const wayIn = useOpen(wayInOf);
  const atRisk = useTownsAtRisk();
  const towns = useOpen((state) => (state.relief ? undefined : atRisk));
  const units = useUnits();
  // Anyone can see where a coast's sea is. Its sources matter only to an edit, or to a way in.
  const isEditing = useTools((state) => state.tool !== 'look');
  const showsSources = useOpen((state) => isEditing || state.cell !== undefined || !fillsItsFrame(state));
  return useMemo((): FloodOverlay => {
    const sources = !showsSources
      ? undefined
      : seaIsAtEdge(terrain, { edits })
        ? 'edge'
        : sourcesOf(terrain, { edits });
    return { sources, edits: liveEdits(edits), wayIn, geography: terrain.facts.geography, towns, units };
  }, [terrain, edits, wayIn, towns, units, showsSources]);
}
