import { defineGuest, type GuestTools } from '../host/guest.js';

const PARTS = import.meta.glob<string>('./parts/*.py', { query: '?raw', import: 'default', eager: true });

const MOST_MEMORY_BYTES = 2 ** 30;
const WASM_PAGE_BYTES = 2 ** 16;
const SIGINT = 2;
/** CPython looks for a signal once in this many calls and turns of a loop. */
const STEPS_PER_LOOK = 50;
/** Code that catches the signal's exception and goes on gets another after this many. */
const STEPS_TO_STOP = 5000;

/** The limits of one call of the student's code. */
function limits(stopwatch: GuestTools['stopwatch']) {
  let elapsed = stopwatch();
  let [mostSeconds, mostSteps, earliestEnd] = [0, Infinity, Infinity];
  let [steps, quietUntil, seconds] = [0, 0, 0];
  return {
    // Pyodide expects shared memory here, which a static site cannot have. It only reads and clears place 0.
    signals: {
      get 0() {
        if ((steps += STEPS_PER_LOOK) < quietUntil) return 0;
        if (steps <= mostSteps && (Date.now() < earliestEnd || elapsed() < mostSeconds)) return 0;
        quietUntil = steps + STEPS_TO_STOP;
        return SIGINT;
      },
      set 0(_cleared) {},
    },
    limit(limitSeconds: number, limitSteps: number) {
      [mostSeconds, mostSteps, steps, quietUntil] = [limitSeconds, limitSteps || Infinity, 0, 0];
      [elapsed, earliestEnd] = [stopwatch(), Date.now() + 1000 * limitSeconds];
    },
    lift: () => void ([mostSteps, earliestEnd, seconds] = [Infinity, Infinity, elapsed()]),
    seconds: () => seconds,
    steps: () => steps,
  };
}

/** Past the limit Python raises a MemoryError, where the browser might have ended the whole tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

async function start({ read, note, stopwatch }: GuestTools) {
  limitMemory();
  // Pyodide asks for its files by address.
  globalThis.fetch = async (address) =>
    new Response(await read(String(address).split('/').at(-1)!), { headers: { 'content-type': 'application/wasm' } });
  const { loadPyodide } = await import('pyodide');
  const { default: createPyodideModule } = await import('pyodide/pyodide.asm.mjs');
  const { default: lockFile } = await import('pyodide/pyodide-lock.json', { with: { type: 'json' } });
  const python = await loadPyodide({
    ...{ createPyodideModule, indexURL: 'runtime:/', jsglobals: {}, _loadSnapshot: read('snapshot') },
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    ...{ stdin: () => null, stdout: () => {}, stderr: () => {} },
  });
  const { signals, ...host } = limits(stopwatch);
  let heights: Float64Array | undefined;
  python.setInterruptBuffer(signals as unknown as Int32Array);
  python.registerJsModule('tides_host', { ...host, note, stopwatch, heights: () => heights });
  for (const [path, text] of Object.entries(PARTS))
    python.FS.writeFile(`/lib/python3.14/site-packages/${path.split('/').at(-1)}`, text);
  const { call } = python.pyimport('main');
  return {
    /** Calls a method of `Program` in main.py, with JSON both ways. */
    call(name: string, json: string, given?: Float64Array): string {
      heights = given;
      return call(name, json);
    },
  };
}

export type PythonApi = Awaited<ReturnType<typeof start>>;

export default defineGuest(start);
