import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WHOLE_MAP } from '../../src/core/framing.js';
import { TRAPS } from '../../src/core/random-terrain/recipe.js';
import { Refusal } from '../../src/core/refusal.js';
import { fingerprint } from '../../src/formats/fingerprint.js';
import { pack, unpackText } from '../../src/formats/link/packing.js';
import { MAX_LINK_LENGTH, readLink, writeLink } from '../../src/formats/link/share-link.js';
import { liveEditsOn } from '../arbitraries.js';
import { BASIN } from '../looks.js';
import samples from '../samples/links-v1.json';

const height = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const text = fc.string({ unit: 'grapheme', minLength: 1 });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const side = fc.integer({ min: 1, max: 5000 });

const origins = fc.oneof(
  text.map((id) => ({ origin: { kind: 'gallery', id } })),
  fc.record({ origin: fc.record({ kind: fc.constant('blank'), rows: side, cols: side, height }) }),
  fc.record({
    origin: fc.record({
      kind: fc.constant('random'),
      version: fc.constant(1),
      seed: text,
      rows: side,
      cols: side,
      traps: fc.subarray([...TRAPS]),
    }),
  }),
  fc.tuple(text, fc.uint8Array({ minLength: 1 })).map(([name, bytes]) => ({
    origin: { kind: 'file', key: fingerprint(bytes), name },
    packedFile: pack(bytes),
  })),
);
const inputs = fc.record({
  reading: fc.record({
    values: maybe(fc.constant('depths')),
    firstRow: maybe(fc.constant('header')),
    columns: maybe(fc.constant([2, 1, 3])),
    variable: maybe(fc.constant('sea floor')),
    unknown: maybe(fc.constant('skip')),
    unit: maybe(fc.constant('feet')),
    greyRange: maybe(fc.tuple(height, height)),
  }),
  noDataIsSea: fc.constantFrom(false, true, 'edge'),
  edits: liveEditsOn(25e6),
  height,
  future: height,
  cell: maybe(fc.record({ row: fc.nat(), col: fc.nat() })),
  sourceRule: fc.constantFrom('always', 'reached'),
  framing: fc.constantFrom(WHOLE_MAP, { x: 0.25, y: 0.123456, zoom: 7.5 }),
  layers: fc.subarray(['change', 'islands']),
});
const links = fc.record({
  view: fc.constantFrom('flood', 'holes', 'learn', 'check'),
  course: fc.constantFrom('rutgers', 'stanford', 'nifty'),
  terrain: maybe(fc.tuple(origins, inputs).map(([origin, rest]) => ({ ...origin, ...rest }))),
  extras: fc.dictionary(fc.constantFrom('grid', 'step'), text),
});

it('reads back all that was written, after a trip through a browser’s address', () => {
  fc.assert(
    fc.property(links, (link) => {
      expect(readLink(new URL(writeLink(link), 'http://127.0.0.1/').hash)).toEqual(link);
    }),
  );
});

it('refuses a link that was cut short anywhere', () => {
  for (let end = samples.file.indexOf('?') + 2; end < samples.file.length; end++) {
    expect(() => readLink(samples.file.slice(0, end))).toThrow(/This link is damaged/);
  }
});

it('never takes a damaged file or damaged edits for sound ones', () => {
  for (const name of ['edits', 'bytes']) {
    const { 1: value, indices } = new RegExp(`${name}=([^&]+)`, 'd').exec(samples.file);
    // The last character may hold only padding.
    for (let at = indices[1][0]; at < indices[1][0] + value.length - 1; at++) {
      const damaged = samples.file.slice(0, at) + (samples.file[at] === 'A' ? 'z' : 'A') + samples.file.slice(at + 1);
      expect(() => readLink(damaged)).toThrow(Refusal);
    }
  }
});

it.each([
  ['#/nowhere', /names no view/],
  ['#/flood?gallery=atoll&height=high&v=1', /“height” cannot be read/],
  ['#/flood?course=mit&v=1', /“course” cannot be read/],
  ['#/flood?random=1,8,10,moat,a&v=1', /“random” cannot be read/],
  ['#/flood?random=2,8,10,basin,a&v=1', /“random” cannot be read/],
  ['#/flood?blank=0,3,1&v=1', /“blank” cannot be read/],
  ['#/flood?gallery=atoll&v=1see', /something was added/],
  ['#/flood?gallery=atoll&v=2', /from a newer Rising Tides/],
  [`#/flood?gallery=${'a'.repeat(MAX_LINK_LENGTH)}&v=1`, /too long/],
])('says what is wrong with link %#', (link, message) => {
  expect(() => readLink(link)).toThrow(message);
});

it.each(['.', ').', '!', ','])('opens with a sentence’s %s after it', (mark) => {
  expect(readLink(samples.file + mark)).toEqual(readLink(samples.file));
});

it('says that edits were left out, where a link cannot hold them', () => {
  const cells = fc.sample(fc.nat(25e6), 20_000);
  const terrain = { ...readLink(samples.gallery).terrain, edits: [{ kind: 'wall', cells, height: 1 }] };
  expect(readLink(writeLink({ view: 'flood', terrain, extras: {} })).terrain.edits).toBe('omitted');
});

describe('version 1', () => {
  it.each([
    ['#/check?gallery=atoll&rule=always&check.rule=reached&v=1', 'stanford'],
    ['#/check?gallery=atoll&rule=reached&v=1', 'rutgers'],
    ['#/flood?gallery=atoll&v=1', 'rutgers'],
    ['#/flood?gallery=atoll&rule=reached&v=1', undefined],
  ])('gives %s, from before the course setting, the course that keeps its meaning', (link, course) => {
    expect(readLink(link).course).toBe(course);
  });

  it('brings a file, its edits and every input', () => {
    const { packedFile, ...terrain } = readLink(samples.file).terrain;
    expect(unpackText(packedFile)).toBe(BASIN);
    expect(terrain).toMatchObject({
      origin: { kind: 'file', name: 'my bay & co.terrain' },
      reading: { edition: 1 },
      edits: [
        { kind: 'wall', cells: [7, 2], height: 8 },
        { kind: 'sources', cells: [0, 10] },
      ],
      height: 5,
      future: -1.5,
      cell: { row: 1, col: 3 },
      sourceRule: 'reached',
      framing: { x: 0.6, y: 0.5, zoom: 2 },
      layers: ['change', 'islands'],
    });
  });

  it('brings a gallery terrain, a drawing, and the way to read a raster', () => {
    expect(readLink(samples.gallery).terrain).toMatchObject({
      origin: { kind: 'gallery', id: 'north-sea' },
      height: -45,
    });
    expect(readLink(samples.blank).terrain).toMatchObject({
      origin: { kind: 'blank', rows: 2, cols: 3, height: 1 },
      edits: [
        { kind: 'channel', cells: [1, 2], height: -1 },
        { kind: 'height', cells: [5], height: 0.1 },
      ],
    });
    expect(readLink(samples.raster).terrain).toMatchObject({
      reading: { png: 'terrain-rgb', unit: 'feet', greyRange: [-5, 80], table: 'heights' },
      noDataIsSea: true,
      edits: 'omitted',
    });
  });
});
