import { stepAt } from '../../../core/curve.js';
import { countOf } from '../../../formats/numbers.js';
import type { Units } from '../../../formats/units.js';
import { galleryEntryOf } from '../../../sources/gallery.js';
import { isEdited } from '../../../workspace/document.js';
import type { OpenTerrain, WorkspaceState } from '../../../workspace/state.js';
import { landmarksOf } from '../landmarks.js';

/** What the water has done since 0 m: an amount, what became of it, and how that compares with the land there was. */
export interface Change {
  amount: string;
  fate: string;
  detail: string;
}

const percents = new Intl.NumberFormat('en', { maximumFractionDigits: 1, minimumFractionDigits: 1 });

/** Rounding never makes some into none, or most into all. */
function percentOf(part: number, whole: number): string {
  const percent = (100 * part) / whole;
  if (percent < 0.05) return 'Under 0.1%';
  if (percent >= 99.95 && part < whole) return 'Over 99.9%';
  return `${percents.format(percent)}%`;
}

export function changeSinceZero(
  { flood: { index }, landAreaByStep }: OpenTerrain,
  height: number,
  units: Units,
): Change {
  const [then, now] = [stepAt(index, 0), stepAt(index, height)];
  const cells = Math.abs(index.landByStep[now] - index.landByStep[then]);
  const fate = height < 0 ? 'gained' : 'lost';
  const zero = units.height(0);
  if (cells === 0) {
    return { amount: 'No land', fate: height === 0 ? 'lost yet' : fate, detail: `The same land is dry as at ${zero}.` };
  }
  const byStep = landAreaByStep ?? index.landByStep;
  const size = Math.abs(byStep[now] - byStep[then]);
  const share = `${percentOf(size, byStep[then])} ${height < 0 ? 'more' : 'less'} land than`;
  return {
    amount: landAreaByStep ? units.area(size) : countOf(cells, 'cell'),
    fate: `of land ${fate}`,
    detail: `${index.landByStep[then] > 0 ? share : 'There is none'} with the water at ${zero}.`,
  };
}

/** How much land there is at a height, and in how many pieces. */
export function landAndIslands({ flood: { index } }: OpenTerrain, height: number): string {
  const step = stepAt(index, height);
  return `${countOf(index.landByStep[step], 'cell')} of land, ${countOf(index.islandsByStep[step], 'island')}`;
}

/** Why nothing floods, if nothing does, or what this height stands for, or else what to look for. */
export function remarkOf(state: WorkspaceState, units: Units): string {
  const meaning = landmarksOf(state).find(({ height }) => height === state.height)?.meaning;
  const lookFor = isEdited(state.document) ? undefined : galleryEntryOf(state.document.origin)?.lookFor;
  const hint = 'Click a cell to see why it is wet or dry. Scroll or pinch to zoom.';
  return whyNoWater(state, units) ?? meaning ?? lookFor ?? hint;
}

function whyNoWater({ terrain, height, cell }: WorkspaceState, units: Units): string | undefined {
  const { scene, index } = terrain.flood;
  if (terrain.facts.gaps.atEdge && !scene.noDataIsSea && !cell)
    return 'If the grey cells are sea, tick “Treat no data as sea”.';
  if (scene.sourceCells.length === 0 && !scene.noDataIsSea) {
    return 'This terrain has no source, so nothing floods. Add one with Edit.';
  }
  if (index.levelByStep.length === 1) {
    return index.landByStep[0] > 0 ? 'The water has no way onto the land, so nothing more floods.' : undefined;
  }
  const start = index.levelByStep[1];
  if (height >= start) return undefined;
  if (height < index.extrema[0]) return `The water is below all the ground. Flooding starts at ${units.height(start)}.`;
  return `The water starts to spread at ${units.height(start)}.`;
}
