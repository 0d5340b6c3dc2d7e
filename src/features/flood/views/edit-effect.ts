import { landAt, stepAt } from '../../../core/curve.js';
import type { Edit } from '../../../core/edits.js';
import { floodLevelOf } from '../../../core/flood-index.js';
import { cellAt } from '../../../core/grid.js';
import { countOf, formatCount, placeText } from '../../../formats/numbers.js';
import type { Units } from '../../../formats/units.js';
import type { WorkspaceState } from '../../../workspace/state.js';

const SUBJECT_BY_KIND: Record<Edit['kind'], string> = {
  wall: 'This wall',
  channel: 'This channel',
  height: 'This height',
  sources: 'This change of sources',
  reset: 'Clearing the edits',
};

/** What the last edit, undo or redo did to the land at this height, and to the selected cell at any. */
export function effectOfEdit(state: WorkspaceState, units: Units): string | undefined {
  return state.terrain.before && effectOnLand(state, units) + effectOnCell(state, units);
}

function effectOnLand({ terrain, height }: WorkspaceState, units: Units): string {
  const { changes, flood } = terrain;
  const before = terrain.before!;
  const added = changes.edits.length - before.editCount;
  const edit = added === 1 ? changes.edits.at(-1)! : undefined;
  const subject = edit ? SUBJECT_BY_KIND[edit.kind] : added < 0 ? 'Undoing that' : 'This editing';
  const saved = landAt(flood.index, height) - landAt(before.index, height);
  const [cells, at] = [countOf(Math.abs(saved), 'cell'), `at ${units.height(height)}`];
  if (saved === 0) return `${subject} leaves the same amount of land ${at}.`;

  const [oldStep, step] = [stepAt(before.index, height), stepAt(flood.index, height)];
  const isSaved = (cell: number): boolean =>
    before.index.stepByCell[cell] <= oldStep && flood.index.stepByCell[cell] > step;
  const own = edit?.kind === 'wall' ? edit.cells.filter(isSaved).length : 0;
  if (own === saved) return `This wall saves only its own ${cells} ${at}: it keeps nothing else dry.`;
  if (own > 0 && own < saved) return `This wall saves ${cells} ${at}, ${formatCount(own)} of them its own.`;
  return `${subject} ${saved > 0 ? 'saves' : 'floods'} ${cells} ${at}.`;
}

function effectOnCell({ terrain, cell: location }: WorkspaceState, units: Units): string {
  if (!location) return '';
  const { flood, before } = terrain;
  const [was, now] = [before!.index, flood.index].map((index) => floodLevelOf(index, cellAt(flood.scene, location)));
  if (was === now || !Number.isFinite(was)) return '';
  const fate =
    now === Infinity ? 'never floods' : now === -Infinity ? 'is always flooded' : `floods at ${units.height(now)}`;
  return ` ${placeText(location)} now ${fate}, not ${Number.isFinite(now) ? '' : 'at '}${units.height(was)}.`;
}
