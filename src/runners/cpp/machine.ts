import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { writeFault, type FaultKind } from '../../check/engine/fault.js';
import type { FloodRequest } from '../../check/watch-protocol.js';
import { CANNOT_CATCH } from './cannot-catch.js';
import { STACK_BYTES, type Bytes } from './clang.js';

/** What native/harness.cpp exports. */
type Harness = {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  __heap_base: WebAssembly.Global;
} & Record<
  | '__wasm_call_ctors'
  | 'stateAt'
  | 'flagsAt'
  | 'isWritten'
  | 'prepare'
  | 'addSource'
  | 'call'
  | 'floodRows'
  | 'floodCols'
  | 'floodCells'
  | 'readAt',
  (...numbers: number[]) => number
>;

/** Looks in on a run. It may end it by throwing a `Stop`. */
export interface Watcher {
  /** Gives the number of statements to run before it is asked again. See `poll` in native/probes.h. */
  poll(line: number): number;
  /** Just before and after the student's function. */
  begin?(): void;
  end?(): void;
}

/** No `Error`, as a stack trace costs more than a whole run. */
export class Stop {
  constructor(
    readonly kind: FaultKind,
    readonly words = '',
    /** If it is not the line that was running. */
    readonly line?: number,
  ) {}
}

/** The fields of `tides::State`. */
const [LINE, FUEL, DEPTH, OPEN_TRIES] = [0, 1, 2, 3];
const PAGE_BYTES = 2 ** 16;
const HEAP = { leastBytes: 2 ** 25, bytesPerCell: 400, mostBytes: 1.5 * 2 ** 30 };
/** Only on a small terrain is so much printing sure to be endless. On a larger one, the limit on time ends it. */
const PRINTING = { leastBytes: 200_000, bytesPerCell: 20_000, mostCells: 100, keptCharacters: 4000 };

/** One compiled program. It can reach nothing but its own memory and the functions here. */
export class Machine {
  /** The start of what the last run printed, and the line at which it began to. */
  printed = '';
  printedAt?: number;
  #harness!: Harness;
  #statics!: Uint8Array;
  #stateAt = 0;
  #isStarted = false;
  #watcher!: Watcher;
  #heapEnd = 0;
  #printable = 0;

  /** `imports` are for native/switches.h. */
  static async load(wasm: Bytes, imports: WebAssembly.ModuleImports = {}): Promise<Machine> {
    const machine = new Machine();
    const output = new ConsoleStdout((bytes) => machine.#print(bytes));
    const wasi = new WASI([], [], [new OpenFile(new File([])), output, output], { debug: false });
    const tides = { ...imports, ...machine.#imports() };
    const { instance } = await WebAssembly.instantiate(wasm, { wasi_snapshot_preview1: wasi.wasiImport, tides });
    const harness = (machine.#harness = instance.exports as Harness);
    wasi.initialize({ exports: harness });
    machine.#stateAt = harness.stateAt();
    machine.#statics = machine.#bytes.slice(STACK_BYTES, harness.__heap_base.value);
    return machine;
  }

  get #bytes(): Uint8Array {
    return new Uint8Array(this.#harness.memory.buffer);
  }

  get #state(): Int32Array {
    return new Int32Array(this.#harness.memory.buffer, this.#stateAt, 4);
  }

  get line(): number {
    return this.#state[LINE];
  }

  /** How many of the student's calls are running. */
  get depth(): number {
    return this.#state[DEPTH];
  }

  /** Makes the program as it was before any of it ran. */
  reset(): void {
    this.#bytes.set(this.#statics, STACK_BYTES);
    this.#harness.__stack_pointer.value = STACK_BYTES;
    this.#isStarted = false;
  }

  /** Until the next `reset`, the imports are told of these sites. */
  flag(sites: Iterable<number>): void {
    const flags = this.#bytes.subarray(this.#harness.flagsAt());
    for (const site of sites) flags[site] = 1;
  }

  /** Calls a `Reader::at` of native/switches.h. */
  read(reader: number, address: number, a: number, b: number): number {
    return this.#harness.readAt(reader, address, a, b);
  }

  /** A 1 or 0 for each cell, or a fault. After a fault the program is reset. */
  flood(request: FloodRequest, watcher: Watcher): Uint8Array | string {
    const cells = request.rows * request.cols;
    [this.printed, this.printedAt, this.#watcher] = ['', undefined, watcher];
    this.#printable = cells > PRINTING.mostCells ? Infinity : PRINTING.leastBytes + PRINTING.bytesPerCell * cells;
    this.#heapEnd =
      STACK_BYTES + this.#statics.length + Math.min(HEAP.leastBytes + HEAP.bytesPerCell * cells, HEAP.mostBytes);
    try {
      return this.#call(request);
    } catch (thrown) {
      const { kind, words, line = this.line } = this.#stopOf(thrown);
      const fault = writeFault(kind, line, words);
      this.reset();
      return fault;
    }
  }

  #call({ rows, cols, heights, sourceCells, height }: FloodRequest): Uint8Array | string {
    const harness = this.#harness;
    if (!harness.isWritten()) return writeFault('missing');
    this.#state[FUEL] = 0;
    if (!this.#isStarted) harness.__wasm_call_ctors();
    this.#isStarted = true;
    const heightsAt = harness.prepare(rows, cols);
    new Float64Array(harness.memory.buffer, heightsAt, rows * cols).set(heights);
    for (let at = 0; at < sourceCells.length; at++)
      harness.addSource(Math.floor(sourceCells[at] / cols), sourceCells[at] % cols);
    this.#watcher.begin?.();
    harness.call(height);
    this.#watcher.end?.();
    const size = [harness.floodRows(), harness.floodCols()];
    if (size[0] !== rows || size[1] !== cols)
      return writeFault('shape', 0, `returned ${size[0]} rows and ${size[1]} columns, not ${rows} and ${cols}`);
    const cellsAt = harness.floodCells();
    const flood = this.#bytes.slice(cellsAt, cellsAt + rows * cols);
    // A bool that was never given a value can hold any byte.
    for (let cell = 0; cell < flood.length; cell++) if (flood[cell] > 1) flood[cell] = 1;
    return flood;
  }

  #stopOf(thrown: unknown): Stop {
    if (thrown instanceof Stop) return thrown;
    if (thrown instanceof WASIProcExit) return new Stop('exit');
    // Each browser has its own words for these.
    const { message } = thrown as Error;
    const pointer = this.#harness.__stack_pointer.value;
    if (/call stack|recursion/i.test(message) || pointer <= 0) return new Stop('overflow');
    if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
    if (/zero/.test(message)) return new Stop('crash', 'Error: A whole number is divided by zero');
    const assertion = /Assertion failed: .*(?= \()/.exec(this.printed)?.[0];
    return new Stop('crash', `Error: ${assertion ?? 'The program stopped itself, or used memory that is not its own'}`);
  }

  #print(bytes: Uint8Array): void {
    if (bytes.length > 0) this.printedAt ??= this.line;
    const room = PRINTING.keptCharacters - this.printed.length;
    if (room > 0) this.printed += new TextDecoder().decode(bytes.subarray(0, room));
    if ((this.#printable -= bytes.length) < 0) throw new Stop('endless', 'It prints without end.');
  }

  #imports(): WebAssembly.ModuleImports {
    const textAt = (address: number): string =>
      new TextDecoder().decode(this.#bytes.subarray(address, address + 400)).split('\0')[0];
    return {
      poll: (line: number) => {
        const fuel = this.#watcher.poll(line);
        this.#state[FUEL] = fuel;
      },
      overflow: () => {
        throw new Stop('overflow');
      },
      crash: (type: number, words: number) => {
        const isCaught = this.#state[OPEN_TRIES] > 0 && textAt(type) !== 'Error';
        throw new Stop('crash', isCaught ? CANNOT_CATCH : `${textAt(type)}: ${textAt(words).replace(/\.$/, '')}`);
      },
      reserve: (end: number) => {
        if (end >>> 0 > this.#heapEnd) throw new Stop('memory');
        const lacking = end - this.#harness.memory.buffer.byteLength;
        // Growing is slow, so it is done in large steps.
        if (lacking > 0) this.#harness.memory.grow(Math.ceil(Math.max(lacking, end / 4) / PAGE_BYTES));
      },
    };
  }
}
