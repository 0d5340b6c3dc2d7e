import type { GridSize } from '../../core/grid.js';
import { viewOf } from '../files/bytes.js';

export type CellType = `${'Int' | 'Uint'}${8 | 16 | 32}` | `Float${32 | 64}`;

export const isCellType = (name: string): name is CellType => /^((Int|Uint)(8|16|32)|Float(32|64))$/.test(name);
export const bytesPerCell = (type: CellType): number => Number(type.replace(/\D+/, '')) / 8;

/** How bare binary cells are laid out. The steps are in bytes, and by default leave no gaps. */
export interface CellLayout extends GridSize {
  type: CellType;
  isLittleEndian?: boolean;
  start?: number;
  colStep?: number;
  rowStep?: number;
}

export function readCells(bytes: Uint8Array, layout: CellLayout): Float64Array {
  const {
    rows,
    cols,
    type,
    isLittleEndian,
    start = 0,
    colStep = bytesPerCell(type),
    rowStep = cols * colStep,
  } = layout;
  const [view, get] = [viewOf(bytes), `get${type}` as const];
  const values = new Float64Array(rows * cols);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++)
      values[cell++] = view[get](start + row * rowStep + col * colStep, isLittleEndian);
  }
  return values;
}
