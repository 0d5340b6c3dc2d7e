import Papa from 'papaparse';
import { Refusal } from '../../core/refusal.js';
import { decodeSaved } from '../decode-saved.js';
import { readBytes } from '../read-bytes.js';

/** A CSV or tab-separated file, as a course site exports it or a spreadsheet saves it. */
export interface Table {
  header: string[];
  /** `line` counts from 1, as a spreadsheet numbers its rows. */
  rows: { cells: string[]; line: number }[];
  /** The header and these rows, in the file's own separator, quoting and encoding. */
  write: (rows: string[][]) => Uint8Array;
}

/** `isHeader` finds the header, which may have a title or an empty row above it. */
export async function readTable(
  path: string,
  isHeader: (cells: string[]) => boolean,
  expected: string,
): Promise<Table> {
  const bytes = await readBytes(path);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b)
    throw new Refusal(`${path}: This is a workbook or a zip. Export or save it as CSV.`);
  const saved = decodeSaved(bytes);
  const newline = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
  // Rows added by hand may end in another way than the rest.
  const text = saved.replace(/("[^"]*")|\r\n?/g, (_, quoted) => quoted ?? '\n');
  for (const delimiter of [',', '\t', ';']) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const at = data.findIndex(isHeader);
    if (at < 0) continue;
    const fault = errors.find(({ type }) => type === 'Quotes');
    if (fault) throw new Refusal(`${path}, row ${fault.row! + 1}: A quotation mark is not closed.`);
    const rows = data
      .map((cells, row) => ({ cells, line: row + 1 }))
      .filter(({ cells }, row) => row > at && cells.some((cell) => cell.trim()));
    function write(all: string[][]): Uint8Array {
      const quotes = text.startsWith(`"${data[at][0]}"${delimiter}"${data[at][1]}"`);
      const csv = Papa.unparse(all, { delimiter, newline, quotes }) + newline;
      // Blackboard's tab-separated export is UTF-16.
      if (bytes[0] === 0xff) return Buffer.from(`\ufeff${csv}`, 'utf16le');
      return Buffer.from(bytes[0] === 0xef ? `\ufeff${csv}` : csv);
    }
    return { header: data[at], rows, write };
  }
  throw new Refusal(`${path}: Expected ${expected}`);
}

/** The place of the first of these columns that the header has, or -1. */
export const columnOf = (header: string[], ...names: string[]): number =>
  header.findIndex((cell) => names.some((name) => name.toLowerCase() === cell.trim().toLowerCase()));
