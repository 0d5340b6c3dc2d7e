import { writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { sceneOf } from '../../src/core/terrain.js';
import type { GalleryEntry } from '../../src/formats/gallery.js';
import { readEarth, writeEarth } from '../../src/formats/place/earth.js';
import { PLACE_FILES } from '../../src/formats/place/place-data.js';
import { writeTerrain } from '../../src/formats/terrain/write.js';
import { cutCoasts, EARTH } from './coasts.js';
import { readEtopo5, thinWorld } from './etopo5.js';
import { LESSONS } from './lessons.js';
import { thumbnailOf } from './thumbnail.js';

const DEBIAN_ETOPO5 = '/usr/share/ferret-vis/data/etopo5.cdf';
const FOLDER = new URL('../../public/terrains/', import.meta.url);

const world = readEtopo5(process.argv[2] ?? DEBIAN_ETOPO5);
const entries: GalleryEntry[] = [];
for (const { terrain, ...entry } of [...cutCoasts(world), ...LESSONS]) {
  const { rows, cols } = terrain;
  writeFileSync(new URL(`${entry.id}.terrain`, FOLDER), [...writeTerrain(terrain)].join(''));
  writeFileSync(new URL(`${entry.id}.png`, FOLDER), thumbnailOf(sceneOf(terrain), entry));
  entries.push({ ...entry, rows, cols });
  console.log(`${entry.id}: ${rows} × ${cols}`);
}

const earth = writeEarth(thinWorld(world));
writeFileSync(new URL(`../places/${PLACE_FILES.earth}`, FOLDER), earth);
writeFileSync(new URL('earth.png', FOLDER), thumbnailOf(readEarth(gunzipSync(earth)), EARTH));
writeFileSync(new URL('gallery.json', FOLDER), `${JSON.stringify([...entries, EARTH], null, 2)}\n`);
