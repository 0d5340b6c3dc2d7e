import { seaTest } from './no-data.js';
import { searchBy, type LeaveEvent, type Spread } from './plain-spread.js';
import type { Scene } from './terrain.js';

type Outcome = 'floods' | 'already' | 'stays dry';

export type FloodEvent =
  | { kind: 'source'; cell: number; outcome: Outcome }
  | LeaveEvent
  | { kind: 'look'; from: number; cell: number; outcome: Outcome };

/** The course's flood at one height: 1 for each flooded cell. The index is tested against it. */
export function plainFlood(
  scene: Scene,
  height: number,
  observe?: (event: FloodEvent) => void,
  spread: Spread = 'queue',
): Uint8Array {
  const { heights } = scene;
  const flooded = new Uint8Array(heights.length);

  function floodIf(canFlood: boolean, cell: number): Outcome {
    if (flooded[cell]) return 'already';
    if (!canFlood) return 'stays dry';
    flooded[cell] = 1;
    return 'floods';
  }

  function startsAt(cell: number, canFlood: boolean): boolean {
    const outcome = floodIf(canFlood, cell);
    observe?.({ kind: 'source', cell, outcome });
    return outcome === 'floods';
  }

  function* starts(): Generator<number> {
    const isSea = seaTest(scene);
    for (let cell = 0; cell < heights.length; cell++) {
      if (Number.isNaN(heights[cell]) && isSea(cell) && startsAt(cell, true)) yield cell;
    }
    for (const source of scene.sourceCells) {
      const canFlood = scene.sourceRule === 'always' ? !Number.isNaN(heights[source]) : heights[source] <= height;
      if (startsAt(source, canFlood)) yield source;
    }
  }

  function enter(from: number, cell: number): boolean {
    const outcome = floodIf(heights[cell] <= height, cell);
    observe?.({ kind: 'look', from, cell, outcome });
    return outcome === 'floods';
  }

  searchBy(spread, { size: scene, starts: starts(), enter, observe });
  return flooded;
}
