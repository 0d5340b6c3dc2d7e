import { EAST, NORTH, SOUTH, WEST, type GridSize } from '../../../core/grid.js';

export type GridPart = [name: string, has: (size: GridSize, cell: number) => boolean];

const rowOf = ({ cols }: GridSize, cell: number): number => Math.floor(cell / cols);
const colOf = ({ cols }: GridSize, cell: number): number => cell % cols;

/** As the student's code names a cell. */
export const nameOfCell = (size: GridSize, cell: number): string =>
  `row ${rowOf(size, cell)}, column ${colOf(size, cell)}`;

export const SIDES: GridPart[] = [
  ['row 0', (size: GridSize, cell: number): boolean => rowOf(size, cell) === 0],
  ['the last row', (size: GridSize, cell: number): boolean => rowOf(size, cell) === size.rows - 1],
  ['column 0', (size: GridSize, cell: number): boolean => colOf(size, cell) === 0],
  ['the last column', (size: GridSize, cell: number): boolean => colOf(size, cell) === size.cols - 1],
];

const either = (name: string, ...sides: number[]): GridPart => [
  name,
  (size, cell) => sides.some((at) => SIDES[at][1](size, cell)),
];

/** The parts of a grid that a wrong bound leaves out. */
export const PLACES: GridPart[] = [
  ...SIDES,
  ['the columns past the number of rows', (size: GridSize, cell: number): boolean => colOf(size, cell) >= size.rows],
  ['the rows past the number of columns', (size: GridSize, cell: number): boolean => rowOf(size, cell) >= size.cols],
  either('row 0 or column 0', 0, 2),
  either('the last row or the last column', 1, 3),
  either('the outermost rows and columns', 0, 1, 2, 3),
];

export const COMPASS = ['north', 'south', 'west', 'east'];
export const STEPS = [NORTH, SOUTH, WEST, EAST];
