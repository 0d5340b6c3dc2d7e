import { useMemo } from 'react';
import { landAt } from '../../../core/curve.js';
import { roundNumber } from '../../../formats/numbers.js';
import type { Units } from '../../../formats/units.js';
import { deepestOf, landTintAt, LAND_TINTS, shoreOf } from '../../../map/flood/flood-colors.js';
import type { FloodOverlay } from '../../../map/flood/flood-marks.js';
import type { LegendEntry } from '../../../map/legend.js';
import { COLORS, hexOf, REGION_COLORS } from '../../../map/palette.js';
import { useOpen, useTerrain } from '../../../workspace/current.js';
import type { OpenTerrain } from '../../../workspace/state.js';

const ISLAND_SAMPLES = REGION_COLORS.slice(1, 4).map(hexOf);

/** Only what can be on the map. It does not depend on the water height, so the legend keeps still during a drag. */
export function useLegend(overlay: FloodOverlay): LegendEntry[] {
  const terrain = useTerrain();
  const future = useOpen((state) => (state.layers.includes('change') ? state.future : undefined));
  const showsIslands = useOpen((state) => state.layers.includes('islands'));
  return useMemo(() => legendOf(terrain, overlay, showsIslands, future), [terrain, overlay, showsIslands, future]);
}

function legendOf(terrain: OpenTerrain, overlay: FloodOverlay, showsIslands: boolean, future?: number): LegendEntry[] {
  const { index, scene } = terrain.flood;
  const { extrema } = index;
  const { atEdge, inland } = terrain.facts.gaps;
  const showsNoData = (atEdge && !scene.noDataIsSea) || (inland && scene.noDataIsSea !== true);
  const hasShoreline = landAt(index, 0) > 0 && landAt(index, 0) < scene.heights.length;
  const has = (kind: string): boolean => overlay.edits.some((edit) => edit.kind === kind);
  const { units, sources } = overlay;
  // The water can rise past the depth that takes the darkest blue.
  const depths: LegendEntry['ends'] = ['0', `${rounded(deepestOf(extrema), units)} deep or more`];
  const entries: (LegendEntry | false)[] = [
    showsIslands
      ? { text: 'Islands, a colour each', pattern: 'ramp', colors: ISLAND_SAMPLES }
      : landRamp(extrema, units),
    extrema[0] <= 0
      ? { text: 'Sea', pattern: 'ramp', colors: COLORS.water, ends: depths }
      : { text: 'Water', pattern: 'ramp', colors: COLORS.newWater, ends: depths },
    extrema[0] <= 0 && { text: 'Newly flooded', pattern: 'flat', colors: [COLORS.newWater[0]] },
    hasShoreline && {
      text: `Shore at ${units.height(0)}`,
      pattern: 'line',
      colors: [COLORS.land[1], COLORS.shoreline[0]],
    },
    { text: 'Low but dry', pattern: 'rising', colors: COLORS.dryLow },
    future !== undefined && { text: `Lost at ${units.height(future)}`, pattern: 'falling', colors: COLORS.lost },
    future !== undefined && { text: 'Gained', pattern: 'dots', colors: COLORS.gained },
    showsNoData && { text: 'No data', pattern: 'mesh', colors: COLORS.noData },
    Boolean(overlay.towns?.length) && {
      text: 'Town whose centre is flooded',
      pattern: 'ring',
      colors: [COLORS.paper, COLORS.drowned],
    },
    has('wall') && { text: 'Wall', pattern: 'flat', colors: [COLORS.wall] },
    has('channel') && { text: 'Channel', pattern: 'flat', colors: [COLORS.channel] },
    sources === 'edge'
      ? { text: 'Sea enters at the edge', pattern: 'falling', colors: [COLORS.water[2], COLORS.paper] }
      : sources !== undefined && { text: 'Source', pattern: 'disc', colors: [COLORS.paper, COLORS.water[2]] },
  ];
  return entries.filter((entry) => entry !== false);
}

const rounded = (height: number, { fromMetres, symbol }: Units): string =>
  `${roundNumber(fromMetres(height))}\u00a0${symbol}`;

function landRamp(extrema: [number, number], units: Units): LegendEntry {
  const [lowest, highest] = extrema;
  const shore = shoreOf(extrema);
  const above = [0, 0.04, 0.16, 0.36, 0.64, 1].map((share) => shore + share * (highest - shore));
  const heights = lowest < shore ? [lowest, lowest / 100, ...above] : above;
  return {
    text: 'Ground',
    pattern: 'ramp',
    colors: heights.map((height) => hexOf(LAND_TINTS[landTintAt(height, extrema)])),
    ends: [roundNumber(units.fromMetres(lowest)), rounded(highest, units)],
  };
}
