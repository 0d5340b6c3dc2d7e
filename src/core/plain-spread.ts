import { cellsAround, FOUR_WAYS, stepFrom, type GridSize } from './grid.js';

/** Three ways to keep the cells that a flood has yet to spread from. The first is the course's. */
export const SPREADS = ['queue', 'stack', 'recursion'] as const;
export type Spread = (typeof SPREADS)[number];

/** A cell leaves the queue or the stack, or the call for it returns. */
export interface LeaveEvent {
  kind: 'take' | 'return';
  cell: number;
}

interface Search {
  size: GridSize;
  /** Each is marked as it is drawn from here. */
  starts: Iterable<number>;
  /** Looks at a neighbour, and marks it if it can be entered. Says whether it did. */
  enter: (from: number, cell: number) => boolean;
  observe?: (event: LeaveEvent) => void;
}

function withQueue({ size, starts, enter, observe }: Search): void {
  const queue = [...starts];
  for (const cell of queue) {
    observe?.({ kind: 'take', cell });
    for (const next of cellsAround(size, cell)) if (enter(cell, next)) queue.push(next);
  }
}

function withStack({ size, starts, enter, observe }: Search): void {
  const stack = [...starts];
  while (stack.length > 0) {
    const cell = stack.pop()!;
    observe?.({ kind: 'take', cell });
    for (const next of cellsAround(size, cell)) if (enter(cell, next)) stack.push(next);
  }
}

/** It keeps its own call stack, so that it can go deeper than JavaScript's would. */
function withRecursion({ size, starts, enter, observe }: Search): void {
  for (const start of starts) {
    const calls = [{ cell: start, sidesTried: 0 }];
    while (calls.length > 0) {
      const call = calls.at(-1)!;
      if (call.sidesTried === FOUR_WAYS.length) {
        calls.pop();
        observe?.({ kind: 'return', cell: call.cell });
        continue;
      }
      const next = stepFrom(size, call.cell, FOUR_WAYS[call.sidesTried++]);
      if (next !== undefined && enter(call.cell, next)) calls.push({ cell: next, sidesTried: 0 });
    }
  }
}

const SEARCH_BY_SPREAD = { queue: withQueue, stack: withStack, recursion: withRecursion };

/** All three mark the same cells, and tell of as many events. */
export function searchBy(spread: Spread, search: Search): void {
  SEARCH_BY_SPREAD[spread](search);
}
