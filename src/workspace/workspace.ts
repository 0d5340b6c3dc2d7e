import { createStore, type StoreApi } from 'zustand/vanilla';
import { stepAt } from '../core/curve.js';
import { changesNoHeight, type Edit, type HeightEdit } from '../core/edits.js';
import type { Framing } from '../core/framing.js';
import { isInside, type GridLocation } from '../core/grid.js';
import type { ReliefView } from '../core/relief-view.js';
import type { NoDataIsSea } from '../core/terrain.js';
import { LAYERS, type Layer } from '../formats/link/share-link.js';
import type { ReadOptions } from '../formats/terrain-file.js';
import { runJob, type Job, type Outcome } from '../page/job.js';
import { catchingUp } from '../page/latest.js';
import { clearAlert, clearWarning, messageOf, showAlert, showFailure, warn } from '../page/notices.js';
import { restoreBlob } from '../storage/blobs.js';
import { askForPersistence } from '../storage/safety.js';
import { isSameEdit, isSameReading, withOptions, type Action, type TerrainDocument } from './document.js';
import { actOn, documents, findDocument, isLost } from './documents.js';
import { callEngine, openTerrainIn, patched, type EngineCall, type Opened } from './opened.js';
import { changesOf, isFloodCurrent, type Inputs, type WorkspaceState } from './state.js';
import { startWorker, type TerrainWorker } from './worker/client.js';
import type { Material } from './worker/reader.js';

export interface WorkspaceParts {
  document: TerrainDocument;
  opened: Opened;
  inputs: Inputs;
  /** The stored files that the document needs, by their keys. */
  blobs: Record<string, Blob>;
  /** A small file itself, ready for a link. */
  packedFile?: string;
}

/** With a new worker each time. */
const MOST_ATTEMPTS = 3;

/**
 * The open terrain. It owns the worker and the inputs, and is the only way to change the document. It follows the
 * document's record, so a change from another tab takes the same path as one made here.
 */
export class Workspace {
  readonly store: StoreApi<WorkspaceState>;
  readonly packedFile?: string;
  readonly #life = new AbortController();
  /** Aborted when another terrain takes this one's place. */
  readonly signal = this.#life.signal;
  readonly #material: Material;
  readonly #blobs: Record<string, Blob>;
  #worker: TerrainWorker;
  #isRecorded = false;
  #absence?: string;

  constructor({ document, opened, inputs, blobs, packedFile }: WorkspaceParts) {
    const { terrain } = opened;
    this.store = createStore(() => ({ ...inputs, document, terrain, findings: {}, isPlaying: false, isStuck: false }));
    this.packedFile = packedFile;
    this.#material = opened.material;
    this.#blobs = blobs;
    this.#worker = opened.worker;
    this.#worker.passTo(this.signal);
    this.signal.addEventListener('abort', documents.store.subscribe(this.#followRecord));
    // Other tabs may have changed the record while this one was loading.
    this.#followRecord();
  }

  get state(): WorkspaceState {
    return this.store.getState();
  }

  close(): void {
    this.#life.abort();
    this.store.setState({ isPlaying: false });
    clearWarning('absent');
  }

  /** The user takes over from Play. */
  readonly setHeight = (height: number): void => this.store.setState({ height, isPlaying: false });
  readonly setFuture = (future: number): void => this.store.setState({ future });
  readonly selectCell = (cell: GridLocation | undefined): void => this.store.setState({ cell });
  readonly setFraming = (framing: Framing): void => this.store.setState({ framing });
  readonly setRelief = (relief: ReliefView | undefined): void => this.store.setState({ relief });

  readonly showLayer = (layer: Layer, isShown: boolean): void =>
    this.setInputs({ layers: LAYERS.filter((each) => (each === layer ? isShown : this.state.layers.includes(each))) });

  setInputs(inputs: Partial<Inputs>): void {
    this.store.setState({ ...inputs, sourceRule: inputs.sourceRule ?? this.state.sourceRule });
    this.#refresh();
  }

  /** An edit that changes no cell is no edit, and gives false. */
  readonly edit = (edit: Edit): boolean => {
    const { terrain, document } = this.state;
    const last = document.edits.at(-1);
    // Until the worker answers, the heights here are behind, and only a repeat is sure to change nothing.
    const isIdle =
      (last && isSameEdit(last, edit)) || (isFloodCurrent(this.state) && changesNoHeight(terrain.flood.scene, edit));
    if (!isIdle) this.#act({ kind: 'edit', edit });
    return !isIdle;
  };

  readonly setNoDataIsSea = (noDataIsSea: NoDataIsSea): void => this.#act({ kind: 'no-data', noDataIsSea });

  readonly undo = (): void => {
    const edit = this.state.document.edits.at(-1);
    if (edit) this.#act({ kind: 'undo', edit });
  };

  readonly redo = (): void => {
    const edit = this.state.document.undone.at(-1);
    if (edit) this.#act({ kind: 'redo', edit });
  };

  /** Reads the file again in another way. That is kept only if it works, and edits made meanwhile carry over. */
  reread(change: ReadOptions): Promise<Outcome> {
    const options = Object.fromEntries(Object.entries(change).map(([option, value]) => [option, value ?? null]));
    return runJob(this.state.document.name, async (job) => {
      const opened = await this.#openAgain(withOptions(this.state.document.reading, options), job);
      job.signal.throwIfAborted();
      this.#adopt(opened);
      this.#act({ kind: 'reading', options });
    });
  }

  /** Asks about the flood with all changes so far. Gives nothing if it failed, which the user is told, or if closed. */
  async ask<Result>(call: EngineCall<Result>): Promise<Result | undefined> {
    for (let attempt = 1; ; attempt++) {
      await this.#catchUp();
      if (this.signal.aborted || this.state.isStuck) return undefined;
      const worker = this.#worker;
      try {
        return await callEngine(worker, call);
      } catch (error) {
        if (worker.isStopped && attempt < MOST_ATTEMPTS) continue;
        if (!this.signal.aborted) showFailure(error, 'That could not be worked out.');
        return undefined;
      }
    }
  }

  /** What a stroke would do at the present height. It is asked at once, and a failure only gives nothing. */
  sketch(edit: HeightEdit): Promise<Uint8Array | undefined> {
    const { terrain, height } = this.state;
    const step = stepAt(terrain.flood.index, height);
    return callEngine(this.#worker, (engine) => engine.sketch(edit, height, step)).catch(() => undefined);
  }

  /** Frees what the worker kept for a stroke, which is ten bytes a cell. */
  endSketch(): void {
    callEngine(this.#worker, (engine) => engine.endSketch()).catch(() => {});
  }

  #act(action: Action): void {
    clearAlert();
    askForPersistence();
    const { document } = this.state;
    actOn(document, action);
    for (const [key, blob] of Object.entries(this.#blobs)) void restoreBlob(key, blob, document.name);
  }

  readonly #followRecord = (): void => {
    const shown = this.state.document;
    const record = findDocument(shown.id);
    this.#isRecorded ||= record !== undefined;
    this.#tellOfAbsence(record);
    if (record) {
      // A record that was read again is all new objects. Only a real change may cost a new flood.
      const { edits } = shown;
      const isSame = edits.length === record.edits.length && edits.every((it, at) => isSameEdit(it, record.edits[at]));
      const readings = [this.state.terrain.reading, shown.reading, record.reading];
      const reading = readings.find((each) => isSameReading(each, record.reading))!;
      this.store.setState({ document: { ...record, reading, edits: isSame ? edits : record.edits } });
    }
    this.#refresh();
  };

  #tellOfAbsence(record: TerrainDocument | undefined): void {
    const { id, name } = this.state.document;
    const isGone = this.#isRecorded && (!record || isLost(id));
    const absence = record?.removedAt ? 'was removed' : isGone ? 'is no longer in this browser’s storage' : undefined;
    if (absence === this.#absence) return;
    this.#absence = absence;
    if (!absence) return clearWarning('absent');
    warn('absent', `${name} ${absence}. It will be gone after a reload, unless you keep it or edit it.`, {
      label: 'Keep it',
      run: () => this.#act({ kind: 'restore' }),
    });
  }

  #refresh(): void {
    if (!isFloodCurrent(this.state)) void this.#catchUp();
  }

  /** Brings the worker and the flood up to date. A worker that has failed gives way to a new one. */
  readonly #catchUp = catchingUp(async () => {
    let failures = 0;
    while (!this.signal.aborted && (this.#worker.isStopped || !isFloodCurrent(this.state))) {
      const worker = this.#worker;
      try {
        await this.#advance(worker);
      } catch (error) {
        worker.stop();
        if (++failures < MOST_ATTEMPTS || this.signal.aborted) continue;
        this.store.setState({ isStuck: true });
        const whatFailed = `The flood on ${this.state.document.name} could not be brought up to date.`;
        return showAlert(messageOf(error, whatFailed), { label: 'Try again', run: this.#catchUp });
      }
    }
    if (this.state.isStuck) this.store.setState({ isStuck: false });
  });

  async #advance(worker: TerrainWorker): Promise<void> {
    const { document, terrain } = this.state;
    if (worker.isStopped || terrain.reading !== document.reading) return this.#adopt(await this.#openAgain());
    const changes = changesOf(this.state);
    const patch = await callEngine(worker, (engine) => engine.change(changes));
    if (worker === this.#worker) this.store.setState({ terrain: patched(terrain, patch, changes), findings: {} });
  }

  async #openAgain(reading = this.state.document.reading, job?: Job): Promise<Opened> {
    const worker = startWorker(job?.signal ?? this.signal);
    try {
      return await openTerrainIn(worker, { material: this.#material, reading, changes: changesOf(this.state) }, job);
    } catch (error) {
      worker.stop();
      throw error;
    }
  }

  #adopt({ worker, terrain }: Opened): void {
    this.#worker.stop();
    this.#worker = worker;
    worker.passTo(this.signal);
    const { cell, document } = this.state;
    this.store.setState({
      terrain: isSameReading(terrain.reading, document.reading) ? { ...terrain, reading: document.reading } : terrain,
      findings: {},
      cell: cell && isInside(terrain.flood.scene, cell) ? cell : undefined,
    });
  }
}
