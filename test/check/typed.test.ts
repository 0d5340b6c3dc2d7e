import { expect, it } from 'vitest';
import { agrees, bareEntry, readCount, readDriverLines, readEntry } from '../../src/check/typed/readings.js';

it.each([
  ['totalVisibleLand', '619,108', 619108],
  ['totalVisibleLand', ' 619\u202f108 cells of land above water', 619108],
  ['totalVisibleLand', '1.619.108', 1619108],
  ['numOfIslands', '354 islands.', 354],
  ['numOfIslands', '354.0', 354],
  ['lowest', '−103 m', -103],
  ['lowest', '-103.0 meters', -103],
  ['lowest', '1.0E-4', 0.0001],
  ['highest', '4.9E-324', Number.MIN_VALUE],
  ['highest', '-1.7976931348623157E308', -Number.MAX_VALUE],
  ['highest', '-Infinity', -Infinity],
  ['highest', '1,173.5m', 1173.5],
  ['highest', '12,5', 12.5],
  ['heightAboveWater', '3.5 metres BELOW sea level', -3.5],
  ['heightAboveWater', '-3.5', -3.5],
  ['landLost', 'Will gain 1,200 cells of land', -1200],
  ['isFlooded', 'true', 1],
])('reads %s typed as "%s"', (answer, text, value) => {
  expect(readEntry(answer, { text }).value).toBe(value);
  expect(readEntry(answer, bareEntry(answer, text))).toEqual(readEntry(answer, { text }));
});

it('takes the sign from the choice, unless the text gives one', () => {
  expect(readEntry('landLost', { text: '5', isNegative: true }).value).toBe(-5);
  expect(readEntry('landLost', { text: 'will lose 5', isNegative: true }).value).toBe(5);
  expect(readEntry('heightAboveWater', { text: '-5', isNegative: true }).value).toBe(-5);
  expect(readEntry('landLost', { text: ' ', isNegative: true })).toBeUndefined();
});

it.each([
  ['highest', '1,173', /1173 or 1\.173/],
  ['highest', '12 ft', /metres/],
  ['lowest', '103 below', /no “below”/],
  ['heightAboveWater', '-5 below', /sign once/],
  ['numOfIslands', '3.5', /whole number/],
  ['numOfIslands', '3 4', /whole number/],
  ['numOfIslands', '61,91', /whole number/],
  ['numOfIslands', 'Error! Index 5 out of bounds', /throws/],
])('refuses %s typed as "%s"', (answer, text, message) => {
  expect(readEntry(answer, { text })).toMatch(message);
});

it.each([
  ['highest', '3.14', 3.14159, true],
  ['highest', '3.142', 3.14159, true],
  ['highest', '3.141', 3.14159, true],
  ['highest', '3', 3.14159, true],
  ['highest', '3.0', 3.14159, false],
  ['highest', '3', 3.9, false],
  ['highest', '3.1', 3.2, false],
  ['highest', '1e3', 1173, false],
  ['highest', '4.9E-324', 0, false],
  ['heightAboveWater', '0.2', 0.3 - 0.1, true],
  ['heightAboveWater', '0.19999999999999998', 0.3 - 0.1, true],
  ['heightAboveWater', '0 above', -0.25, false],
  ['heightAboveWater', '0 below', -0.25, true],
  ['landLost', 'gain 0', 0, true],
  ['landLost', '140669', 140670, false],
])('%s typed as "%s" against %d is %s', (answer, text, truth, isRight) => {
  expect(agrees(answer, readEntry(answer, { text }), truth)).toBe(isRight);
});

const LINES = [
  'Elevation Extrema: Lowest Point -103 meters, Highest Point 1173 meters',
  'Is (3, 4) Flooded: False',
  'Height at (3, 4): 209 meters below sea level',
  'Total Land: 619108 cells of land above water',
  'Land Lost: Will gain 140669 cells of land',
  'Number of Islands: 354 islands',
];

it.each([
  LINES.join('\r\n'),
  LINES.join(''),
  ['Elevation Extrema:\u2003Lowest Point: -103.0 meters \u00a0/ Highest Point: 1173.0 meters', ...LINES.slice(1)].join(
    ' ',
  ),
])('splits the driver’s lines, however they are joined (%#)', (text) => {
  const { textByAnswer, cell } = readDriverLines(text);
  const values = Object.entries(textByAnswer).map(([answer, text]) => readEntry(answer, { text }).value);
  expect(values).toEqual([-103, 1173, 0, -209, 619108, -140669, 354]);
  expect(cell).toEqual({ row: 4, col: 3 });
});

it('finds no line in a bare answer', () => {
  expect(readDriverLines('354 islands')).toBeUndefined();
});

it('reads a Hole Counter’s last line, or all that it prints', () => {
  expect(readCount('Number of holes is 4')).toBe(4);
  expect(readCount('Programming Fundamentals NAME: A 111 101 111 Number of holes is 1')).toBe(1);
});
