import type { RecordedStep } from '../../../check/engine/runner.js';
import type { GridSize } from '../../../core/grid.js';
import type { Binding, Memory } from './variables.js';

/** A call that is running. Its variables are the bindings from `firstBinding` on. */
export interface Call {
  name: string;
  line: number;
  firstBinding: number;
}

/** What Clang fills an `int` with until it is given a value. A `double` gets NaN. */
const UNSET = 0xaaaaaaaa | 0;
const MOST_CELLS_LISTED = 200;
/** Of a deep recursion, the outermost call and the innermost ones are kept. */
const MOST_FRAMES = 40;

/** Takes a picture of the running program at each step of a trace. */
export class Camera {
  readonly #nameByObject = new Map<string, string>();

  constructor(
    private readonly memory: Memory,
    private readonly size: GridSize,
  ) {}

  stepOf(calls: Call[]): RecordedStep {
    const objects: Record<string, string> = {};
    const frames = calls.flatMap(({ name, line, firstBinding }, depth) => {
      if (depth > 0 && depth <= calls.length - MOST_FRAMES) return [];
      // The outermost call also shows the globals that can change.
      const globals = this.memory.bindings
        .slice(0, depth === 0 ? firstBinding : 0)
        .filter((each) => !each?.variable.isConst);
      const own = this.memory.bindings.slice(firstBinding, calls[depth + 1]?.firstBinding);
      const values = new Map(
        [...globals, ...own].flatMap((each) => (each ? [[each.variable.name, this.#textOf(each, objects)]] : [])),
      );
      return { name, line, variables: [...values].filter(([, value]) => value !== '') };
    });
    return { frames, objects };
  }

  /** Empty for what cannot be shown. */
  #textOf(binding: Binding, objects: Record<string, string>): string {
    const at = (a = 0, b = 0): number => this.memory.at(binding, a, b);
    const listed = <Item>(length: number, itemAt: (at: number) => Item): Item[] =>
      Array.from({ length }, (_, each) => itemAt(each));
    const named = (text: () => string): string => {
      const key = `${binding.reader} ${binding.address}`;
      if (!this.#nameByObject.has(key)) this.#nameByObject.set(key, `#${this.#nameByObject.size + 1}`);
      const name = this.#nameByObject.get(key)!;
      objects[name] ??= text();
      return name;
    };
    const { rows, cols } = this.size;
    switch (binding.variable.kind) {
      case 'bool':
        return String(at() !== 0);
      case 'int':
      case 'float':
      case 'double':
        return at() === UNSET || Number.isNaN(at()) ? '' : String(at());
      case 'cell':
        return at() === UNSET ? '' : `(${at(0, 0)}, ${at(0, 1)})`;
      case 'cells':
        return named(
          () => `q${listed(Math.min(at(-1), MOST_CELLS_LISTED), (each) => `${at(each, 0)},${at(each, 1)}`).join(' ')}`,
        );
      case 'boolGrid':
        if (at(-1, 0) !== rows || at(-1, 1) !== cols) return '';
        return named(() => `g${listed(rows * cols, (cell) => at(Math.floor(cell / cols), cell % cols)).join('')}`);
      default:
        return '';
    }
  }
}
