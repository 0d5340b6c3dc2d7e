export interface GridLocation {
  row: number;
  col: number;
}

export interface GridSize {
  rows: number;
  cols: number;
}

/** Degrees clockwise from north. */
export type Direction = number;

export const NORTH: Direction = 0;
export const NORTHEAST: Direction = 45;
export const EAST: Direction = 90;
export const SOUTHEAST: Direction = 135;
export const SOUTH: Direction = 180;
export const SOUTHWEST: Direction = 225;
export const WEST: Direction = 270;
export const NORTHWEST: Direction = 315;

export const FOUR_WAYS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];
export const EIGHT_WAYS: readonly Direction[] = [NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST];

const ROW_STEP_BY_EIGHTH = [-1, -1, 0, 1, 1, 1, 0, -1];
const COL_STEP_BY_EIGHTH = [0, 1, 1, 1, 0, -1, -1, -1];

export function isInside({ rows, cols }: GridSize, { row, col }: GridLocation): boolean {
  return Number.isInteger(row) && Number.isInteger(col) && row >= 0 && row < rows && col >= 0 && col < cols;
}

/** A cell is a location's place in row order. */
export function cellAt({ cols }: GridSize, { row, col }: GridLocation): number {
  return row * cols + col;
}

/** As `cellAt`, for a location that a caller supplied: off the grid it would alias another cell. */
export function checkedCellAt(size: GridSize, location: GridLocation): number {
  if (isInside(size, location)) return cellAt(size, location);
  throw new RangeError(
    `Row ${location.row}, column ${location.col} is not on a grid of ${size.rows} rows and ${size.cols} columns.`,
  );
}

export function checkSize({ rows, cols }: GridSize): void {
  if (Number.isInteger(rows) && Number.isInteger(cols) && rows > 0 && cols > 0) return;
  throw new RangeError(`Rows and columns must be positive integers, not ${rows} and ${cols}.`);
}

export function locationOf({ cols }: GridSize, cell: number): GridLocation {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

/** The adjacent location, on the grid or not, in the nearest of the eight directions. */
export function adjacent({ row, col }: GridLocation, direction: Direction): GridLocation {
  const eighth = Math.round(direction / 45) & 7;
  return { row: row + ROW_STEP_BY_EIGHTH[eighth], col: col + COL_STEP_BY_EIGHTH[eighth] };
}

/** The neighbours that are on the grid, in the order of `directions`. */
export function neighborsOf(size: GridSize, location: GridLocation, directions: readonly Direction[]): GridLocation[] {
  return directions.map((direction) => adjacent(location, direction)).filter((next) => isInside(size, next));
}

/** As `neighborsOf`, from a cell to cells. */
export function cellsAround(size: GridSize, cell: number, directions = FOUR_WAYS): number[] {
  return neighborsOf(size, locationOf(size, cell), directions).map((location) => cellAt(size, location));
}

/** The adjacent cell, or undefined off the grid. */
export function stepFrom(size: GridSize, cell: number, direction: Direction): number | undefined {
  const next = adjacent(locationOf(size, cell), direction);
  return isInside(size, next) ? cellAt(size, next) : undefined;
}

/** The cells on the border, each once, in row order. */
export function edgeCells({ rows, cols }: GridSize): Int32Array {
  const cells = new Int32Array(rows * cols - Math.max(rows - 2, 0) * Math.max(cols - 2, 0));
  let count = 0;
  for (let row = 0; row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(cols - 1, 1);
    for (let col = 0; col < cols; col += stride) cells[count++] = row * cols + col;
  }
  return cells;
}
