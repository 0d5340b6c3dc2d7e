import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { readTerrainFile } from '../../src/formats/files/read-file.js';

export const sample = (name) => readFileSync(`test/samples/rasters/${name}`);
export const readSample = (name, options = {}) => readTerrainFile(name, sample(name), options);
export const readTyped = (name, text, options = {}) => readTerrainFile(name, Buffer.from(text), options);

/** The heights by row. */
export function gridOf({ rows, cols, heights }) {
  return Array.from({ length: rows }, (_, row) => [...heights.subarray(row * cols, (row + 1) * cols)]);
}

export const GRID = [[1.5, 2, 7, 3], [4, -5, 6, 9], [8, 0.5, 3, 2]]; // prettier-ignore
export const GAPPED = GRID.map((row) => row.map((height) => (height === -5 ? NaN : height)));

/** A line for each cell of GRID. South comes first, as the German states write them. */
export const points = (line) =>
  GRID.toReversed().flatMap((row, y) => row.map((z, x) => line(400_000 + 5 * x, 5_600_000 + 5 * y, z, 4 * y + x + 1)));

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])));

export const notesOf = (file) => (file.notes ?? []).map(({ text }) => text).join('\n');
