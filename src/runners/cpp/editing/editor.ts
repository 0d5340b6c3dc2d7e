import { scopeOf, type Case } from '../../../check/engine/case.js';
import { writeFlood } from '../../../check/engine/key.js';
import type { RecordedStep, RecordedTrace } from '../../../check/engine/runner.js';
import type { FloodRequest } from '../../../check/watch-protocol.js';
import type { Bytes } from '../clang.js';
import { findingLoop } from '../loop-finder.js';
import { Machine, Stop, type Watcher } from '../machine.js';
import { requestsOf } from '../requests.js';
import { changesOf, type Action, type Change } from './changes.js';
import type { Copy } from './copy.js';
import { Camera, type Call } from './camera.js';
import { KINDS, Memory } from './variables.js';

/** More than this is an endless loop. It allows for a flood that sweeps the whole terrain until nothing changes. */
const mostSteps = ({ rows, cols }: FloodRequest): number => 1000 + rows * cols * 60 * Math.min(rows + cols + 4, 40);
const MOST_TRACED_STEPS = 2000;
/** One case in so many is run first, to learn the types of the values and variables. */
const SURVEY_STRIDE = 16;

/** Runs the copy with any edits switched on. These are the imports of native/switches.h. */
export class CopyEditor {
  changes: Change[] = [];
  readonly #memory = new Memory();
  readonly #calls: Call[] = [];
  readonly #last: number[] = [];
  #actions = new Map<number, Action>();
  #machine!: Machine;

  private constructor(
    private readonly copy: Copy,
    private readonly requestAt: (at: number) => FloodRequest,
  ) {}

  static async open(copy: Copy, wasm: Bytes, cases: Case[]): Promise<CopyEditor> {
    const editor = new CopyEditor(copy, requestsOf(cases));
    editor.#machine = editor.#memory.machine = await Machine.load(wasm, editor.#imports());
    editor.#actions = new Map(copy.sites.map(({ id }) => [id, {}]));
    cases.forEach((each, at) => at % SURVEY_STRIDE === 0 && scopeOf(each) !== 'large' && editor.#counted(at));
    editor.changes = changesOf(copy, editor.#memory, editor.#last);
    return editor;
  }

  answer(trial: number[], caseAt: number): string {
    this.#switchOn(trial);
    const flood = this.#counted(caseAt);
    return typeof flood === 'string' ? flood : writeFlood(flood);
  }

  trace(trial: number[], caseAt: number): Omit<RecordedTrace, 'parting'> | undefined {
    this.#switchOn(trial);
    const camera = new Camera(this.#memory, this.requestAt(caseAt));
    const steps: RecordedStep[] = [];
    const flood = this.#run(caseAt, {
      poll: (line) => {
        if (line <= 0 || this.#calls.length === 0) return 0;
        this.#calls.at(-1)!.line = line;
        if (steps.push(camera.stepOf(this.#calls)) >= MOST_TRACED_STEPS) throw new Stop('endless');
        return 0;
      },
    });
    const hasReturned = typeof flood !== 'string' || flood.startsWith('!shape');
    const ending = hasReturned ? 'returned' : steps.length >= MOST_TRACED_STEPS ? 'cut' : 'crashed';
    return steps.length > 0 ? { steps, ending, printed: this.#machine.printed } : undefined;
  }

  #switchOn(trial: number[]): void {
    this.#actions = new Map();
    // One edit may want only the value of a site that another changes.
    for (const [site, action] of trial.flatMap((at) => this.changes[at].actions))
      this.#actions.set(site, { ...this.#actions.get(site), ...action });
  }

  #counted(caseAt: number): Uint8Array | string {
    let polls = 0;
    const poll = (): number => {
      if (polls++ > 0) throw new Stop('endless');
      return mostSteps(this.requestAt(caseAt));
    };
    return this.#run(caseAt, findingLoop(this.#machine, { poll }));
  }

  #run(caseAt: number, watcher: Watcher): Uint8Array | string {
    this.#calls.length = this.#memory.bindings.length = 0;
    this.#machine.reset();
    this.#machine.flag(this.#actions.keys());
    return this.#machine.flood(this.requestAt(caseAt), watcher);
  }

  #imports(): WebAssembly.ModuleImports {
    const { bindings } = this.#memory;
    const { variables, sites, functions } = this.copy;
    return {
      enter: (at: number) => this.#calls.push({ name: functions[at].name, line: 0, firstBinding: bindings.length }),
      leave: () => void this.#calls.pop(),
      show: (id: number, kind: number, reader: number, address: number) => {
        if (id >= 0) variables[id].kind = KINDS[kind];
        bindings.push(variables[id] && { variable: variables[id], reader, address });
      },
      hide: () => void bindings.pop(),
      isOn: (site: number) => this.#actions.get(site)?.isOn?.() ?? false,
      number: (site: number, kind: number, value: number) => {
        sites[site].kind = KINDS[kind];
        return (this.#last[site] = this.#actions.get(site)?.number?.(value) ?? value);
      },
      object: (site: number, address: number) => this.#actions.get(site)?.object?.(address) ?? address,
    };
  }
}
