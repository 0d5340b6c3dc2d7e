import { Refusal } from '../../core/refusal.js';
import { countOf, parseTypedNumber } from '../../formats/numbers.js';
import { writeSpreadsheet, type Field } from '../../formats/spreadsheet.js';
import { plain, type Grade } from './grades.js';
import { deductionOf, usualDeduction, worthOf, type Scheme } from './marks.js';
import { tally } from './mistakes.js';
import { columnOf, readTable } from './table.js';

/** The instructor's deduction for each mistake. The columns are a stored format: add to them, and never rename one. */
export interface Rubric {
  path: string;
  header: string[];
  rows: { id: string; line: number; cells: string[]; deduction: number; outOf?: number; isEdited: boolean }[];
}

const COLUMNS = ['method', 'mistake', 'count', 'deduction', 'default', 'out_of', 'id'];

export async function readRubric(path: string): Promise<Rubric> {
  const { header, rows } = await readTable(
    path,
    (cells) => columnOf(cells, 'id') >= 0 && columnOf(cells, 'deduction') >= 0,
    'the rubric.csv that --out writes, with its columns "deduction" and "id".',
  );
  const rubric: Rubric = { path, header, rows: [] };
  for (const { cells, line } of rows) {
    const cell = (name: string): string => cells[columnOf(header, name)]?.trim() ?? '';
    const refuse = (why: string): Refusal => new Refusal(plain(`${path}, row ${line}: ${why}`));
    if (cells.slice(header.length).some((each) => each.trim()))
      throw refuse('This row has more cells than the header.');
    const id = cell('id').toLowerCase();
    if (!/^m[\da-f]{7}$/.test(id)) throw refuse(`Expected the id that --out wrote for this mistake, not "${id}".`);
    const twin = rubric.rows.find((row) => row.id === id);
    if (twin) throw refuse(`This mistake is also in row ${twin.line}.`);
    const [deduction = -1, usual, outOf] = ['deduction', 'default', 'out_of'].map((name) => numberIn(cell(name)));
    if (deduction < 0 || deduction > (outOf ?? Infinity)) {
      const range = outOf === undefined ? '0 or more' : `from 0 to ${outOf}`;
      throw refuse(`Expected the points to take off, ${range}, not "${cell('deduction')}".`);
    }
    rubric.rows.push({ id, line, cells, deduction, outOf, isEdited: deduction !== usual });
  }
  return rubric;
}

/** Points have up to three decimals, and never thousands. */
const numberIn = (cell: string): number | undefined => parseTypedNumber(cell.replace(',', '.'));

export const deductionsOf = ({ rows }: Rubric): Map<string, number> =>
  new Map(rows.map(({ id, deduction }) => [id, deduction]));

/** Refuses a rubric that was made for other points, and gives what else the instructor should know. */
export function compareRubric({ path, rows }: Rubric, grades: Grade[], scheme: Scheme): string[] {
  const made = tally(grades).map(({ mistake }) => mistake);
  for (const { id, methods } of made) {
    const worth = worthOf(methods, scheme);
    const row = rows.find((each) => each.id === id);
    if (!row || (row.outOf ?? Math.max(worth, row.deduction)) === worth) continue;
    throw new Refusal(
      `${path}, row ${row.line}: This deduction is out of ${row.outOf ?? row.deduction}, but ${worth} points are at stake. ` +
        'Give the same --weights as when the rubric was written.',
    );
  }
  const unlisted = made.filter(({ id }) => !rows.some((row) => row.id === id));
  const unused = rows.filter(({ id, isEdited }) => isEdited && !made.some((mistake) => mistake.id === id));
  return [
    ...(unlisted.length > 0
      ? [`The rubric lacks ${countOf(unlisted.length, 'mistake')}, so the default is taken off.`]
      : []),
    ...unused.map(({ line }) => `No submission has the mistake in row ${line} of the rubric.`),
  ];
}

/** Whatever the instructor wrote in the earlier rubric is kept, their own columns too. */
export function writeRubric(grades: Grade[], scheme: Scheme, earlier?: Rubric): string {
  const extra = (earlier?.header ?? []).flatMap((name, at) => (columnOf([name], ...COLUMNS) < 0 ? [at] : []));
  const left = new Map(earlier?.rows.map((row) => [row.id, row]));
  const cellOf = (cells: string[] | undefined, name: string) => cells?.[columnOf(earlier!.header, name)];
  const rows: Field[][] = tally(grades).map(({ mistake, makers }) => {
    const { id, methods, wording } = mistake;
    const cells = left.get(id)?.cells;
    left.delete(id);
    return [
      ...[methods.length > 1 ? 'all' : methods[0], cellOf(cells, 'mistake') ?? plain(wording), makers.length],
      ...[deductionOf(mistake, scheme), usualDeduction(mistake, scheme), worthOf(methods, scheme), id],
      ...extra.map((at) => cells?.[at] ?? ''),
    ];
  });
  for (const { cells } of left.values()) {
    const known = COLUMNS.map((name) => (name === 'count' ? 0 : (cellOf(cells, name) ?? '')));
    rows.push([...known, ...extra.map((at) => cells[at] ?? '')]);
  }
  return writeSpreadsheet([[...COLUMNS, ...extra.map((at) => earlier!.header[at])], ...rows]);
}
