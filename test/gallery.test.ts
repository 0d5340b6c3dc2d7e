import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import gallery from '../public/terrains/gallery.json';
import { cutWindow, degreesOf, locationIn } from '../scripts/gallery/etopo5.js';
import { LESSONS } from '../scripts/gallery/lessons.js';
import { islandsAt, landAt } from '../src/core/curve.js';
import { buildFloodIndex, floodLevelOf, isFloodedAt } from '../src/core/flood-index.js';
import { cellAt, edgeCells, EIGHT_WAYS, FOUR_WAYS, locationOf, neighborsOf } from '../src/core/grid.js';
import { plainIslandRoots } from '../src/core/plain-islands.js';
import { sceneOf } from '../src/core/terrain.js';
import { readEarth } from '../src/formats/place/earth.js';
import { locationAtDegrees } from '../src/geo/geography.js';
import { parseTerrain } from '../src/index.js';

const FOLDER = 'public/terrains';
const textOf = (id) => readFileSync(`${FOLDER}/${id}.terrain`, 'utf8');
const coastIds = gallery.filter(({ kind }) => kind === 'coast').map(({ id }) => id);

/** A place is `[latitude, longitude]` on a coast, and `[row, col]` in a lesson. */
function open(id, sourceRule = 'always') {
  const entry = gallery.find((entry) => entry.id === id);
  const scene = sceneOf(parseTerrain(textOf(id)), sourceRule);
  const index = buildFloodIndex(scene);
  const cellOf = (place) =>
    cellAt(scene, entry.degrees ? locationIn(entry.degrees, place) : { row: place[0], col: place[1] });

  function canWalk(from, to, height, directions = EIGHT_WAYS) {
    const reached = new Set([cellOf(from)]);
    for (const cell of reached) {
      for (const neighbor of neighborsOf(scene, locationOf(scene, cell), directions)) {
        if (!isFloodedAt(index, height, cellAt(scene, neighbor))) reached.add(cellAt(scene, neighbor));
      }
    }
    return reached.has(cellOf(to));
  }

  return {
    scene,
    index,
    canWalk,
    start: entry.startHeight,
    heightOf: (place) => scene.heights[cellOf(place)],
    floodLevel: (place) => floodLevelOf(index, cellOf(place)),
  };
}

describe('the gallery', () => {
  it('opens on Europe and has at least six coasts', () => {
    expect(gallery[0].id).toBe('europe');
    expect(coastIds.length).toBeGreaterThanOrEqual(6);
  });

  it('has a terrain and a thumbnail for each entry, and no strays', () => {
    const listed = gallery
      .flatMap(({ id }) => [`${id}.terrain`, `${id}.png`])
      .filter((file) => file !== 'earth.terrain');
    expect(readdirSync(FOLDER).sort()).toEqual([...listed, 'CREDITS.txt', 'gallery.json'].sort());
  });

  it.each(gallery.filter(({ kind }) => kind !== 'earth'))(
    'keeps $id in the course’s layout, at the listed size',
    ({ id, rows, cols }) => {
      const { sources } = parseTerrain(textOf(id));
      const header = ['local', rows, cols, sources.length, ...sources.flatMap(({ row, col }) => [row, col])];
      expect(textOf(id).split('\n', header.length)).toEqual(header.map(String));
      expect(decode(readFileSync(`${FOLDER}/${id}.png`))).toMatchObject({ width: 240, height: 160 });
    },
  );

  it.each(LESSONS)('has $id as the script draws it', ({ terrain, ...entry }) => {
    expect(parseTerrain(textOf(entry.id))).toMatchObject(terrain);
    expect(gallery).toContainEqual(expect.objectContaining(entry));
  });

  it.each(coastIds)('leaves no deep sea dry at the border of %s, and puts no source on land', (id) => {
    const { scene, index, start } = open(id);
    const isDeepAndDry = (cell) => scene.heights[cell] < -200 && !isFloodedAt(index, start, cell);
    expect([...edgeCells(scene)].filter(isDeepAndDry)).toEqual([]);
    for (const cell of scene.sourceCells) expect(scene.heights[cell]).toBeLessThan(-200);
  });
});

describe('cutting a window', () => {
  it('puts north first, crosses Greenwich, and centres each cell on its node', () => {
    const world = Int32Array.from({ length: 2161 * 4320 }, (_, node) => node);
    const window = { west: -1, east: 1, south: 50, north: 51 };
    const ground = cutWindow(world, window);
    const nodeAt = (place) => ground.heights[cellAt(ground, locationIn(degreesOf(window), place))];
    expect(ground).toMatchObject({ rows: 13, cols: 25 });
    expect(ground.heights[0]).toBe(141 * 12 * 4320 + 359 * 12);
    expect([nodeAt([50.04, -0.04]), nodeAt([49.96, 0.04])]).toEqual([140 * 12 * 4320, 140 * 12 * 4320]);
    expect(nodeAt([50, -0.05])).toBe(140 * 12 * 4320 + 4319);
  });
});

describe('the whole Earth', () => {
  const bytes = readFileSync('public/places/earth-1.bin');

  it('fits in 4 MB', () => expect(bytes.length).toBeLessThan(4e6));

  it('floods every sea at 0 m, but not the Caspian', () => {
    const earth = readEarth(gunzipSync(bytes));
    const index = buildFloodIndex(earth);
    const cellOf = (place) => cellAt(earth, locationAtDegrees(earth.geography, earth, place));
    const seas = { pacific: [0, -170], westPacific: [0, 170], arctic: [88, 0], hudson: [60, -86], gulf: [27, 51.5] };
    expect(Object.keys(seas).filter((sea) => !isFloodedAt(index, 0, cellOf(seas[sea])))).toEqual([]);
    expect(earth.heights[cellOf([39, 51])]).toBeLessThan(0);
    expect(isFloodedAt(index, 0, cellOf([39, 51]))).toBe(false);
  });
});

describe('the coasts', () => {
  it('drowns Amsterdam, Copenhagen and Venice at 70 m', () => {
    const { floodLevel, start } = open('europe');
    const towns = [
      [52.37, 4.9],
      [55.68, 12.57],
      [45.44, 12.33],
    ];
    expect(start).toBe(70);
    expect(Math.max(...towns.map(floodLevel))).toBeLessThanOrEqual(start);
  });

  it('joins Britain to Europe by Doggerland until −27 m', () => {
    const { canWalk, start } = open('north-sea');
    const [london, doggerBank, brussels] = [
      [51.5, -0.1],
      [54.75, 2.25],
      [50.85, 4.35],
    ];
    expect(start).toBe(-45);
    expect(canWalk(london, doggerBank, start)).toBe(true);
    expect([start, -28, -27].map((height) => canWalk(london, brussels, height))).toEqual([true, true, false]);
  });

  it('joins Sumatra, Java and Borneo to Asia, but not Sulawesi', () => {
    const { canWalk, start, heightOf } = open('sundaland');
    const places = { sumatra: [-1, 102], java: [-7.3, 110], borneo: [0, 114], sulawesi: [-2, 120.3] };
    const joinedAt = (height) => Object.keys(places).filter((name) => canWalk([13.5, 105], places[name], height));
    expect(start).toBe(-120);
    expect(heightOf(places.sulawesi)).toBeGreaterThan(0);
    expect(joinedAt(start)).toEqual(['sumatra', 'java', 'borneo']);
    expect(joinedAt(0)).toEqual([]);
  });

  it('fills the Mediterranean and the Black Sea, and leaves Qattara and the Dead Sea dry', () => {
    const { floodLevel, heightOf, start } = open('mediterranean');
    const lowPlaces = { ionian: [36, 18], blackSea: [43, 31], qattara: [30, 27], deadSea: [31.75, 35.42] };
    for (const place of Object.values(lowPlaces)) expect(heightOf(place)).toBeLessThan(start);
    expect(Object.keys(lowPlaces).filter((name) => floodLevel(lowPlaces[name]) > start)).toEqual([
      'qattara',
      'deadSea',
    ]);
  });

  it('floods the Everglades and New Orleans at 2 m, and Orlando at 28 m', () => {
    const { floodLevel } = open('florida');
    expect([floodLevel([25.8, -80.7]), floodLevel([29.95, -90.07]), floodLevel([28.54, -81.38])]).toEqual([2, 2, 28]);
  });

  it('floods the Ganges delta, from Kolkata to Khulna, between −1 m and 0 m', () => {
    const { floodLevel, heightOf, index, start } = open('bengal');
    expect(start).toBe(-1);
    expect([heightOf([22.57, 88.36]), heightOf([22.82, 89.55])]).toEqual([0, 0]);
    expect([floodLevel([22.57, 88.36]), floodLevel([22.82, 89.55])]).toEqual([0, 0]);
    expect(landAt(index, start) - landAt(index, 0)).toBeGreaterThan(1000);
  });

  it('joins Siberia to Alaska until −40 m', () => {
    const { canWalk, start } = open('beringia');
    expect(start).toBe(-120);
    expect([start, -41, -40].map((height) => canWalk([67, 178], [65, 205], height))).toEqual([true, true, false]);
  });

  it('fills the dry Persian Gulf from Hormuz to its head', () => {
    const { floodLevel, start } = open('persian-gulf');
    const [hormuz, middle, head] = [floodLevel([26.6, 56.5]), floodLevel([27, 52]), floodLevel([29.3, 49.3])];
    expect([start, hormuz, middle, head]).toEqual([-120, -81, -60, -36]);
  });
});

describe('the lessons', () => {
  it('keeps the walled basin dry until 4 m, and then fills all of it', () => {
    const { scene, index, start, heightOf, floodLevel } = open('walled-basin');
    expect(heightOf([5, 8])).toBeLessThan(start);
    expect(start).toBeLessThan(4);
    expect(floodLevel([5, 8])).toBe(4);
    expect(landAt(index, 4)).toBe(scene.heights.filter((height) => height > 4).length);
  });

  it('holds one island together by corners alone, until 2 m', () => {
    const { index, start, canWalk } = open('diagonal-bridge');
    expect([EIGHT_WAYS, FOUR_WAYS].map((ways) => canWalk([2, 3], [7, 11], start, ways))).toEqual([true, false]);
    expect([start, 1.9, 2].map((height) => islandsAt(index, height))).toEqual([1, 1, 2]);
  });

  it('floods the valley from a high source at 3 m, or under the other rule at 6 m', () => {
    const always = open('high-source');
    const reached = open('high-source', 'reached');
    expect(always.scene.heights[always.scene.sourceCells[0]]).toBe(6);
    expect([always.start, always.floodLevel([4, 10]), reached.floodLevel([4, 10])]).toEqual([3, 3, 6]);
    expect(landAt(reached.index, 5.9)).toBe(reached.scene.heights.length);
  });

  it('breaks the atoll into one, two and six islands', () => {
    const { index } = open('atoll');
    expect([1, 2, 3].map((height) => islandsAt(index, height))).toEqual([1, 2, 6]);
  });

  it('has the land of the course’s union-find example, with roots 21 and 139', () => {
    const { scene, index, start } = open('union-find-example');
    const isLand = (cell) => !isFloodedAt(index, start, cell);
    expect(scene).toMatchObject({ rows: 16, cols: 16 });
    expect([...scene.heights.keys()].filter(isLand)).toEqual([
      21, 22, 23, 24, 36, 37, 38, 39, 40, 41, 53, 54, 55, 56, 57, 70, 71, 139, 140, 153, 154, 155, 156, 157, 158, 159,
      169, 170, 173, 174, 175, 184, 185, 186, 187, 189, 190, 191, 200, 201, 202, 206, 217, 218, 219, 220, 221, 222, 235,
      236, 237,
    ]);
    expect(plainIslandRoots(scene, isLand)).toEqual([21, 139]);
  });
});
