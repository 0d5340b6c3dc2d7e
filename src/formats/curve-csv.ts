import type { FloodCurve } from '../core/curve.js';
import { inChunks } from './text/in-chunks.js';

/** A row for each step. The first has no lower end and the last no upper, so those two fields are empty. */
export function* writeCurveCsv({ levelByStep, landByStep, islandsByStep }: FloodCurve): Generator<string> {
  yield 'water_from_m,water_below_m,land_cells,islands\r\n';
  yield* inChunks(levelByStep.length, (step) => {
    const [from, below] = [step > 0 ? levelByStep[step] : '', levelByStep[step + 1] ?? ''];
    return `${from},${below},${landByStep[step]},${islandsByStep[step]}\r\n`;
  });
}
