import { addHeights } from '../core/height-axis.js';
import type { DriverInputs, Results } from '../core/results.js';
import { writeSpreadsheet, type Field } from '../formats/spreadsheet.js';
import { printable } from '../formats/text/places.js';

/** The results for one file at one water height. */
export interface ReportRow extends Results, DriverInputs {
  file: string;
  ground: number;
}

const COLUMNS: [heading: string, key: string, field: (row: ReportRow) => Field][] = [
  ['File', 'file', (row) => printable(row.file)],
  ['Water', 'height', (row) => row.height],
  ['Lowest', 'lowest', (row) => row.elevationExtrema[0]],
  ['Highest', 'highest', (row) => row.elevationExtrema[1]],
  ['Flooded', 'isFlooded', (row) => row.isFlooded],
  ['Above water', 'heightAboveWater', (row) => (Number.isNaN(row.ground) ? '' : addHeights(row.ground, -row.height))],
  ['Land', 'totalVisibleLand', (row) => row.totalVisibleLand],
  ['Land lost', 'landLost', (row) => row.landLost],
  ['Islands', 'numOfIslands', (row) => row.numOfIslands],
];

const fieldsOf = (row: ReportRow): Field[] => COLUMNS.map(([, , field]) => field(row));

export function writeReportCsv(rows: ReportRow[]): string {
  return writeSpreadsheet([COLUMNS.map(([, key]) => key), ...rows.map(fieldsOf)]);
}

/** Names to the left and numbers to the right, with the two inputs that every row shares below. */
export function writeReportTable(rows: ReportRow[]): string {
  const lines = [COLUMNS.map(([heading]) => heading), ...rows.map((row) => fieldsOf(row).map(shown))];
  const widths = COLUMNS.map((_, at) => lines.reduce((width, line) => Math.max(width, line[at].length), 0));
  const aligned = lines.map((line) => line.map((text, at) => text[at ? 'padStart' : 'padEnd'](widths[at])).join('  '));
  const { cell, future } = rows[0];
  return (
    `${aligned.join('\n')}\n\n` +
    `Flooded and Above water are for (${cell.col}, ${cell.row}). Land lost is for a future height of ${future}.\n`
  );
}

const shown = (field: Field): string => (field === '' ? 'no data' : String(field));
