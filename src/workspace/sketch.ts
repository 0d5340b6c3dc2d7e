import type { HeightEdit } from '../core/edits.js';
import { Latest } from '../page/latest.js';
import type { Findings } from './state.js';
import type { Workspace } from './workspace.js';

/** Keeps `findings.sketch` up with a stroke. While the worker is busy, only the stroke's latest state waits. */
export class Sketcher {
  readonly #workspace: Workspace;
  readonly #strokes = new Latest();
  #signal = this.#strokes.start();
  #drawn?: HeightEdit;
  #sent?: HeightEdit;
  #unanswered = 0;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  draw(edit: HeightEdit): void {
    this.#drawn = edit;
    if (this.#unanswered === 0) void this.#send(edit);
  }

  /** Call this before the stroke becomes an edit, or its last sketch would wait behind the new index. */
  finish(edit: HeightEdit): void {
    if (!this.#drawn || this.#drawn !== this.#sent) void this.#send(edit);
    this.#end();
  }

  cancel(): void {
    this.#end();
    this.#signal = this.#strokes.start();
    this.#show(undefined);
  }

  #end(): void {
    this.#drawn = undefined;
    this.#workspace.endSketch();
  }

  async #send(edit: HeightEdit): Promise<void> {
    const [{ terrain, height }, signal] = [this.#workspace.state, this.#signal];
    this.#sent = edit;
    this.#unanswered++;
    const changeByCell = await this.#workspace.sketch(edit);
    this.#unanswered--;
    const isCurrent = this.#workspace.state.terrain === terrain;
    if (this.#drawn && (this.#drawn !== this.#sent || !isCurrent)) this.draw(this.#drawn);
    if (isCurrent && !signal.aborted) this.#show(changeByCell && { height, changeByCell });
  }

  #show(sketch: Findings['sketch']): void {
    const { state, store } = this.#workspace;
    if (sketch !== state.findings.sketch) store.setState({ findings: { ...state.findings, sketch } });
  }
}
