import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fillGradebook } from '../../src/cli/grade/gradebook.js';
import { readRoster } from '../../src/cli/grade/roster.js';
import { ASSIGNMENTS } from '../../src/core/assignments/list.js';
import { useFolders } from './classes.js';

const asFolder = useFolders();
const rutgers = ASSIGNMENTS.find(({ id }) => id === 'rutgers');

/** With no points, it was not graded. */
const grade = (platform, student, points?, name = 'hw.zip') => ({
  submission: { name, platform, students: [student ?? []].flat() },
  marks: points === undefined ? [] : [{ points, outOf: 100 }],
});

async function fill(content, grades, column?) {
  const roster = await readRoster(join(asFolder({ 'roster.csv': content }), 'roster.csv'), rutgers, column);
  const { bytes, remarks } = fillGradebook(roster, grades);
  return { bytes: Buffer.from(bytes), text: Buffer.from(bytes).toString(), said: remarks.join('\n') };
}

describe('Canvas', () => {
  const canvas = (jane = '', sam = '', title = 'HW 3: Rising Tides (502)') =>
    [
      `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (501),${title},Current Score`,
      ',,,,,,Manual Posting,',
      '    Points Possible,,,,,10.00,50.00,(read only)',
      `"Doe, Jane",101,007,jd1,A,-1.00,${jane},80`,
      `"Roe, Sam",102,008,sr2,A,9.00,${sam},90`,
      '',
    ].join('\n');
  const tidy = (text) => text.replace('"    Points Possible"', '    Points Possible');

  it("fills the assignment's column, scaled to its points, and names everyone else", async () => {
    const { text, said } = await fill(canvas('', '3.00'), [
      grade('Canvas', { name: 'doejane', id: '101' }, 85),
      // A namesake from another course.
      grade('Canvas', { name: 'roesam', id: '999' }, 100),
    ]);
    expect(tidy(text)).toBe(canvas('42.5', '3.00'));
    expect(said).toMatch(
      /Not matched.*\n {2}roesam.*\nNo submission.*\n {2}Roe, Sam\nPut 1 score .* scaled from 100 points to its 50/,
    );
  });

  it('leaves a student who is excused, not graded, or matched twice', async () => {
    const both = [grade('Canvas', { id: '101' }, 85), grade('Canvas', { id: '102' })];
    const { text, said } = await fill(canvas('EX', ''), both);
    expect(tidy(text)).toBe(canvas('EX', ''));
    expect(said).toMatch(/Excused.*Not graded/s);
    const twice = await fill(canvas(), [
      grade(undefined, undefined, 1, 'jd1.zip'),
      grade(undefined, undefined, 2, 'Jane Doe'),
    ]);
    expect(tidy(twice.text)).toBe(canvas());
    expect(twice.said).toContain('Doe, Jane (jd1.zip, Jane Doe)');
  });

  it("gives a Gradescope group's score to each member", async () => {
    const { text } = await fill(canvas(), [grade('Gradescope', [{ id: '007' }, { email: 'SR2@example.edu' }], 100)]);
    expect(tidy(text)).toBe(canvas('50', '50'));
  });

  it("never writes over another assignment's column unasked", async () => {
    const grades = [grade('Canvas', { id: '101' }, 80)];
    const { text } = await fill(canvas('', '', 'HW 3 (502)'), grades);
    expect(text.split('\n').map((line) => line.split(',').at(-1))).toEqual(['Rising Tides', '', '100', '80', '', '']);
    expect(tidy((await fill(canvas('', '', 'HW 3 (502)'), grades, 'hw 3')).text)).toBe(canvas('40', '', 'HW 3 (502)'));
    await expect(fill(canvas(), grades, 'HW 9')).rejects.toThrow(/No column.*Quiz 1/s);
    await expect(fill(canvas().replace('Quiz 1', 'Rising Tides quiz'), grades)).rejects.toThrow(/More than one column/);
  });
});

describe('Moodle', () => {
  const worksheet = (ana = '', ben = '') =>
    [
      '\ufeffIdentifier,Full name,Email address,Group,Grade,Maximum Grade,Last modified (grade)',
      `Participant 101,Ana Á,ana@example.edu,Team 1,${ana},100.00,-`,
      `Participant 7,Ben B,ben@example.edu,Team 2,${ben},100.00,-`,
      '',
    ].join('\r\n');

  it("fills a grading worksheet by participant, and never takes a group's number for one", async () => {
    expect((await fill(worksheet(), [grade('Moodle', { name: 'Ben B', id: '7' }, 70)])).text).toBe(worksheet('', '70'));
    expect((await fill(worksheet(), [grade('Moodle', { name: 'Team 1', id: '7' }, 70)])).text).toBe(worksheet('70'));
  });

  it('fills a whole gradebook by name, but not for namesakes', async () => {
    const book = (ana) =>
      `First name;Last name;Email address;Assignment: Rising Tides (Real);Course total (Real)\nAna;Á;a@x;${ana};-\nBen;B;b@x;-;-\nBen;B;c@x;-;-\n`;
    const grades = [grade('Moodle', { name: 'Ana Á', id: '1' }, 70), grade('Moodle', { name: 'Ben B', id: '2' }, 60)];
    const { text, said } = await fill(Buffer.from(book('-'), 'latin1'), grades);
    expect(text).toBe(book('70'));
    expect(said).toMatch(/by name.*Ana Á.*Not matched.*Ben B/s);
  });
});

it("gives Blackboard's export back in its own quoting, separator and encoding", async () => {
  const book = (separator, score) =>
    [
      [
        'Last Name',
        'First Name',
        'Username',
        'Total [Total Pts: up to 100 Score] |11',
        'HW 3 [Total Pts: 100 Score] |12',
      ],
      ['Doe', 'Zoë', 'j_doe', '', score],
    ]
      .map((cells) => `${cells.map((cell) => `"${cell}"`).join(separator)}\r\n`)
      .join('');
  const grades = [grade('Blackboard', { id: 'J_Doe' }, 92.5)];
  expect((await fill(book(',', 'Needs Grading'), grades)).text).toBe(book(',', '92.5'));
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  expect((await fill(utf16(book('\t', '')), grades)).bytes).toEqual(utf16(book('\t', '92.5')));
});

it('refuses what is no gradebook', async () => {
  await expect(fill('name,score\nada,1\n', [])).rejects.toThrow(/Expected a gradebook/);
  await expect(fill('PK\x03\x04', [])).rejects.toThrow(/save it as CSV/);
  await expect(fill('Username,HW\n"ada,1\n', [])).rejects.toThrow(/row 2: A quotation mark/);
});
