import type { GridSize } from '../../core/grid.js';
import { SEPARATORS } from '../text/number-scanner.js';

// What both the table of kinds and a reader need to know of a format.

const ESRI_KEY = '(ncols|nrows|[xy]ll(?:corner|center|centre)|cellsize|dx|dy|nodata(?:_value)?)';
export const ESRI_GRID = new RegExp(`^[ \\t"]*${ESRI_KEY}[${SEPARATORS}:=]+\\S?\\d`, 'im');
export const GRASS_GRID = /^[ \t]*(north|south|east|west|rows|cols)[ \t]*:[ \t]*\S?\d/im;
/** GeoClaw puts each value before its key. */
export const GEOCLAW_GRID = /^[ \t]*\d+[ \t]+(ncols|mx)\b.*\s+\d+[ \t]+(nrows|my)\b/im;

export function isAsciiGrid(text: string): boolean {
  const head = text.slice(0, 4096);
  const hasGrassKey = (key: string) => new RegExp(`^[ \\t]*${key}[ \\t]*:[ \\t]*\\S?\\d`, 'im').test(head);
  return ESRI_GRID.test(head) || GEOCLAW_GRID.test(head) || ['north', 'rows', 'cols'].every(hasGrassKey);
}

export const SRTM_SIZES: GridSize[] = [
  { rows: 1201, cols: 1201 },
  { rows: 3601, cols: 3601 },
  { rows: 3601, cols: 1801 },
];

export function srtmSizeOf(length: number): GridSize | undefined {
  return SRTM_SIZES.find(({ rows, cols }) => 2 * rows * cols === length);
}
