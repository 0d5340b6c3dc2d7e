import type { Machine } from '../machine.js';
import { Stop } from '../machine.js';

/** In the order of `Kind` in native/switches.h. */
export const KINDS = ['other', 'bool', 'int', 'float', 'double', 'cell', 'cells', 'boolGrid', 'numberGrid'] as const;
export type Kind = (typeof KINDS)[number];

export interface Variable {
  id: number;
  name: string;
  line: number;
  /** Guessed from its declaration, until a run shows it. */
  kind: Kind;
  /** As it is written, without `const`, `&` and spaces. */
  type: string;
  /** `copied` is a parameter that is passed by value. `unshown` ones cannot be read while the code runs. */
  form: 'plain' | 'copied' | 'array' | 'unshown';
  isConst: boolean;
}

/** A variable while it lives. */
export interface Binding {
  variable: Variable;
  reader: number;
  address: number;
}

const KIND_BY_TYPE: [RegExp, Kind][] = [
  [/^bool$/, 'bool'],
  [/^(int|long|short|unsigned|(std::)?size_t)+$/, 'int'],
  [/^float$/, 'float'],
  [/^double$/, 'double'],
  [/^GridLocation$/, 'cell'],
  [/^Grid<bool>$/, 'boolGrid'],
  [/^Grid<double>$/, 'numberGrid'],
];

export const kindOfType = (type: string): Kind => KIND_BY_TYPE.find(([pattern]) => pattern.test(type))?.[1] ?? 'other';
export const isNumber = (kind?: Kind): boolean => kind === 'int' || kind === 'float' || kind === 'double';

/** The variables that are alive in a run, oldest first. */
export class Memory {
  machine!: Machine;
  readonly bindings: (Binding | undefined)[] = [];

  /** An edit that uses a variable which is not alive is no repair, so it ends the run. */
  bindingOf(variable: Variable): Binding {
    const found = this.bindings.findLast((each) => each?.variable === variable);
    if (!found) throw new Stop('crash');
    return found;
  }

  /** See `Reader` in native/switches.h. */
  at({ reader, address }: Binding, a = 0, b = 0): number {
    return this.machine.read(reader, address, a, b);
  }

  read(variable: Variable, a = 0, b = 0): number {
    return this.at(this.bindingOf(variable), a, b);
  }
}
