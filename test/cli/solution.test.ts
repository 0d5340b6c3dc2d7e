import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findSolution, readSolution } from '../../src/cli/check/find-solution.js';
import { readClass } from '../../src/cli/grade/submissions.js';
import { java, useFolders } from './classes.js';

const asFolder = useFolders();

/** The code that `check` finds in a project, which must be what `grade` finds there. */
async function codeIn(files) {
  const own = Object.entries(files).map(([path, data]) => [`ada/hw/${path}`, data]);
  const folder = asFolder({ ...Object.fromEntries(own), 'ben.java': java('ben') });
  const { assignment, ...code } = readSolution(findSolution(join(folder, 'ada')));
  expect(assignment.id).toBe('rutgers');
  expect((await readClass(folder)).submissions[0].code).toEqual(code);
  return code;
}

it('takes the classes beside the solution that it uses, directly or not, and no others', async () => {
  const source = `package tides; ${java('ada', '/** Run by Driver. */ String s = "Driver"; int n = Helper.gap(); Pair p;')}`;
  const { others } = await codeIn({
    'src/tides/RisingTides.java': source,
    'src/tides/Helper.java': 'package tides; class Helper { Deep d; RisingTides back; }',
    'src/tides/Deep.java': 'package tides; enum Deep {}',
    'src/tides/Utils.java': 'package tides; record Pair(int a, int b) {}',
    'src/tides/Driver.java': 'package tides; import javafx.stage.Stage; class Driver {}',
    'src/tides/Terrain.java': 'class Terrain {}',
    'src/tides/Old.java': 'package tides; class RisingTides {} class Deep {}',
    'src/other/Helper.java': 'package other; class Helper {}',
  });
  expect(Object.keys(others).sort()).toEqual(['Deep', 'Helper', 'Utils']);
});

it.each([
  ["an editor's copy", { 'src/RisingTides.java': java('this'), 'bin/RisingTides.java': java('not') }],
  ['a backup', { 'RisingTides.java': java('this'), 'RisingTides (1).java': java('not'), 'z.java': java('not') }],
  ['an empty file', { 'RisingTides.java': '', 'risingtides_final.java': java('this') }],
  ['other code', { 'Flood.java': java('this'), 'Main.java': 'class Main { RisingTides tides; }' }],
  ['a working copy, when it is broken', { 'RisingTides.java': 'clas /* this */', 'Copy.java': java('not') }],
])('tells the solution from %s', async (_, files) => {
  expect((await codeIn(files)).source).toContain('/* this */');
});

it.each([
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['UTF-8 with a byte-order mark', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('reads a solution saved as %s', async (_, save) => {
  const source = java('Zoë', 'double höchste;');
  expect((await codeIn({ 'RisingTides.java': save(source) })).source).toBe(source);
});

it('takes the header of a C++ solution, and the helpers that it includes', () => {
  const folder = asFolder({
    'RisingTides.cpp': '#include "RisingTides.h"\nGrid<bool> floodedRegionsIn() {}',
    'RisingTides.h': '#include "shore.h"',
    'shore.h': '',
    'shore.cpp': '',
    'RosettaStone.cpp': '',
  });
  const { others } = readSolution(findSolution(folder));
  expect(Object.keys(others).sort()).toEqual(['RisingTides.h', 'shore.cpp', 'shore.h']);
});

it('asks a student which of two solutions to check', () => {
  const folder = asFolder({ 'a/RisingTides.java': java('a'), 'b/RisingTides.java': java('b') });
  expect(() => findSolution(folder)).toThrow(/more than one solution/);
});

it.each([
  ['RisingTides.cpp', '#include "steps.h"\nGrid<bool> floodedRegionsIn();', 'steps.h', 'main.cpp'],
  ['rising_tides.py', 'import steps\ndef flooded_regions_in(): pass', 'steps.py', 'test_tides.py'],
])('finds %s and its helper by the same rule', (name, source, helper, caller) => {
  const folder = asFolder({ [`hw/${name}`]: source, [`hw/${helper}`]: '', [`hw/${caller}`]: 'floodedRegionsIn()' });
  expect(readSolution(findSolution(folder))).toEqual({
    source,
    others: { [helper]: '' },
    assignment: expect.objectContaining({ file: name }),
  });
});

it('checks a file of any name that is too broken to tell by, so that the compiler can say why', () => {
  expect(readSolution(join(asFolder({ 'hw3.java': 'clas' }), 'hw3.java')).assignment.id).toBe('rutgers');
});
