import { transfer } from 'comlink';
import type { Comparison, Verdicts } from '../../check/typed/compare.js';
import type { FloodComparison } from '../../check/flood-difference.js';
import { chartOf, type CurveChart } from '../../core/curve-chart.js';
import type { FloodCurve } from '../../core/curve.js';
import { changedScene, editedCells, liveEdits, type Changes, type HeightEdit } from '../../core/edits.js';
import { floodChanges, type FloodChange } from '../../core/flood-change.js';
import { buildFloodIndex, levelsOf, type Flood, type FloodedCells, type FloodIndex } from '../../core/flood-index.js';
import { heightAxis } from '../../core/height-axis.js';
import type { Hills } from '../../core/hills.js';
import type { Island } from '../../core/land-and-water.js';
import { findGaps, type Gaps } from '../../core/no-data.js';
import { Refusal } from '../../core/refusal.js';
import type { Scene } from '../../core/terrain.js';
import type { WayIn } from '../../core/way-in.js';
import { landAreaByStep } from '../../geo/land-area.js';
import { hasOwnSources, type TerrainFile } from '../../formats/terrain-file.js';
import { blobOfChunks } from './blobs.js';
import type { StudentFlood } from './student-flood.js';

/** What stays true of a terrain whatever is done to it. */
export interface FileFacts extends Omit<TerrainFile, keyof Scene> {
  gaps: Gaps;
  /** The sources that the file names. A raster names none. */
  ownSourceCells: Int32Array;
}

interface Summary {
  /** Counts the floods that an engine has made. */
  revision: number;
  chart: CurveChart;
  /** In km², where the size of a cell is known. */
  landAreaByStep?: Float64Array;
}

export interface FloodedTerrain extends Summary {
  facts: FileFacts;
  flood: Flood;
}

/** Turns the revision before it into this one. The page has the other heights, and they are costly to send. */
export interface FloodPatch extends Summary {
  sceneRules: Omit<Scene, 'heights'>;
  cells: Int32Array;
  heightsOfCells: Float64Array;
  index: FloodIndex;
}

/** Half the size, where that loses nothing: whole metres, tiles and most rasters fit. */
function narrowed(values: Float64Array | Float32Array): Float64Array | Float32Array {
  for (let at = 0; at < values.length; at++) {
    if (Math.fround(values[at]) !== values[at] && !Number.isNaN(values[at])) return values;
  }
  return new Float32Array(values);
}

/**
 * Holds one terrain, and does all the work on it that grows with its size. At rest it keeps only the file's heights
 * and each cell's step. The page has the curve, and whatever else a question needs is made for it.
 */
export class Engine {
  readonly #file: Omit<TerrainFile, 'heights'>;
  readonly #heights: Float64Array | Float32Array;
  readonly #knownAnswers = new Map<string, number>();
  #changes: Changes;
  #cells!: Pick<FloodIndex, 'stepByCell' | 'extrema'> & { steps: number };
  #revision = 0;
  /** Questions come in bursts, so the edited heights are kept until the browser wants their room. */
  #lastScene?: WeakRef<Scene>;
  #first?: FloodedTerrain;
  /** Kept while a stroke is drawn. */
  #sketching?: { height: number; changeOf: FloodChange };

  /** It takes over the file's heights. */
  constructor(file: TerrainFile, changes: Changes) {
    const { heights, ...rest } = file;
    this.#file = rest;
    this.#heights = narrowed(heights);
    this.#changes = this.#checked(changes);
    const facts = factsOf(file);
    const scene = changedScene(file, changes, this.#heights === heights ? heights.slice() : heights);
    const { index, ...summary } = this.#floodOf(scene);
    this.#first = { ...summary, facts, flood: { scene, index } };
  }

  #checked(changes: Changes): Changes {
    if (liveEdits(changes.edits).some(({ cells }) => cells.some((cell) => cell >= this.#heights.length))) {
      throw new Refusal('These edits lie outside the terrain, so they must have been made on another.');
    }
    return changes;
  }

  get #fileAsOpened(): TerrainFile {
    return { ...this.#file, heights: new Float64Array(this.#heights) };
  }

  get #scene(): Scene {
    let scene = this.#lastScene?.deref();
    if (!scene) {
      const file = this.#fileAsOpened;
      this.#lastScene = new WeakRef((scene = changedScene(file, this.#changes, file.heights)));
    }
    return scene;
  }

  get #flood(): FloodedCells {
    const { stepByCell, extrema, steps } = this.#cells;
    const scene = this.#scene;
    return { scene, index: { stepByCell, extrema, levelByStep: levelsOf(scene, stepByCell, steps) } };
  }

  /** Keeps the steps, and gives what the page needs. Copying here keeps that work off the page's thread. */
  #floodOf(scene: Scene): Summary & { index: FloodIndex } {
    const index = buildFloodIndex(scene);
    const { stepByCell, levelByStep, landByStep, islandsByStep, extrema } = index;
    const { geography } = this.#file;
    this.#cells = { stepByCell, extrema, steps: levelByStep.length };
    return {
      revision: this.#revision,
      index: {
        stepByCell: stepByCell.slice(),
        levelByStep: narrowed(levelByStep),
        // These lie in buffers with room for a step at every height.
        landByStep: landByStep.slice(),
        islandsByStep: islandsByStep.slice(),
        extrema,
      },
      chart: chartOf(index, heightAxis(extrema)),
      landAreaByStep: geography && landAreaByStep({ scene, index }, geography),
    };
  }

  /** All that the page needs to show the terrain. It is handed over, so it can be had only once. */
  whole(): FloodedTerrain {
    const first = this.#first!;
    this.#first = undefined;
    return transfer(first, buffersOf(first, first.flood.index, first.flood.scene.heights));
  }

  async change(changes: Changes): Promise<FloodPatch> {
    const cells = Int32Array.from([...editedCells(this.#changes.edits), ...editedCells(changes.edits)]);
    this.#changes = this.#checked(changes);
    this.#lastScene = this.#sketching = undefined;
    this.#revision++;
    const scene = this.#scene;
    const { heights, ...sceneRules } = scene;
    const heightsOfCells = Float64Array.from(cells, (cell) => heights[cell]);
    const summary = this.#floodOf(scene);
    return transfer({ ...summary, sceneRules, cells, heightsOfCells }, buffersOf(summary, summary.index));
  }

  sketch(edit: HeightEdit, height: number, step: number): Uint8Array | undefined {
    if (this.#sketching?.height !== height)
      this.#sketching = { height, changeOf: floodChanges(this.#scene, { ...this.#cells, height, step }) };
    const changeByCell = this.#sketching.changeOf(edit);
    return changeByCell && transfer(changeByCell, buffersOf(changeByCell));
  }

  endSketch(): void {
    this.#sketching = undefined;
  }

  async wayIn(cell: number): Promise<WayIn | undefined> {
    const flood = this.#flood;
    return (await import('./questions.js')).wayIn(flood, cell);
  }

  async islandOf(step: number, cell: number): Promise<Island> {
    const flood = { scene: this.#scene, index: this.#cells };
    return (await import('./questions.js')).islandOf(flood, step, cell);
  }

  async hills(): Promise<Hills> {
    const flood = this.#flood;
    const hills = (await import('./questions.js')).findHills(flood);
    return transfer(hills, buffersOf(hills));
  }

  async terrainCopy(height: number): Promise<{ blob: Blob; differences: string[] }> {
    const flood = this.#flood;
    const { terrainCopy } = await import('../../formats/terrain/copy.js');
    const { writeTerrain } = await import('../../formats/terrain/write.js');
    const { scene, differences } = terrainCopy(flood, height, this.#file.format !== 'terrain');
    return { blob: await blobOfChunks(writeTerrain(scene)), differences };
  }

  /** Judges a student's answers by the file as it was opened. */
  async compare(comparison: Comparison): Promise<Verdicts> {
    return (await import('../../check/typed/compare.js')).compare(this.#fileAsOpened, comparison, this.#knownAnswers);
  }

  async packFlood(printed: Blob): Promise<{ packed?: string; fault?: string }> {
    return (await import('./student-flood.js')).packFlood(this.#fileAsOpened, printed);
  }

  async compareFlood(flood: StudentFlood): Promise<FloodComparison> {
    const comparison = (await import('./student-flood.js')).compareFlood(this.#fileAsOpened, flood);
    return transfer(comparison, buffersOf(comparison));
  }

  async floodRequest(height: number): Promise<Blob> {
    const { writeFloodRequest } = await import('../../check/watch-protocol.js');
    return new Blob([writeFloodRequest({ ...this.#fileAsOpened, height })]);
  }

  async curveCsv(curve: FloodCurve): Promise<Blob> {
    const { writeCurveCsv } = await import('../../formats/curve-csv.js');
    return blobOfChunks(writeCurveCsv(curve), 'text/csv');
  }
}

function factsOf(file: TerrainFile): FileFacts {
  const { format, geography, isUnitAssumed, declaredUnit, notes, missingTiles, startHeight } = file;
  const told = { format, geography, isUnitAssumed, declaredUnit, notes, missingTiles, startHeight };
  return { ...told, gaps: findGaps(file), ownSourceCells: hasOwnSources(format) ? file.sourceCells : new Int32Array() };
}

/** Of each array, and of the arrays that each other object holds. */
function buffersOf(...holders: object[]): ArrayBuffer[] {
  const values = holders.flatMap((holder) => (ArrayBuffer.isView(holder) ? [holder] : Object.values(holder)));
  return [...new Set(values.filter(ArrayBuffer.isView).map(({ buffer }) => buffer as ArrayBuffer))];
}
