import type { NoDataIsSea, Scene, SourceRule } from './terrain.js';

export interface SourcesEdit {
  kind: 'sources';
  /** These replace the sources. */
  cells: number[];
  /** For a file with very many: `cells` are only those that differ from its own, being added or removed. */
  isDifference?: true;
}

/** A wall only raises ground and a channel only lowers it; `height` sets it. */
export type HeightEdit = { kind: 'wall' | 'channel' | 'height'; cells: number[]; height: number };

export type Edit =
  | HeightEdit
  | SourcesEdit
  /** Back to the file as it was opened. It is an edit so that it can be undone. */
  | { kind: 'reset' };

/** All that a user can do to a scene. */
export interface Changes {
  edits: Edit[];
  sourceRule?: SourceRule;
  noDataIsSea?: NoDataIsSea;
}

export type LiveEdit = Exclude<Edit, { kind: 'reset' }>;

/** The edits that still count. */
export function liveEdits(edits: Edit[]): LiveEdit[] {
  return edits.slice(edits.findLastIndex(({ kind }) => kind === 'reset') + 1) as LiveEdit[];
}

/** Undefined while the sources are the file's own. */
export function lastSourcesEdit(edits: Edit[]): SourcesEdit | undefined {
  return liveEdits(edits).findLast((edit) => edit.kind === 'sources');
}

export function sourcesAfter(own: Int32Array, edit: SourcesEdit | undefined): Int32Array {
  if (!edit?.isDifference) return edit ? Int32Array.from(edit.cells) : own;
  const [differing, added] = [new Set(edit.cells), new Set(edit.cells)];
  const cells = new Int32Array(own.length + added.size);
  let count = 0;
  for (let at = 0; at < own.length; at++) {
    if (differing.has(own[at])) added.delete(own[at]);
    else cells[count++] = own[at];
  }
  cells.set([...added], count);
  return cells.subarray(0, count + added.size);
}

/** Every cell whose height may differ from the file's. */
export function editedCells(edits: Edit[]): number[] {
  return liveEdits(edits).flatMap(({ kind, cells }) => (kind === 'sources' ? [] : cells));
}

function heightAfter({ kind, height }: HeightEdit, ground: number): number {
  const stands = kind === 'wall' ? ground > height : kind === 'channel' && ground < height;
  return stands ? ground : height;
}

/** True of a wall on ground that is higher already, and the like. */
export function changesNoHeight({ heights }: Scene, edit: Edit): boolean {
  return 'height' in edit && edit.cells.every((cell) => heightAfter(edit, heights[cell]) === heights[cell]);
}

/** The edits are made in `heights`, which must hold the original's. By default that is a copy. */
export function changedScene(
  original: Scene,
  { edits, sourceRule, noDataIsSea }: Changes,
  heights: Float64Array = original.heights.slice(),
): Scene {
  for (const edit of liveEdits(edits)) {
    if (edit.kind === 'sources') continue;
    for (const cell of edit.cells) heights[cell] = heightAfter(edit, heights[cell]);
  }
  return {
    rows: original.rows,
    cols: original.cols,
    heights,
    sourceCells: sourcesAfter(original.sourceCells, lastSourcesEdit(edits)),
    sourceRule: sourceRule ?? original.sourceRule,
    noDataIsSea,
  };
}
