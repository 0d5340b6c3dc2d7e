import type { Input } from '../files/input.js';
import { withSideFiles } from '../raster/beside.js';
import type { Raster } from '../raster/raster.js';
import type { ReadOptions } from '../terrain-file.js';

/** A file as an earlier edition read it. */
export interface Old {
  raster: Raster;
  /** Whether today's reading has its cells in another order. */
  hasMoved: (today: ReadOptions) => Promise<boolean>;
}

/** Beside a text grid or a BIL file, edition 2 read no other file than this. */
export function withPrj(raster: Raster, input: Input): Promise<Raster> {
  return withSideFiles(raster, {
    ...input,
    beside: (extension) => (extension === 'prj' ? input.beside(extension) : undefined),
  });
}
