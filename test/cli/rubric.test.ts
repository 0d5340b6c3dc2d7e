import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeClassPage } from '../../src/cli/grade/class-page.js';
import { gradeOf } from '../../src/cli/grade/grades.js';
import { totalOf } from '../../src/cli/grade/marks.js';
import { readResults, Results } from '../../src/cli/grade/results.js';
import { compareRubric, deductionsOf, readRubric, writeRubric } from '../../src/cli/grade/rubric.js';
import { openSandbox } from '../../src/cli/sandbox/sandbox.js';
import { ASSIGNMENTS } from '../../src/core/assignments/list.js';
import { java, useFolders } from './classes.js';

const asFolder = useFolders();
const assignment = ASSIGNMENTS.find(({ id }) => id === 'rutgers');
const SCHEME = { assignment, weights: {}, slowCredit: 0.5, oneRowCredit: 0.5 };
const METHODS = assignment.methods.map(({ name }) => name);

const finding = (method, kind, text, scope = 'ordinary') => ({ method, kind, text, scope, alsoFails: [] });
const reportOf = (...findings) => ({
  course: 'rutgers',
  methods: Object.fromEntries(
    METHODS.map((each) => [each, findings.some(({ method }) => method === each) ? 'fail' : 'pass']),
  ),
  ...{ findings, unproven: [], warnings: [] },
});
const TIE = finding('floodedRegionsIn', 'wrong', 'Your water stops at a tie.');
const REPORTS = [
  reportOf(TIE),
  reportOf(TIE, finding('landLost', 'stub', 'It returns -1.')),
  reportOf(finding('floodedRegionsIn', 'endless', 'floodedRegionsIn never returns in 9 of 400 cases.')),
  reportOf(finding('floodedRegionsIn', 'endless', 'floodedRegionsIn never returns, but only when some land is left.')),
  reportOf(finding('numOfIslands', 'slow', 'Slow.'), finding('numOfIslands', 'wrong', 'Thin.', 'thin')),
  reportOf(finding('landLost', 'compile', "';' expected")),
];

const gradesOf = (scheme, sourceOf = (at) => java(at, 'WeightedQuickUnionUF uf; { uf.union(a, b); }')) =>
  REPORTS.map((report: never, at) =>
    gradeOf({ name: `s${at}`, students: [], notes: [], code: { source: sourceOf(at) } }, { report }, scheme),
  );
const scoresOf = (scheme) => gradesOf(scheme).map(({ marks }) => totalOf(marks, 'points'));
const read = (content) => readRubric(join(asFolder({ 'rubric.csv': content }), 'rubric.csv'));
const scoresWith = async (content) => scoresOf({ ...SCHEME, deductions: deductionsOf(await read(content)) });
const written = writeRubric(gradesOf(SCHEME), SCHEME);
const edited = written.replace('tie.,2,30', 'tie.,2,2.5').replace('compile.,1,100', 'compile.,1,80');

it('lists each mistake once, under one wording, and changes nothing until it is edited', async () => {
  expect(
    written
      .replace(/,m[\da-f]{7}/g, '')
      .trim()
      .split('\r\n'),
  ).toEqual([
    'method,mistake,count,deduction,default,out_of,id',
    'floodedRegionsIn,Your water stops at a tie.,2,30,30,30',
    'floodedRegionsIn,floodedRegionsIn never returns.,2,30,30,30',
    'landLost,landLost is not written.,1,10,10,10',
    'numOfIslands,"numOfIslands is too slow, and wrong only on a terrain of one row or column.",1,22.5,22.5,30',
    'all,The code does not compile.,1,100,100,100',
  ]);
  expect(scoresOf(SCHEME)).toEqual([70, 60, 70, 70, 77.5, 0]);
  expect(await scoresWith(written)).toEqual(scoresOf(SCHEME));
});

it('follows the edits, however a spreadsheet saves them', async () => {
  const european = edited.replace(/,(?! )/g, ';').replace(/(\d)\.(\d)/g, '$1,$2');
  const sample = readFileSync('test/samples/rubric-1.csv');
  for (const content of [
    edited.replace('\r\n', '\n'),
    `sep=;\n${european}\n;;;;;;\n`,
    Buffer.from(`\ufeff${edited}`, 'utf16le'),
    sample,
  ])
    expect(await scoresWith(content)).toEqual([97.5, 87.5, 70, 70, 77.5, 20]);
});

it.each(['-5', '31', '', 'ten', '50%'])('refuses the deduction "%s", and names its row', async (deduction) => {
  await expect(read(written.replace('tie.,2,30', `tie.,2,${deduction}`))).rejects.toThrow(/row 2: .* from 0 to 30/);
});

it('refuses a rubric made for other weights, and tells of mistakes that it lacks', async () => {
  const rubric = await read(written.replace(/landLost.*\r\n/, ''));
  expect(compareRubric(rubric, gradesOf(SCHEME), SCHEME)).toEqual([expect.stringContaining('lacks 1 mistake')]);
  const other = { ...SCHEME, weights: { floodedRegionsIn: 40 } };
  expect(() => compareRubric(rubric, gradesOf(other), other)).toThrow(/same --weights/);
});

it("keeps the instructor's edits, columns and unused rows when it is written again", async () => {
  const rubric = await read(edited.replace(',id', ',id,why').replace(/(tie\..*)/, '$1,a slip'));
  const scheme = { ...SCHEME, deductions: deductionsOf(rubric) };
  const again = writeRubric(gradesOf(scheme).slice(0, 1), scheme, rubric);
  expect(again).toMatch(/tie\.,1,2\.5,30,30,\w+,a slip\r/);
  expect(again).toContain('compile.,0,80,100,100');
});

it('shows unwritten methods apart, and notes identical files and islands without union-find', () => {
  const pageOf = (grades) => writeClassPage(grades, SCHEME, new Map(grades.map((grade) => [grade, 'f.txt'])));
  const [mistakes, rest] = pageOf(gradesOf(SCHEME)).split('<h2>Unwritten methods');
  expect(mistakes).not.toContain('not written');
  expect(rest).toContain('landLost: 1 submission');
  expect(rest).not.toMatch(/Identical|union-find/);
  const page = pageOf(gradesOf(SCHEME, (at) => java(Math.max(at, 1), '/* WeightedQuickUnionUF union */')));
  expect(page).toMatch(/Identical files[^<]*<a [^>]*>s0<\/a>, <a [^>]*>s1<\/a><\/p>/);
  expect(page).toMatch(/without the union-find.*: 5 submissions/);
});

it('keeps results without their source, and reads them past a line that was cut off', () => {
  const sample = readFileSync('test/samples/results-2.jsonl', 'utf8');
  const folder = asFolder({ 'old.jsonl': `${sample}{"key":"cut`, 'newer.jsonl': sample.replace('2', '99') });
  const saved = readResults(join(folder, 'old.jsonl'));
  expect(saved).toEqual({ isFinished: false, reportByKey: new Map([['a', REPORTS[0]]]) });
  expect(readResults(join(folder, 'newer.jsonl')).reportByKey.size).toBe(0);

  const results = new Results(join(folder, 'new.jsonl'), saved.reportByKey);
  results.add('b', { ...REPORTS[1], source: 'private' } as never);
  results.finish();
  const reportByKey = new Map([
    ['a', REPORTS[0]],
    ['b', REPORTS[1]],
  ]);
  expect(readResults(join(folder, 'new.jsonl'))).toEqual({ isFinished: true, reportByKey });
});

it('refuses to grade on Windows, and names WSL and the flag', () => {
  expect(() => openSandbox('win32')).toThrow(/WSL.*--no-sandbox/s);
});
