import { Refusal } from '../../core/refusal.js';
import { parseTypedNumber } from '../../formats/numbers.js';
import type { Assignment } from '../../core/assignments/assignment.js';
import { isNamedLike } from '../solution/source-files.js';
import { plain } from './grades.js';
import type { Platform } from './platforms.js';
import { columnOf, readTable, type Table } from './table.js';

/** A gradebook as a course site exports it. */
export interface Roster {
  path: string;
  platform: Platform;
  table: Table;
  members: Member[];
  /** Where the scores go. One past the last is a new column. */
  column: { at: number; title: string; outOf?: number };
  /** Canvas's row of each column's points. */
  pointsRow?: string[];
}

export interface Member {
  cells: string[];
  name: string;
  /** The id that the platform also puts in the names of submissions. */
  id?: string;
  /** Logins, university ids and emails. */
  otherIds: string[];
  group?: string;
}

interface Layout {
  platform: Platform;
  /** The columns that tell this export from the others. */
  marks: string[][];
  idColumn?: string;
  /** The title of a column that holds an assignment's scores. */
  scores: RegExp;
}

const LAYOUTS: Layout[] = [
  { platform: 'Canvas', marks: [['Student', 'LastName'], ['ID'], ['Section']], idColumn: 'ID', scores: /\(\d+\)$/ },
  // One assignment's grading worksheet, and then the whole gradebook.
  { platform: 'Moodle', marks: [['Identifier'], ['Grade']], idColumn: 'Identifier', scores: /^Grade$/ },
  { platform: 'Moodle', marks: [['First name'], ['Email address']], scores: /^(?!.* total ).*\(Real\)$/ },
  { platform: 'Blackboard', marks: [['Username']], idColumn: 'Username', scores: /^(?!(Weighted )?Total \[).*\|\d+$/ },
];

const OTHER_IDS = ['SIS User ID', 'SIS Login ID', 'Username', 'Student ID', 'ID number', 'Email address', 'Email'];

const layoutOf = (header: string[]): Layout | undefined =>
  LAYOUTS.find(({ marks }) => marks.every((names) => columnOf(header, ...names) >= 0));

export async function readRoster(path: string, assignment: Assignment, wanted?: string): Promise<Roster> {
  const table = await readTable(
    path,
    (cells) => layoutOf(cells) !== undefined,
    'a gradebook with English headings, as exported by Canvas (Student, ID, Section), Blackboard (Username) ' +
      'or Moodle (Identifier and Grade, or First name and Email address).',
  );
  const { header, rows } = table;
  const layout = layoutOf(header)!;
  const cellOf = (cells: string[], ...names: string[]): string => cells[columnOf(header, ...names)]?.trim() ?? '';
  const long = rows.find(({ cells }) => cells.slice(header.length).some((cell) => cell.trim()));
  if (long) throw new Refusal(`${path}, row ${long.line}: This row has more cells than the header.`);

  const pointsRow = rows.find(({ cells }) => cells.some((cell) => /^\s*Points\sPossible\s*$/i.test(cell)))?.cells;
  const members = rows
    .map(({ cells }): Member => {
      const id = layout.idColumn && cellOf(cells, layout.idColumn);
      const parts = [cellOf(cells, 'First name', 'FirstName'), cellOf(cells, 'Last name', 'LastName', 'Surname')];
      return {
        cells,
        name: cellOf(cells, 'Student', 'Full name') || parts.join(' ').trim(),
        // Moodle writes "Participant 101".
        id: layout.platform === 'Moodle' ? id?.replace(/^\D+/, '') : id,
        otherIds: OTHER_IDS.map((name) => cellOf(cells, name)).filter(Boolean),
        group: cellOf(cells, 'Group'),
      };
    })
    .filter(({ cells, name, id }) => cells !== pointsRow && (name || id));
  if (members.length === 0) throw new Refusal(`${path}: This gradebook lists no students.`);

  const scoreColumns = header.flatMap((title, at) => (layout.scores.test(title.trim()) ? [at] : []));
  const isEmpty = (at: number): boolean =>
    members.every(({ cells }) => /^(-|Needs (Grading|Marking).*)?$/.test(cells[at]?.trim() ?? ''));
  const isOurs = (at: number): boolean =>
    header[at].trim() === 'Grade' ||
    isNamedLike(header[at], assignment.file) ||
    (scoreColumns.length === 1 && isEmpty(at));
  const found = wanted === undefined ? scoreColumns.filter(isOurs) : columnsNamed(wanted, header, scoreColumns);
  if (found.length > 1 || (found.length === 0 && wanted !== undefined)) {
    const titles = (found.length > 0 ? found : scoreColumns).map((at) => `\n  ${header[at]}`).join('');
    const problem =
      found.length > 0 ? 'More than one column could take the scores.' : `No column is named "${wanted}".`;
    throw new Refusal(plain(`${path}: ${problem} Name one of these with --column:${titles}`));
  }

  const [at = header.length] = found;
  const title = header[at] ?? titleOf(assignment);
  const points =
    pointsRow?.[at] ?? /\[Total Pts: ([\d.,]+)/.exec(title)?.[1] ?? cellOf(members[0].cells, 'Maximum grade');
  return {
    path,
    platform: layout.platform,
    table,
    members,
    pointsRow,
    column: { at, title, outOf: parseTypedNumber(points) },
  };
}

/** "HW 1" is the column of that title if there is one, and not "HW 10". */
function columnsNamed(wanted: string, header: string[], scoreColumns: number[]): number[] {
  const text = wanted.trim().toLowerCase();
  const titles = header.map((title) => title.trim().toLowerCase());
  const bare = (at: number): string =>
    titles[at].replace(/^assignment: | *(\(\d+\)|\(real\)|\[total pts.*|\|\d+)$/g, '');
  const exact = titles.flatMap((title, at) => (title === text || bare(at) === text ? [at] : []));
  return exact.length > 0 ? exact : scoreColumns.filter((at) => titles[at].includes(text));
}

/** "Rising Tides", of RisingTides.java. */
const titleOf = ({ file }: Assignment): string =>
  file
    .replace(/\.\w+$/, '')
    .split(/_|(?=[A-Z])/)
    .map((word) => word[0].toUpperCase() + word.slice(1))
    .join(' ');
