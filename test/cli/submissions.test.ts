import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { create } from 'tar';
import { describe, expect, it } from 'vitest';
import { readClass } from '../../src/cli/grade/submissions.js';
import { java, NIFTY, tarGz, useFolders, zip } from './classes.js';

const asFolder = useFolders();
const asZip = (files) => join(asFolder({ 'export.zip': zip(files) }), 'export.zip');
const asTarGz = (files) => join(asFolder({ 'export.tar.gz': tarGz(files) }), 'export.tar.gz');

const authorOf = (code) => code.fault ?? (code.error ? `no score: ${code.error}` : /\* (.*) \*/.exec(code.source)[1]);

/** Each submission's name, and whose code it holds or else why none is run. */
async function whose(path) {
  const { submissions } = await readClass(path);
  return Object.fromEntries(submissions.map(({ name, code }) => [name, authorOf(code)]));
}

/** Each submission's first student, with whose code it holds. */
async function rows(path) {
  const { submissions } = await readClass(path);
  return submissions.map(({ students, code, notes }) => ({ ...students[0], code: authorOf(code), notes }));
}

describe.each([
  ['a folder', asFolder],
  ['a zip', asZip],
  ['a .tar.gz', asTarGz],
])('from %s', (_, lay) => {
  it("groups Canvas's files by student", async () => {
    const path = lay({
      'doejane_101_9001_RisingTides-2.java': java('jane'),
      'doejane_101_9000_GridLocation.java': 'class GridLocation {}',
      'roesam_LATE_102_9002_hw 3.zip': zip({
        'hw/src/tides/RisingTides.java': java('sam'),
        '__MACOSX/hw/._RisingTides.java': '\0',
      }),
      'poeann_103_text.html': '<p>Sorry</p>',
      'anon_a1B2c_9003_RisingTides.java': java('someone'),
    });
    expect(await whose(path)).toEqual({
      'anon_a1B2c_9003_RisingTides.java': 'someone',
      'doejane_101_9001_RisingTides-2.java': 'jane',
      'poeann_103_text.html': expect.stringMatching(/^no score: .*typed into/),
      'roesam_LATE_102_9002_hw 3.zip': 'sam',
    });
    const { submissions } = await readClass(path);
    expect(submissions[3]).toMatchObject({ students: [{ name: 'roesam', id: '102' }], notes: ['Late.'] });
  });

  it("names Gradescope's folders from its list", async () => {
    const { submissions, skipped } = await readClass(
      lay({
        'assignment_7_export/submission_11/RisingTides.java': java('jane'),
        'assignment_7_export/submission_metadata.yml': [
          '---',
          'submission_11:',
          '  :submitters:',
          '  - :name: Jane Doe',
          "    :sid: '007'",
          '    :email: jane@example.edu',
          '  - :name: Zoë Roe',
          '    :sid: 0123',
          '    :email: zoe@example.edu',
          '  :created_at: 2026-03-01 10:00:00.000000000 Z',
        ].join('\n'),
      }),
    );
    expect(skipped).toEqual([]);
    expect(submissions).toMatchObject([
      {
        name: 'submission_11',
        students: [
          { name: 'Jane Doe', id: '007' },
          { name: 'Zoë Roe', id: '0123' },
        ],
      },
    ]);
  });

  it('takes the last file that a student sent to Canvas, with the last of its helpers', async () => {
    const path = lay({
      'doejane_101_9001_RisingTides.java': java('first', 'Helper h;'),
      'doejane_101_9002_Helper.java': 'class Helper { int old; }',
      'doejane_101_10003_RisingTides-1.java': java('second', 'Helper h;'),
      'doejane_101_10004_Helper-1.java': 'class Helper {}',
    });
    const [only, ...more] = (await readClass(path)).submissions;
    expect(more).toEqual([]);
    expect(authorOf(only.code)).toBe('second');
    expect(only.code).toHaveProperty('others', { Helper: 'class Helper {}' });
  });

  it("takes a student's last version from Autolab, wherever the name has its email", async () => {
    const path = lay({
      'j_doe@example.edu_10_RisingTides.java': java(10),
      'j_doe@example.edu_9_RisingTides.java': java(9),
      '2_k_roe@example.edu_Rising_Tides.java': java(2),
      '11_k_roe@example.edu_Rising_Tides.java': java(11),
      'old@example.edu_old@example.edu_3_handin.tar': createTar([{ name: 'RisingTides.java', data: java(3) }]),
      'older@example.edu_4_older@example.edu_hw_3.zip': tarGz({ 'RisingTides.java': java(4) }),
    });
    expect(await rows(path)).toMatchObject([
      { email: 'k_roe@example.edu', code: '11' },
      { email: 'j_doe@example.edu', code: '10', notes: ['The latest of 2 attempts.'] },
      { email: 'old@example.edu', code: '3', notes: [] },
      { email: 'older@example.edu', code: '4' },
    ]);
  });

  it("takes a student's last attempt from Blackboard, and their name from its receipt", async () => {
    const attempt = (user, day) => `HW_3_${user}_attempt_2026-03-0${day}-10-00-00`;
    const path = lay({
      [`${attempt('20231234', 1)}_RisingTides.java`]: java('first'),
      [`${attempt('20231234', 2)}_project.zip`]: zip({ 'src/RisingTides.java': java('second') }),
      [`${attempt('j_doe', 1)}.txt`]: 'Name: Jane (Jay) Doe (j_doe)\r\nAssignment: HW_3\r\n',
      [`${attempt('j_doe', 1)}_RisingTides.java`]: java('jane'),
      [`${attempt('j_doe', 1)}_Terrain.java`]: 'class Terrain {}',
    });
    expect(await rows(path)).toEqual([
      { id: '20231234', code: 'second', notes: ['The latest of 2 attempts.'] },
      { id: 'j_doe', name: 'Jane (Jay) Doe', code: 'jane', notes: [] },
    ]);
  });

  it("joins a student's files and online text from Moodle, in folders or not", async () => {
    const path = lay({
      'Ana Á_101_assignsubmission_file/RisingTides.java': java('ana'),
      'Ana Á_101_assignsubmission_onlinetext/onlinetext.html': '<p>See the file.</p>',
      'Ben B_102_assignsubmission_file_/hw.zip': zip({ 'RisingTides.java': java('ben') }),
      'Cy C_103_assignsubmission_file_RisingTides.java': java('cy'),
      'Cy C_103_assignsubmission_file_Terrain.java': 'class Terrain {}',
      'Cy C_103_assignsubmission_onlinetext_onlinetext.html': '',
      'Di D_104_assignsubmission_onlinetext/onlinetext.html': '<p>class RisingTides</p>',
    });
    expect(await rows(path)).toEqual([
      { name: 'Ana Á', id: '101', code: 'ana', notes: [] },
      { name: 'Ben B', id: '102', code: 'ben', notes: [] },
      { name: 'Cy C', id: '103', code: 'cy', notes: [] },
      { name: 'Di D', id: '104', code: expect.stringMatching(/^no score/), notes: [] },
    ]);
  });

  it('holds the whole class to the assignment that most of it answers, or to the one named', async () => {
    const python = 'def flooded_regions_in(terrain, sources, height): pass';
    const path = lay({ 'a.java': java('a'), 'b.java': java('b'), 'c.java': java('c', NIFTY), 'd.py': python });
    expect(await rows(path)).toEqual([
      { code: 'a', notes: [] },
      { code: 'b', notes: [] },
      { code: 'c', notes: [expect.stringMatching(/for the Nifty .* graded as Rutgers/)] },
      { code: 'No RisingTides.java was found.', notes: [expect.stringContaining('for the Python')] },
    ]);
    const { assignment } = await readClass(lay({ 'a.java': java('a', NIFTY), 'b.java': 'broken' }));
    expect(assignment.id).toBe('nifty');
    expect((await readClass(path, assignment)).submissions.map(({ notes }) => notes.length)).toEqual([1, 1, 0, 1]);
  });

  it('finds the code in any layout, inside a wrapping folder', async () => {
    const path = lay({
      'class/ada/src/tides/RisingTides.java': java('ada'),
      'class/ada/bin/tides/RisingTides.java': java('a stale copy'),
      'class/ben.java': Buffer.from(`\ufeff${java('ben')}`, 'utf16le'),
      'class/cy/RisingTides.java.txt': java('cy'),
      'class/di/upload.zip': zip({ '../../RisingTides (1).java': java('di') }),
      'class/ed.zip': 'not a zip',
      'class/flo/RisingTides.java': ' '.repeat(1_000_001),
      'class/gus.rar': '',
      'class/ida.tgz': tarGz({ 'hw/RisingTides.java': Buffer.from(java('Zoë'), 'latin1') }),
      'class/jo/RisingTides.class': '',
      'class/hal/9_RisingTides.java': java('an early try'),
      'class/hal/10_RisingTides.java': java('hal'),
      'class/notes.txt': 'Due on Friday',
      'class/.DS_Store': '',
    });
    expect(await whose(path)).toEqual({
      ada: 'ada',
      'ben.java': 'ben',
      cy: 'cy',
      di: 'di',
      'ed.zip': expect.stringMatching(/^no score: .*zip is damaged/),
      flo: 'no score: flo/RisingTides.java is over the limit of 1 MB.',
      'gus.rar': expect.stringContaining('no score: gus.rar cannot be opened'),
      'ida.tgz': 'Zoë',
      jo: expect.stringMatching(/^No RisingTides.java was found.*hand in the .java file/),
      hal: 'hal',
    });
    expect((await readClass(path)).skipped).toEqual(['notes.txt']);
  });

  it('takes one folder for a class of one, and says which of two solutions it chose', async () => {
    const { submissions } = await readClass(
      lay({ 'ada/hw/src/RisingTides.java': java('new'), 'ada/hw/old/RisingTides.java': java('old') }),
    );
    expect(submissions).toMatchObject([
      { name: 'ada', notes: ['Graded ada/hw/src/RisingTides.java, not ada/hw/old/RisingTides.java.'] },
    ]);
  });

  it("never merges two students whose file names only look like Canvas's", async () => {
    const files = { 'hw_2_17_ada.java': java('ada'), 'hw_2_18_ben.java': java('ben') };
    expect(await whose(lay(files))).toEqual({ 'hw_2_17_ada.java': 'ada', 'hw_2_18_ben.java': 'ben' });
  });

  it('refuses one project, and a folder with no submissions', async () => {
    await expect(readClass(lay({ 'src/tides/RisingTides.java': java('me') }))).rejects.toThrow(/one student's/);
    await expect(readClass(lay({ 'roster.csv': '' }))).rejects.toThrow(/no submissions/);
  });
});

it("gives a link to a classmate's work a row with no score", async () => {
  const folder = asFolder({ 'ada/RisingTides.java': java('ada'), 'ben/notes.md': '' });
  symlinkSync(join(folder, 'ada'), join(folder, 'ben/src'), 'junction');
  symlinkSync(join(folder, 'ada'), join(folder, 'cy'), 'junction');
  const link = expect.stringMatching(/^no score: .* symbolic link/);
  expect(await whose(folder)).toEqual({ ada: 'ada', ben: link, cy: link });

  const packed = zipSync({
    'RisingTides.java': [strToU8('../ada/RisingTides.java'), { os: 3, attrs: 0o120777 << 16 }],
  });
  expect(await whose(asFolder({ 'di.zip': packed }))).toEqual({ 'di.zip': link });
});

it('gives up on zips nested without end', async () => {
  let nest = zip({ 'RisingTides.java': java('deep') });
  for (let depth = 0; depth < 30; depth++) nest = zip({ 'more.zip': nest });
  expect(await whose(asFolder({ 'ada.zip': nest }))).toEqual({
    'ada.zip': expect.stringMatching(/^no score: .*too many/),
  });
});

it('reads long and accented names in a tar, as macOS writes them, and tells of one that is cut off', async () => {
  const deep = `${'a long name '.repeat(10)}/Zoë hw`;
  const cwd = asFolder({
    [`ada/${deep}/RisingTides.java`]: java('ada'),
    [`ben/${deep}/RisingTides.java`]: java('ben'),
  });
  const file = join(cwd, 'class.tar');
  create({ cwd, file, sync: true }, ['ada', 'ben']);
  expect(await whose(file)).toEqual({ ada: 'ada', ben: 'ben' });

  const whole = createTar([{ name: 'RisingTides.java', data: java('cy') }]);
  const damage = expect.stringMatching(/^no score: .*damaged/);
  const cut = asFolder({ 'cy.tar': whole.subarray(0, 530), 'di.tar': '', 'ed.tgz': 'text' });
  expect(await whose(cut)).toEqual({ 'cy.tar': damage, 'di.tar': damage, 'ed.tgz': damage });
});
