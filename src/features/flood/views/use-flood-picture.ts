import { useMemo } from 'react';
import { stepAt } from '../../../core/curve.js';
import { liveEdits } from '../../../core/edits.js';
import { cellAt } from '../../../core/grid.js';
import { islandsOfHills } from '../../../core/hills.js';
import type { WayIn } from '../../../core/way-in.js';
import type { FloodOverlay } from '../../../map/flood/flood-overlay.js';
import type { Water } from '../../../map/flood/flood-pixels.js';
import type { TownAtRisk } from '../../../map/town-marks.js';
import { seaIsAtEdge, sourcesOf } from '../../../workspace/water-sources.js';
import { useOpen, useTerrain, useDocument } from '../../../workspace/current.js';
import { fillsItsFrame } from '../landmarks.js';
import { useTowns } from '../places/towns.js';
import { useTools } from '../tools.js';
import { townsAtRisk } from '../towns-at-risk.js';
import { useUnits } from '../units.js';

/** The way in to the selected cell, once the worker has found it. */
export function useWayIn(): WayIn | undefined {
  return useOpen(({ terrain, cell, findings: { way } }) =>
    cell && way?.cell === cellAt(terrain.flood.scene, cell) ? way.wayIn : undefined,
  );
}

/** The largest comes first. */
export function useTownsAtRisk(): TownAtRisk[] | undefined {
  const { flood } = useTerrain();
  const towns = useTowns();
  return useMemo(() => towns && townsAtRisk(flood, towns), [flood, towns]);
}

export function useWater(): Water {
  const { index } = useTerrain().flood;
  const height = useOpen((state) => state.height);
  const future = useOpen((state) => (state.layers.includes('change') ? state.future : undefined));
  const hills = useOpen((state) => (state.layers.includes('islands') ? state.findings.hills : undefined));
  const step = stepAt(index, height);
  const islands = useMemo(
    () => hills && { hillByCell: hills.hillByCell, islandByHill: islandsOfHills(hills, step) },
    [hills, step],
  );
  return useMemo(() => ({ height, future, islands }), [height, future, islands]);
}

/** It keeps its identity until it changes. */
export function useOverlay(): FloodOverlay {
  const terrain = useTerrain();
  const { edits } = useDocument();
  const wayIn = useWayIn();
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
