import type { Changes } from '../../core/edits.js';
import type { Recipe } from '../../core/random-terrain/recipe.js';
import type { SourceRule } from '../../core/terrain.js';
import { fingerprint } from '../../formats/fingerprint.js';
import type { Geography } from '../../geo/geography.js';
import type { PlaceWindow } from '../../geo/place-window.js';
import { checkCellCount } from '../../formats/limits.js';
import type { Migration } from '../../formats/migration/migrate.js';
import type { ReadingQuestion, Reading, ReadingOptions, ReadOptions } from '../../formats/terrain-file.js';
import { parseScene } from '../../formats/terrain/parse.js';
import { blobOf, bytesOf } from './blobs.js';
import { Engine } from './engine.js';
import type { FolderContents } from './folder-reader.js';

type OnProgress = (fraction?: number, laterStage?: string) => void;

/** All that a worker needs to make a terrain. A workspace keeps it, to start another worker from. */
export type Material =
  /** Level ground, with a source in the first cell. */
  | { kind: 'blank'; rows: number; cols: number; height: number }
  | ({ kind: 'random' } & Recipe)
  /** The gallery's whole Earth, from the app's own site. */
  | { kind: 'earth'; site: string }
  | { kind: 'place'; window: PlaceWindow; blob: Blob }
  /** A user's file, which may turn out to be something else. */
  | { kind: 'file'; name: string; blob: Blob }
  | { kind: 'gallery'; blob: Blob; geography?: Geography }
  /** A download, where only a terrain will do. */
  | { kind: 'terrain'; name: string; blob: Blob };

export interface Opening {
  material: Material;
  reading: ReadOptions;
  /** Without a source rule, the file's own applies. */
  changes: Changes;
  /** What a `.terrain`, which names no rule, takes for its own. */
  courseRule?: SourceRule;
}

/** What some material turned out to be. A terrain stays in the worker. */
export type Found =
  { kind: 'terrain' } | { kind: 'folder'; contents: FolderContents } | Exclude<Reading, { kind: 'terrain' | 'folder' }>;

/** The gallery does without these, so the first view is spared them. */
const fileReaders = () => import('../../formats/files/read-file.js');
const oldReaders = () => import('../../formats/migration/migrate.js');

/** What a terrain's worker offers. */
export class Reader {
  /** Once `open` has found a terrain. */
  engine?: Engine;
  #isIdle = true;

  /** A copy that no later change on disk can touch, and its key. */
  async snapshot(file: File): Promise<{ key: string; blob: Blob }> {
    await (await fileReaders()).checkHeader(file.name, file);
    const bytes = await bytesOf(file);
    return { key: fingerprint(bytes), blob: blobOf(bytes) };
  }

  async open({ material, reading: options, changes, courseRule }: Opening, onProgress?: OnProgress): Promise<Found> {
    this.#isIdle = false;
    const reading = await read(material, { ...options, onProgress });
    if (reading.kind === 'folder' && material.kind === 'file') {
      const { readFolder } = await import('./folder-reader.js');
      const contents = await readFolder(material.name, reading.files, { isArchive: true, onProgress });
      return { kind: 'folder', contents };
    }
    if (reading.kind !== 'terrain') return reading as Found;
    onProgress?.(undefined, 'Flooding');
    const { file } = reading;
    if (courseRule && file.format === 'terrain') file.sourceRule = courseRule;
    this.engine = new Engine(file, changes);
    return { kind: 'terrain' };
  }

  async migrate(
    name: string,
    blob: Blob,
    stored: ReadOptions,
    ask: (question: ReadingQuestion) => Promise<number>,
  ): Promise<Migration> {
    return (await oldReaders()).migrate(name, await bytesOf(blob), stored, ask);
  }

  async readFolder(
    name: string,
    files: { path: string; blob: Blob }[],
    onProgress: OnProgress,
  ): Promise<FolderContents> {
    const { fileOfBlob } = await import('../../formats/files/chunks.js');
    const lazyFiles = files.map(({ path, blob }) => fileOfBlob(path, blob));
    return (await import('./folder-reader.js')).readFolder(name, lazyFiles, { onProgress });
  }

  async prepareForPlace(site: string): Promise<void> {
    await (await import('./warm-up.js')).warmUp(site, () => this.#isIdle);
  }

  async cutPlace(
    window: PlaceWindow,
    addresses: { template: string; site: string },
    onProgress: OnProgress,
  ): Promise<Blob> {
    this.#isIdle = false;
    return (await import('../../formats/place/cut-place.js')).cutPlace(window, addresses, onProgress);
  }

  async keyOf(blob: Blob): Promise<string> {
    return fingerprint(await bytesOf(blob));
  }

  /** Whether this is the file with that key, once git, mail or an editor has changed its line ends. */
  async isCopyOf(key: string, blob: Blob): Promise<boolean> {
    const lines = (await blob.text()).split(/\r?\n/);
    return ['\n', '\r\n'].some((end) => fingerprint(new TextEncoder().encode(lines.join(end))) === key);
  }
}

async function read(material: Material, options: ReadingOptions): Promise<Reading> {
  if (material.kind === 'blank') {
    const { rows, cols, height } = material;
    checkCellCount(rows, cols);
    const heights = new Float64Array(rows * cols).fill(height);
    const sourceCells = Int32Array.of(0);
    return { kind: 'terrain', file: { format: 'terrain', rows, cols, heights, sourceCells, sourceRule: 'always' } };
  }
  if (material.kind === 'random') {
    checkCellCount(material.rows, material.cols);
    const { scene, water } = (await import('../../core/random-terrain/random-terrain.js')).randomTerrain(material);
    return { kind: 'terrain', file: { format: 'terrain', ...scene, startHeight: water } };
  }
  if (material.kind === 'earth') {
    return { kind: 'terrain', file: await (await import('../../formats/place/earth.js')).fetchEarth(material.site) };
  }
  if (material.kind === 'gallery') {
    const scene = parseScene(await material.blob.text());
    return { kind: 'terrain', file: { format: 'terrain', ...scene, geography: material.geography } };
  }
  const bytes = await bytesOf(material.blob);
  if (material.kind === 'place') {
    const { readPlace } = await import('../../formats/place/stored-place.js');
    return { kind: 'terrain', file: readPlace(material.window, bytes) };
  }
  const earlier = options.isEarlier && (await (await oldReaders()).readEarlier(material.name, bytes, options));
  if (earlier) return { kind: 'terrain', file: earlier };
  const { readFile, readTerrainFile } = await fileReaders();
  if (material.kind === 'file') return readFile(material.name, bytes, options);
  return { kind: 'terrain', file: await readTerrainFile(material.name, bytes, options) };
}
