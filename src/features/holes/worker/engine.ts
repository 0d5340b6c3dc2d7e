import { transfer } from 'comlink';
import type { OutputVerdict } from '../../../check/typed/judge-output.js';
import type { GridSize } from '../../../core/grid.js';
import type { HoleGrid } from '../../../core/hole-grid.js';
import { surveyHoles, type Survey } from '../../../core/holes.js';
import { randomHoleGrid } from '../../../core/random-holes.js';
import { readHoleGrid } from '../../../formats/holes/grid.js';

const handOver = (grid: HoleGrid): HoleGrid => transfer(grid, [grid.isSpace.buffer as ArrayBuffer]);

/** The work that grows with a grid's size. It holds nothing between jobs. */
export const holesEngine = {
  read: async (name: string, blob: Blob): Promise<HoleGrid> =>
    handOver(await readHoleGrid(name, new Uint8Array(await blob.arrayBuffer()))),

  random: async (size: GridSize): Promise<HoleGrid> => handOver(randomHoleGrid(size)),

  judge: async (text: string, grid: HoleGrid): Promise<OutputVerdict> =>
    (await import('../../../check/typed/judge-output.js')).judgeOutput(text, grid),

  async survey(grid: HoleGrid): Promise<Survey> {
    const survey = surveyHoles(grid);
    return transfer(survey, [survey.regionByCell.buffer, survey.firstCellByHole.buffer] as ArrayBuffer[]);
  },
};

export type HolesEngine = typeof holesEngine;
