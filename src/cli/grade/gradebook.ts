import { countOf } from '../../formats/numbers.js';
import { nameOf, type Grade } from './grades.js';
import { totalOf } from './marks.js';
import type { Student } from './platforms.js';
import type { Member, Roster } from './roster.js';
import type { Submission } from './submissions.js';

/** The roster with the scores in it, and what the instructor must know. A cell with no sure score is left as it was. */
export function fillGradebook(roster: Roster, grades: Grade[]): { bytes: Uint8Array; remarks: string[] } {
  const { table, members, column, pointsRow } = roster;
  const namesByRemark = new Map<string, string[]>();
  const remark = (text: string, name: string): unknown =>
    namesByRemark.set(text, [...(namesByRemark.get(text) ?? []), name]);

  const gradesByMember = new Map<Member, Grade[]>(members.map((member) => [member, []]));
  for (const grade of grades) {
    const { submission } = grade;
    for (const student of submission.students.length > 0 ? submission.students : [undefined]) {
      const { found, isGuess } = match(student, submission, roster);
      const name = student?.name ? `${student.name} (${submission.name})` : submission.name;
      if (found.length === 0) remark('Not matched with anyone in the gradebook, so enter these yourself', name);
      else if (isGuess) remark('Matched by name or login alone, so check these', `${name} as ${found[0].name}`);
      for (const member of found) gradesByMember.get(member)!.push(grade);
    }
  }

  const outOf = totalOf(grades.find(({ marks }) => marks.length > 0)?.marks ?? [], 'outOf');
  const scale = column.outOf && outOf ? column.outOf / outOf : 1;
  const scoreByRow = new Map<string[], string>();
  for (const [{ cells, name, id }, [grade, ...more]] of gradesByMember) {
    const who = name || id!;
    if (!grade) remark('No submission, so left as they were', who);
    else if (more.length > 0)
      remark(
        'More than one submission, so left as they were',
        `${who} (${[grade, ...more].map(({ submission }) => submission.name).join(', ')})`,
      );
    else if (grade.marks.length === 0) remark('Not graded, so left as they were', nameOf(grade.submission));
    else if (/^ex(empt)?$/i.test(cells[column.at]?.trim() ?? '')) remark('Excused, so left as they were', who);
    else scoreByRow.set(cells, String(Math.round(totalOf(grade.marks, 'points') * scale * 100) / 100));
  }
  const filled = scoreByRow.size;
  const isNew = column.at === table.header.length;
  if (isNew) scoreByRow.set(table.header, column.title);
  if (isNew && pointsRow) scoreByRow.set(pointsRow, String(outOf));

  // The other cells go back exactly as the platform wrote them, or it would take them for changes.
  const rows = [table.header, ...table.rows.map(({ cells }) => cells)].map((cells) =>
    Array.from({ length: table.header.length + Number(isNew) }, (_, at) =>
      at === column.at && scoreByRow.has(cells) ? scoreByRow.get(cells)! : (cells[at] ?? ''),
    ),
  );
  const where = isNew
    ? `a new column, "${column.title}" (--column names an existing one)`
    : `the column "${column.title}"`;
  const remarks = [
    ...[...namesByRemark].map(([text, names]) => `${text}:${names.map((name) => `\n  ${name}`).join('')}`),
    `Put ${countOf(filled, 'score')} in ${where}${scale === 1 ? '' : `, scaled from ${outOf} points to its ${column.outOf}`}.`,
  ];
  return { bytes: table.write(rows), remarks };
}

const lettersOf = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** "Ada Byron", "Byron, Ada" and Canvas's "byronada" are one name. */
function spellingsOf(name: string): string[] {
  const words = name.split(name.includes(',') ? ',' : /\s+/).map(lettersOf);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join('')).filter(Boolean);
}

/** A score in the wrong row is worse than none, so a clue counts only if it points to one person, or to a group. */
function match(
  student: Student | undefined,
  { platform, name }: Submission,
  roster: Roster,
): { found: Member[]; isGuess?: boolean } {
  const only = (test: (member: Member) => boolean): Member[] | undefined => {
    const found = roster.members.filter(test);
    return found.length === 1 ? found : undefined;
  };
  const byId = (clue?: string): Member[] | undefined =>
    only(({ otherIds }) => otherIds.some((id) => id.toLowerCase() === clue?.toLowerCase()));

  if (platform === roster.platform) {
    // Moodle numbers a group's folder by the group, and a participant may have the same number.
    const group = roster.members.filter(
      (member) => member.group && lettersOf(member.group) === lettersOf(student?.name ?? ''),
    );
    if (group.length > 0) return { found: group };
    if (roster.members.some(({ id }) => id))
      return { found: only(({ id }) => id?.toLowerCase() === student?.id?.toLowerCase()) ?? [] };
  }

  const stem = name.replace(/(\.tar)?\.\w+$/, '');
  // Canvas's and Moodle's numbers mean nothing elsewhere.
  const clues = !student
    ? [name, stem]
    : platform === 'Canvas' || platform === 'Moodle'
      ? []
      : [student.email, student.id];
  const sure = clues.map(byId).find(Boolean);
  if (sure) return { found: sure };
  const letters = lettersOf(student ? (student.name ?? '') : stem);
  const guess = only((member) => spellingsOf(member.name).includes(letters)) ?? byId(student?.email?.split('@')[0]);
  return { found: guess ?? [], isGuess: true };
}
