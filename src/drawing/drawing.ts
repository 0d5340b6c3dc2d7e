import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GridLocation, GridSize } from '../core/grid.js';
import type { Brush } from '../map/use-pointer.js';
import { clearWarning, warn } from '../page/notices.js';
import { newId, Records } from '../storage/records.js';
import { askForPersistence } from '../storage/safety.js';
import { changedRecord, MOST_STEPS, type DrawingChange, type DrawingRecord, type Medium } from './history.js';

export interface DrawingKind<Sheet, Edit> extends Medium<Sheet, Edit> {
  key: string;
  /** As in "your grid". */
  what: string;
  /** Shown until there is anything else. */
  first: Sheet;
  /** The sheet in a record of version 1. */
  fromVersion1: (stored: never) => Sheet;
}

export interface DrawingState<Sheet> {
  /** What is on the screen. */
  sheet: Sheet;
  /** The user's own drawing, whether or not it is on the screen. */
  own?: Sheet;
  /** An example or a link's grid is shown, and `own` is untouched. */
  isGuest: boolean;
  /** `sheet` with the stroke that is being drawn. */
  draft?: Sheet;
  canUndo: boolean;
  canRedo: boolean;
}

/** One thing that this tab can undo: the guest to go back to, and whether the stored drawing takes a step too. */
interface Move<Sheet> {
  guest: Sheet | undefined;
  isStored: boolean;
}

/** A sheet of this size takes long enough to write that strokes are gathered first. */
const LARGE_BYTES = 250_000;
const GATHER_MS = 700;

/**
 * A grid that the user draws on, with undo. Their own drawing is stored, and is the same in every tab. An example or a
 * link's grid is a guest: it shows in this tab alone, and takes the place of their own only when they draw on it.
 */
export class Drawing<Sheet, Edit> {
  readonly store: StoreApi<DrawingState<Sheet>>;
  readonly #kind: DrawingKind<Sheet, Edit>;
  readonly #records: Records<DrawingRecord<Sheet, Edit>, DrawingChange<Sheet, Edit>>;
  #guest?: Sheet;
  #past: Move<Sheet>[] = [];
  #future: Move<Sheet>[] = [];
  /** The sheet before a run of resizes, the size that they add up to, and the version that the last one made. */
  #resizing?: { from: Sheet; size: Partial<GridSize>; version: unknown };
  #begunId?: string;
  #isLost = false;

  constructor(kind: DrawingKind<Sheet, Edit>) {
    this.#kind = kind;
    this.store = createStore(() => ({ sheet: kind.first, isGuest: false, canUndo: false, canRedo: false }));
    this.#records = new Records<DrawingRecord<Sheet, Edit>, DrawingChange<Sheet, Edit>>({
      prefix: kind.key,
      version: 2,
      upgrade: (stored) => ({ version: 2, sheet: kind.fromVersion1(stored as never), past: [], future: [] }),
      apply: (record, change) => changedRecord(kind, record, change),
      describe: () => kind.what,
      restMs: (record) => (record?.sheet && kind.bytesOf(record.sheet) > LARGE_BYTES ? GATHER_MS : 0),
    });
  }

  get state(): DrawingState<Sheet> {
    return this.store.getState();
  }

  get #record(): DrawingRecord<Sheet, Edit> | undefined {
    return this.#records.get(this.#kind.key);
  }

  start(): Promise<void> {
    this.#records.store.subscribe(() => this.#followRecord());
    return this.#records.start();
  }

  /** Without a guest, it shows the user's own. One that Undo should not return from is `isFirst`. */
  show(guest: Sheet | undefined, isFirst = false): void {
    if (guest === this.#guest) return;
    if (isFirst) this.#guest = guest;
    else this.#move({ guest, isStored: false });
    this.#publish();
  }

  /** Makes a sheet the user's own. */
  replace(sheet: Sheet): void {
    this.#store({ kind: 'step', step: { id: newId(), sheet } });
  }

  /** Drawing on a guest makes it the user's own. */
  draw(edit: Edit): void {
    const { sheet, own, isGuest } = this.state;
    const edited = own && !isGuest ? undefined : this.#kind.edited(sheet, edit);
    const step = edited ? { id: newId(), sheet: edited } : { id: newId(), edit };
    this.#store({ kind: 'step', step, begunOn: isGuest ? this.#kind.keyOf(sheet) : undefined });
  }

  /** For a change that draws nothing, such as a new water height: a guest stays a guest. */
  adjust(edit: Edit): void {
    if (this.#guest) this.show(this.#kind.edited(this.#guest, edit));
    else this.draw(edit);
  }

  /** Resizes in a row all start from the same sheet, so what one cuts off, the next can bring back. */
  resize(edit: Edit & { size: Partial<GridSize> }): void {
    const version = (): unknown => this.#guest ?? this.#nextStepId('undo');
    const run = this.#resizing?.version === version() ? this.#resizing : undefined;
    const from = run?.from ?? this.state.sheet;
    const size = { ...run?.size, ...edit.size };
    if (!run) this.adjust(edit);
    else if (this.#guest) this.show(this.#kind.edited(from, { ...edit, size }));
    else this.replace(this.#kind.edited(from, { ...edit, size }));
    this.#resizing = { from, size, version: version() };
  }

  /** `editOf` gives nothing for a stroke that changes nothing. */
  brush(editOf: (stroke: GridLocation[], sheet: Sheet) => Edit | undefined): Brush {
    const onCancel = (): void => void (this.state.draft && this.store.setState({ draft: undefined }));
    return {
      onCancel,
      onDraw: (stroke) => {
        const { sheet, draft } = this.state;
        const edit = editOf(stroke, sheet);
        if (edit) this.store.setState({ draft: this.#kind.edited(sheet, edit, draft) });
      },
      onFinish: (stroke) => {
        const edit = editOf(stroke, this.state.sheet);
        if (edit) this.draw(edit);
        onCancel();
      },
    };
  }

  readonly undo = (): void => this.#travel('undo', this.#past, this.#future);
  readonly redo = (): void => this.#travel('redo', this.#future, this.#past);

  /** Beyond this tab's own moves lie the steps of earlier visits and of other tabs. */
  #nextMove(kind: 'undo' | 'redo'): Move<Sheet> | undefined {
    const move = (kind === 'undo' ? this.#past : this.#future).at(-1);
    return move ?? (!this.#guest && this.#nextStepId(kind) ? { guest: undefined, isStored: true } : undefined);
  }

  #nextStepId(kind: 'undo' | 'redo'): string | undefined {
    return this.#record?.[kind === 'undo' ? 'past' : 'future'].at(-1)?.id;
  }

  #travel(kind: 'undo' | 'redo', from: Move<Sheet>[], to: Move<Sheet>[]): void {
    const move = this.#nextMove(kind);
    if (!move) return;
    from.pop();
    to.push({ ...move, guest: this.#guest });
    this.#guest = move.guest;
    const id = move.isStored && this.#nextStepId(kind);
    if (id) this.#records.change(this.#kind.key, { kind, id });
    this.#publish();
  }

  #move({ guest, isStored }: Move<Sheet>): void {
    this.#past = [...this.#past, { guest: this.#guest, isStored }].slice(-MOST_STEPS);
    this.#future = [];
    this.#guest = guest;
  }

  #store(change: DrawingChange<Sheet, Edit>): void {
    askForPersistence();
    this.#move({ guest: undefined, isStored: true });
    this.#records.change(this.#kind.key, change);
  }

  #followRecord(): void {
    const { key, what, keyOf } = this.#kind;
    // Another tab has begun to draw on the very grid that this one shows.
    const begun = this.#record?.begun;
    if (begun && begun.id !== this.#begunId && this.#guest && keyOf(this.#guest) === begun.on) this.#guest = undefined;
    this.#begunId = begun?.id;

    const isLost = this.#records.store.getState().lostKeys.includes(key);
    if (isLost && !this.#isLost) {
      warn(key, `This browser’s storage was cleared, so ${what} will be gone after a reload, unless you draw on it.`);
    } else if (!isLost) clearWarning(key);
    this.#isLost = isLost;
    this.#publish();
  }

  #publish(): void {
    const own = this.#record?.sheet;
    const sheet = this.#guest ?? own ?? this.#kind.first;
    this.store.setState({
      sheet,
      own,
      isGuest: this.#guest !== undefined,
      draft: sheet === this.state.sheet ? this.state.draft : undefined,
      canUndo: this.#nextMove('undo') !== undefined,
      canRedo: this.#nextMove('redo') !== undefined,
    });
  }
}
