/** How one kind of grid is drawn on. A sheet is never changed in place, and an edit is plain data. */
export interface Medium<Sheet, Edit> {
  /** `draft` is the same sheet with the start of the same stroke, and may be drawn on in place. */
  edited: (sheet: Sheet, edit: Edit, draft?: Sheet) => Sheet;
  /** The edit that takes this one back. Without one, the history keeps the whole sheet. */
  inverse?: (sheet: Sheet, edit: Edit) => Edit | undefined;
  bytesOf: (sheet: Sheet) => number;
  /** The same for sheets that look the same. Nothing, if a sheet is too large to tell. */
  keyOf: (sheet: Sheet) => string | undefined;
}

/** Replaces the whole sheet, or edits it. No sheet means no drawing. */
type Step<Sheet, Edit> = { id: string } & ({ sheet: Sheet | undefined } | { edit: Edit });

/** A drawing with its undo history, which every tab shares. This is a stored format. */
export interface DrawingRecord<Sheet, Edit> {
  version: 2;
  /** Missing until the user has drawn. */
  sheet?: Sheet;
  /** The steps that undo and redo would take, the next last. */
  past: Step<Sheet, Edit>[];
  future: Step<Sheet, Edit>[];
  /** The last time that a drawing was begun on an example or a link's grid, and that grid's key. */
  begun?: { id: string; on?: string };
}

export type DrawingChange<Sheet, Edit> =
  | { kind: 'step'; step: Step<Sheet, Edit>; begunOn?: string }
  /** They name their step, and do nothing if another tab has taken a later one. */
  | { kind: 'undo' | 'redo'; id: string };

/** The whole record is written at each change. Past either limit the oldest steps are forgotten, but never the last. */
const HISTORY_BYTES = 50e6;
export const MOST_STEPS = 200;

export function changedRecord<Sheet, Edit>(
  medium: Medium<Sheet, Edit>,
  record: DrawingRecord<Sheet, Edit> = { version: 2, past: [], future: [] },
  change: DrawingChange<Sheet, Edit>,
): DrawingRecord<Sheet, Edit> {
  const { sheet, past, future } = record;

  /** The sheet after a step, and the step that takes it back. */
  function take(step: Step<Sheet, Edit>): [Sheet | undefined, Step<Sheet, Edit>] {
    const whole = { id: step.id, sheet };
    if (!('edit' in step)) return [step.sheet, whole];
    if (!sheet) return [sheet, whole];
    const edit = medium.inverse?.(sheet, step.edit);
    return [medium.edited(sheet, step.edit), edit ? { id: step.id, edit } : whole];
  }

  if (change.kind === 'step') {
    const [next, back] = take(change.step);
    const steps = [...past, back].slice(-MOST_STEPS);
    let bytes = 0;
    const lastForgotten = steps.findLastIndex(
      (step, at) =>
        (bytes += 'sheet' in step && step.sheet ? medium.bytesOf(step.sheet) : 0) > HISTORY_BYTES &&
        at < steps.length - 1,
    );
    const begun = change.begunOn ? { id: change.step.id, on: change.begunOn } : record.begun;
    return { ...record, sheet: next, past: steps.slice(lastForgotten + 1), future: [], begun };
  }

  const step = (change.kind === 'undo' ? past : future).at(-1);
  if (step?.id !== change.id) return record;
  const [next, back] = take(step);
  return change.kind === 'undo'
    ? { ...record, sheet: next, past: past.slice(0, -1), future: [...future, back] }
    : { ...record, sheet: next, past: [...past, back], future: future.slice(0, -1) };
}
