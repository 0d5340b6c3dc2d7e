import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { PLACE_FILES } from '../../src/formats/place/place-data.js';
import { TownSearch } from '../../src/geo/town-search.js';
import { townsOf } from '../../src/geo/towns.js';

const textOf = (file) => gunzipSync(readFileSync(`public/places/${PLACE_FILES[file]}`)).toString();
const towns = ['large', 'small'].flatMap((file) => townsOf(JSON.parse(textOf(file))));
const search = new TownSearch(towns, textOf('otherNames'));
const found = (text) => search.find(text, 7).map(({ name, region }) => `${name}, ${region.name.split(', ').at(-1)}`);

it.each([
  ['Munich', 'Munich, Germany'],
  ['München', 'Munich, Germany'],
  ['muenchen', 'Munich, Germany'],
  ['münche', 'Munich, Germany'],
  ['München, Germany', 'Munich, Germany'],
  ['Cologne', 'Köln, Germany'],
  ['Geneva', 'Genève, Switzerland'],
  ['Wien', 'Vienna, Austria'],
  ['Roma', 'Rome, Italy'],
  ['Venezia', 'Venice, Italy'],
  ['København', 'Copenhagen, Denmark'],
  ['Den Haag', 'The Hague, Netherlands'],
  ['Москва', 'Moscow, Russia'],
  ['東京', 'Tokyo, Japan'],
  ['Bombay', 'Mumbai, India'],
  // Another town's other name must not hide these.
  ['Monaco', 'Monaco, Monaco'],
  ['Waterloo', 'Waterloo, Canada'],
  ['Paris', 'Paris, France'],
  ['paris, tx', 'Paris, United States'],
  ['Miami', 'Miami, United States'],
  ['sao pa', 'São Paulo, Brazil'],
])('puts first for “%s”: %s', (text, town) => {
  expect(found(text)[0]).toBe(town);
});

it('suggests a town once, though several of its names fit', () => {
  expect(found('mun').filter((town) => town === 'Munich, Germany')).toHaveLength(1);
});
